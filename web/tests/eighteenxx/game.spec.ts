import type { Page } from "@playwright/test";
import {
  expect,
  expectNoSidewaysScroll,
  myTurn,
  result,
  SCREENS,
  startTable,
  test,
} from "../support";
import { button, play, railView, touch } from "./board";

const SITE = /^Lay a tile on/;
const RUN = /^Run the best/;

/** What two players who share one railway touch, if it is on offer: the earlier, the better liked. */
const LIKED = [
  /^Buy YSL from the IPO/,
  /^Start YSL at ¥95/,
  /^Place a station/,
  SITE,
  RUN,
  /^Pay out/,
  /From the (bank|pool)/,
  /^(Pass|End turn|Skip|Done with trains)/,
];

async function takeTurn(page: Page): Promise<RegExp> {
  const offered = await page
    .locator(":is(button, [role=button].can):not([aria-disabled=true])")
    .evaluateAll((all) => all.map((one) => one.getAttribute("aria-label") ?? one.textContent));
  const liked = LIKED.find((name) => offered.some((text) => name.test(text ?? "")));
  if (!liked) throw new Error(`The board offers no way on: ${offered.join("; ")}`);
  if (liked === SITE) await touch(button(page, SITE).first());
  // A run is made once it has been drawn, and the button shows its revenue.
  await play(page, liked === SITE ? /^Lay tile/ : liked === RUN ? /^Run the best: ¥/ : liked);
  return liked;
}

for (const [name, screen] of SCREENS) {
  test.describe(name, () => {
    test.use(screen);

    test("a game is played from the first page to its result on the board", async ({ page }) => {
      test.slow();
      await startTable(page, "18Tokaido", { seats: ["Aki", "Ben"], options: ["All corporations"] });
      const used = new Set<RegExp>();
      while (await myTurn(page)) used.add(await takeTurn(page));

      expect(LIKED.filter((liked) => !used.has(liked))).toEqual([]);
      const { phase, players } = await railView(page);
      expect(phase).toBe("D");
      for (const { worth } of players) {
        await expect(result(page)).toContainText(
          new RegExp(worth.toLocaleString("en").replace(",", ",?")),
        );
      }
      await touch(button(page, "Close"));
      await expect(page.getByRole("group", { name: "The map" })).toBeVisible();
      await expectNoSidewaysScroll(page);
    });
  });
}
