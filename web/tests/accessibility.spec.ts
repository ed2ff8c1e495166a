/** Each page's own tests run axe on it. These sweep what lies between: every tab, at both sizes. */

import {
  cutOff,
  expect,
  expectAccessibleInBothThemes,
  expectNoSidewaysScroll,
  importRecord,
  SCREENS,
  savedGame,
  test,
} from "./support";

const PLAIN_PAGES = ["/pads", "/pads/18tokaido", "/dividends", "/nowhere"];

test("the pages that only lead on are accessible", async ({ page }) => {
  for (const address of PLAIN_PAGES) {
    await page.goto(address, { waitUntil: "networkidle" });
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expectAccessibleInBothThemes(page);
  }
});

for (const [name, screen] of SCREENS) {
  test.describe(`on a ${name} @long`, () => {
    test.use(screen);

    for (const game of ["18tokaido", "tokaido", "yokohama"]) {
      test(`every tab of a table of ${game} is accessible`, async ({ page }) => {
        test.slow();
        const saved = savedGame(game, 1);
        await importRecord(page, cutOff(saved, Math.floor(saved.record.moves.length * 0.7)));
        const tabs = await page.getByRole("tab").all();
        expect(tabs.length).toBeGreaterThan(1);
        for (const tab of tabs) {
          await tab.click();
          await expectAccessibleInBothThemes(page);
          await expectNoSidewaysScroll(page);
        }
      });
    }
  });
}
