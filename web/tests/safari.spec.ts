import { button, openPosition, play } from "./eighteenxx/board";
import { expect, test } from "./support";

test("a refusal is shown, and play goes on, without what Safari 16 lacks", async ({ page }) => {
  await openPosition(page, "takeover");
  expect(await page.evaluate(() => "showPopover" in document.body)).toBe(false);
  await button(page, "Buy SRC from the Market").click({ force: true });
  await expect(page.getByRole("link", { name: "Read the rule" })).toBeVisible();
  await button(page, "Sell SRC").click();
  await button(page, "Dismiss").click();
  await play(page, "Sell 1 share");
});
