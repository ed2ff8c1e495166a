import type { Locator, Page } from "@playwright/test";

/** A way of pressing something: `touch` or `byKeys`. */
export type Hand = (target: Locator) => Promise<void>;

export const isPhone = (page: Page) => (page.viewportSize()?.width ?? 0) < 960;

/** A tap on a phone, and a click elsewhere. */
export const touch: Hand = (target) => (isPhone(target.page()) ? target.tap() : target.click());

const MOST_TABS = 200;

/** Tab or Shift+Tab until it has the focus, and then Enter. Nothing is focused by script. */
export const byKeys: Hand = async (target) => {
  const { keyboard } = target.page();
  const element = await target.elementHandle();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await element?.evaluate((wanted) => {
      const focused = document.activeElement ?? document.body;
      if (focused === wanted) return "Enter";
      const behind = focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
      return behind ? "Shift+Tab" : "Tab";
    });
    await keyboard.press(key ?? "Tab");
    if (key === "Enter") return;
  }
  throw new Error(`The keyboard does not reach ${target}.`);
};
