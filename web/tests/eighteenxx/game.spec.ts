import type { Page } from "@playwright/test";
import {
  expect,
  expectNoSidewaysScroll,
  moved,
  myTurn,
  result,
  SCREENS,
  startTable,
  test,
} from "../support";
import { button, play, railView, touch } from "./board";

/** What two eager players touch, if it is on offer: the earlier, the better liked. */
const LIKED = [
  /^Buy (YSL|SRC) from the IPO/,
  /^Start (YSL|SRC) at ¥95/,
  /^Place a station/,
  /^Lay a tile on/,
  /^Run the best/,
  /^Pay out/,
  /From the (bank|pool)/,
  /Discard/,
  /^Go bankrupt/,
  /^(Pass|End turn|Skip|Done with trains)/,
  /^Sell [A-Z]{3}/,
];

async function takeTurn(page: Page): Promise<RegExp> {
  const offered = await page
    .locator(":is(button, [role=button].can):not([aria-disabled=true])")
    .evaluateAll((all) =>
      all.map((one) => one.getAttribute("aria-label") ?? one.textContent ?? ""),
    );
  const liked = LIKED.find((name) => offered.some((text) => name.test(text)));
  if (!liked) throw new Error(`The board offers no way on: ${offered.join("; ")}`);
  const second = [
    { after: "Lay a tile", name: /^Lay tile/ },
    { after: "Sell", name: /^Sell 1 share/ },
    { after: "Go bankrupt", name: "Go ahead" },
    { after: "Run the best", name: /^Run the best:/ },
  ].find(({ after }) => liked.source.includes(after));
  const first = page.getByRole("button", { name: liked, disabled: false }).first();
  if (!second) await moved(page, () => touch(first));
  else {
    if (second.after !== "Run the best") await touch(first);
    await play(page, second.name);
  }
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

      expect([...used]).toEqual(expect.arrayContaining(LIKED.slice(0, 7)));
      for (const { worth } of (await railView(page)).players) {
        await expect(result(page)).toContainText(worth.toLocaleString("en"));
      }
      await touch(button(page, "Close"));
      await expect(page.getByRole("group", { name: "The map" })).toBeVisible();
      await expectNoSidewaysScroll(page);
    });
  });
}
