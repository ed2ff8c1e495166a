import type { Locator, Page } from "@playwright/test";
import {
  button,
  expect,
  expectAccessibleInBothThemes,
  expectNoSidewaysScroll,
  myTurn,
  opened,
  openTab,
  PHONE,
  tableState,
  test,
} from "./support";

const coach = (page: Page) => page.locator("[data-step]");
const stepShown = async (page: Page) => Number(await coach(page).getAttribute("data-step"));
const atStep = (page: Page, step: number) =>
  expect(coach(page)).toHaveAttribute("data-step", String(step));

/** The gold beads that are furthest along: in a dialog, else on a button, else in the drawing. */
async function beads(page: Page): Promise<Locator> {
  const all = page.locator(".suggested:not([inert] *, :disabled)");
  await all.first().waitFor();
  for (const narrower of ["dialog *", "button:not([aria-pressed])", "button"]) {
    const found = all.and(page.locator(narrower));
    if (await found.count()) return found.last();
  }
  return all.last();
}

/** Touches what is pointed out, and nothing else, until the step is made. */
async function follow(page: Page) {
  const step = await stepShown(page);
  const address = page.url();
  for (let touches = 0; touches < 5 && page.url() === address; touches++) {
    await expect(page.getByText("Finding the best run")).toBeHidden({ timeout: 60_000 });
    const target = await beads(page);
    if (touches === 0) await expect(target).toBeInViewport({ ratio: 0.5 });
    await target.tap();
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await atStep(page, step + 1);
}

async function finish(page: Page) {
  while (await button(page, "Next step").isEnabled()) await follow(page);
  await expectNoSidewaysScroll(page);
}

async function takeBack(page: Page, would: string) {
  const step = await stepShown(page);
  await expect(page.getByRole("dialog")).toContainText(would, { timeout: 60_000 });
  await button(page, "Take it back").tap();
  await atStep(page, step);
}

/** Goes on at a table, where the bots play until the learner is to move. */
async function playOn(page: Page, logged: string) {
  await button(page, "Play on against bots").tap();
  await opened(page);
  expect(await myTurn(page)).toBe(true);
  const { seats, log } = await tableState(page);
  expect(seats.filter(({ bot }) => !bot).map(({ name }) => name)).toEqual(["Aki"]);
  expect(log.map(({ text }) => text).join("\n")).toContain(logged);
}

const SHORT_LESSONS = [
  { game: "18tokaido", count: 7, last: "You win" },
  { game: "tokaido", count: 4, last: "Every crossing taken", tag: "@long" },
  { game: "yokohama", count: 6, last: "You win", tag: "@long" },
];

test.describe("on a phone", () => {
  test.use(PHONE);
  test.slow();

  test("Tokaido's guided game is finished, and played on", async ({ page }) => {
    await page.goto("/learn/tokaido/first-game");
    const farm = page.getByRole("button", { name: ", space 7." });
    await farm.tap();
    await farm.tap();
    await takeBack(page, "Aki works for 3 coins");
    await finish(page);
    await playOn(page, "Aki is first to finish the paddy");
  });

  test("Yokohama's guided game is finished, and played on @long", async ({ page }) => {
    await page.goto("/learn/yokohama/first-game");
    await page.locator("[data-target=o22].can").tap();
    await takeBack(page, "Aki keeps the American order");
    await finish(page);
    await playOn(page, "Aki completes the French order");
  });

  test("18Tokaido's guided game is finished, and played on @long", async ({ page }) => {
    await page.goto("/learn/18tokaido/first-game");
    await button(page, /^Start YSL at ¥95/).tap();
    await takeBack(page, "Aki starts YSL at ¥95");
    await finish(page);
    await playOn(page, "YSL buys Fish Market from Aki");
  });

  test("Yokohama's last round is played to its result", async ({ page }) => {
    await page.goto("/learn/yokohama/first-game?lesson=ending");
    await atStep(page, 1);
    await finish(page);
    await expect(coach(page)).toContainText("You win");
  });

  for (const { game, count, last, tag } of SHORT_LESSONS) {
    test(`the short lessons of ${game} lead from one to the next`, { tag }, async ({ page }) => {
      await page.goto(`/learn/${game}/first-game?step=999`);
      const next = page.getByRole("link", { name: /^Next: / });
      for (let lessons = 0; lessons < count; lessons++) {
        await next.tap();
        await atStep(page, 1);
        await finish(page);
      }
      await expect(coach(page)).toContainText(last);
      await expect(next).toHaveCount(0);
      await expect(button(page, "Play on")).toHaveCount(last === "You win" ? 0 : 1);
    });
  }
});

test("the address names the step, and the arrows and the contents lead to others", async ({
  page,
}) => {
  await page.goto("/learn/tokaido/first-game?step=4");
  await expect(coach(page)).toContainText("The temple");
  await expectAccessibleInBothThemes(page);
  await button(page, "Next step").click();
  await expect(page).toHaveURL(/step=5$/);
  await page.goBack();
  await atStep(page, 4);
  await button(page, "Previous step").click();
  await atStep(page, 3);
  await page.getByRole("link", { name: "Supper" }).click();
  await openTab(page, "Log");
  await expect(page.getByRole("list", { name: "The log" })).toContainText("Ben eats sushi");
});

test("a lesson that does not exist says which do", async ({ page, errors }) => {
  errors.allow(/404/);
  await page.goto("/learn/tokaido/first-game?lesson=rusting");
  await expect(
    page.getByText("Its lessons: first-game, travellers, two-players, ending, crossroads."),
  ).toBeVisible();
});
