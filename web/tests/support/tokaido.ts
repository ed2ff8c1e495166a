import { expect, type Page } from "@playwright/test";
import { type Hand, isPhone } from "./hands";
import { moved, prompt } from "./tables";

export const road = (page: Page) => page.locator("section[aria-label=Road]");

/** Answers the question at hand with the nearest space or the first card that glows. */
export const answer = (page: Page, press: Hand) =>
  moved(page, async () => {
    const glowing = road(page).locator(".can").first();
    const asked = await prompt(page).innerText();
    if (/where to stop|neutral traveller/.test(asked)) {
      if (isPhone(page)) await press(glowing);
      return press(glowing);
    }
    const tray = road(page).locator("[data-asking]");
    await expect(tray).toBeVisible();
    if ((await glowing.count()) === 0) return press(tray.locator("footer button:enabled"));
    await press(glowing);
    if (/buy souvenirs/.test(asked)) await press(tray.getByRole("button", { name: "Buy for" }));
  });
