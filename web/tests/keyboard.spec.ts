import type { Page } from "@playwright/test";
import { takeTurn } from "./eighteenxx/player";
import { button, byKeys, expect, myTurn, opened, result, startTable, test } from "./support";
import { answer } from "./support/tokaido";
import { churchgoer, makeMove, offered } from "./support/yokohama";

const GAMES = [
  {
    title: "18Tokaido",
    wish: { seats: ["Aki", "Ben"], options: ["All corporations"] },
    move: (page: Page) => takeTurn(page, byKeys),
    // Far enough for a tile, a station, a train, a run and a dividend.
    opening: /pays out/,
  },
  {
    title: "Tokaido",
    wish: { seats: ["Aki", { bot: "random" }] },
    move: (page: Page) => answer(page, byKeys),
    opening: /Aki (eats|goes hungry|does not eat)/,
  },
  {
    title: "Yokohama",
    wish: { seats: ["Aki", "Ben"] },
    move: async (page: Page) => makeMove(page, churchgoer(await offered(page)), byKeys),
    opening: /Round 2/,
  },
];

for (const { title, wish, move, opening } of GAMES) {
  test(`the opening of ${title} is played on its board by keyboard`, async ({ page }) => {
    await startTable(page, title, wish);
    await myTurn(page);
    const log = page.locator("[aria-label='The log']", { hasText: opening });
    while (!(await log.count())) {
      await move(page);
      expect(await myTurn(page)).toBe(true);
      await expect(page.locator(":focus"), "the keyboard is led on").toBeVisible();
    }
  });

  test(`${title} is played to its end by keyboard @long`, async ({ page }) => {
    test.setTimeout(600_000);
    await startTable(page, title, wish);
    while (await myTurn(page)) await move(page);
    await byKeys(result(page).getByRole("button", { name: "Rematch" }));
    await page.locator("[data-status=playing]").waitFor();
  });
}

test("a table is started by keyboard", async ({ page }) => {
  await page.goto("/");
  await byKeys(button(page, "Play Tokaido"));
  await byKeys(button(page, "Start the game"));
  await opened(page);
  expect(await myTurn(page)).toBe(true);
});
