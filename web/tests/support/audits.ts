import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

type RunOptions = Parameters<AxeBuilder["options"]>[0];

async function faults(page: Page, options: RunOptions = {}) {
  // With no frames to look into, and no account of what passed, axe takes half the time.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ["violations"], ...options }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** axe finds no fault of any weight, in the theme that is shown. */
export async function expectAccessible(page: Page) {
  expect.soft(await faults(page)).toEqual([]);
}

/** The same of a light page, and then of its colours in the dark. */
export async function expectAccessibleInBothThemes(page: Page) {
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  const runOnly = ["color-contrast", "link-in-text-block"];
  expect.soft(await faults(page, { runOnly }), "in the dark").toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
}

export async function expectNoSidewaysScroll(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
