import type { Page } from "@playwright/test";
import { expect, expectAccessibleInBothThemes, PHONE, test } from "./support";

const GAMES = {
  "18tokaido": "18Tokaido",
  tokaido: "Tokaido",
  yokohama: "Yokohama",
  "1830": "1830",
};

async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.getByRole("heading", { name: "In one screen" })).toBeAttached();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [game, title] of Object.entries(GAMES)) {
    test(`the guide to ${title} is drawn whole, and its summary fits one screen`, async ({
      page,
    }) => {
      await open(page, `/learn/${game}`);
      expect(await page.evaluate(() => isSecureContext)).toBe(false);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await expect(page.locator("[data-figure]:not(:has(svg))")).toHaveCount(0);
      await expect(page.locator("[data-icon]:not(:has(path, text))")).toHaveCount(0);

      await page.getByRole("button", { name: "Contents" }).tap();
      await page.getByRole("link", { name: "In one screen" }).tap();
      await expect(page.locator("#summary")).toBeInViewport({ ratio: 1 });
    });
  }

  test("the contents stay in reach, and lead to the other games, Play and the pad", async ({
    page,
  }) => {
    await open(page, "/learn/yokohama#box");
    const contents = page.getByRole("button", { name: "Contents" });
    await expect(page.getByRole("heading", { name: "In the box" })).toBeInViewport();
    await expect(contents).toBeInViewport();
    await contents.tap();
    await expect(page.getByRole("link", { name: "Score pad", exact: true })).toHaveAttribute(
      "href",
      "/pads/yokohama",
    );
    await page.getByRole("link", { name: "Learn Tokaido" }).tap();
    await expect(page.getByRole("heading", { level: 1, name: "Tokaido" })).toBeInViewport();
    await contents.tap();
    await page.getByRole("dialog").getByRole("link", { name: "Play", exact: true }).tap();
    await expect(page.getByRole("dialog", { name: /Tokaido/ }).getByText("Options")).toBeVisible();
  });

  test("a refusal's link opens its rule", async ({ page }) => {
    await open(page, "/learn/18tokaido#route.track-twice");
    await expect(page.getByText("No hex side is crossed twice in a run")).toBeInViewport();
  });

  test("a search finds a passage whatever its accents, and goes to it", async ({ page }) => {
    await open(page, "/learn/18tokaido");
    await page.getByRole("button", { name: "Search" }).tap();
    await page.keyboard.type("osaka MERGE");
    await expect(page.getByRole("status")).toHaveText("1 found");
    await page.getByRole("button", { name: /The turn › Track/ }).tap();
    await expect(page.locator("[data-found]")).toContainText("merge in brown");
    await expect(page.locator("[data-found]")).toBeInViewport();
  });

  test("a search finds the rule by the reader's own words", async ({ page }) => {
    const asked = {
      "18tokaido": { rusting: /Rust/, "starting cash": /¥550 with 3/, diesel: /\bD\b/ },
      yokohama: { "hand limit": /3 orders/, "starting cash": /first player/ },
      tokaido: { traveler: /[Tt]raveller/, "starting cash": /tile/ },
    };
    for (const [game, answers] of Object.entries(asked)) {
      await open(page, `/learn/${game}`);
      await page.getByRole("button", { name: "Search" }).tap();
      for (const [query, answer] of Object.entries(answers)) {
        await page.getByRole("searchbox").fill(query);
        await expect(page.getByRole("dialog").locator("button:has(mark)").first()).toContainText(
          answer,
        );
      }
    }
  });

  test("the checklist follows the table, and keeps the ticks that still hold", async ({ page }) => {
    await open(page, "/learn/tokaido#setup");
    const setup = page.locator("#setup");
    const board = setup.getByRole("checkbox", { name: /Lay out the board/ });
    await board.tap();
    await setup.getByRole("radio", { name: "2" }).tap();
    await expect(setup).toContainText("Take a third pawn");
    await setup.getByText("Options: none").tap();
    await setup.getByRole("checkbox", { name: /First journey/i }).tap();
    await expect(setup).toContainText("Everyone takes 7 coins");
    await expect(board).toBeChecked();
  });

  test("a term explains itself within the screen, and a figure leads to its sources", async ({
    page,
  }) => {
    await open(page, "/learn/18tokaido#export");
    await page.locator("#export").getByRole("button", { name: "rust" }).tap();
    await expect(page.getByRole("tooltip")).toContainText("To become obsolete");
    await expect(page.getByRole("tooltip")).toBeInViewport({ ratio: 1 });
    await page.getByRole("link", { name: "24, 16 or 14 certificates" }).tap();
    await expect(page.getByRole("tooltip")).toHaveCount(0);
    await expect(page.locator("#differs-certificates")).toBeInViewport();
  });

  test("each step of the walkthrough has its map and figures", async ({ page }) => {
    await open(page, "/learn/18tokaido#step-13");
    await expect(page.getByRole("img", { name: /The map after step/ })).toHaveCount(16);
    await expect(page.locator("#step-13").getByRole("listitem")).toHaveText([
      /¥100/,
      /¥600/,
      /¥80/,
      /2 \+ 2/,
    ]);
  });
});

test("a guide prints without its controls, and its summary alone on a page or two", async ({
  page,
}) => {
  await open(page, "/learn/yokohama");
  await page.evaluate(() => {
    window.print = () => {};
  });
  const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length;
  expect(await pages()).toBeGreaterThan(5);
  await page.getByRole("button", { name: "Print the summary" }).click();
  expect(await pages()).toBeLessThanOrEqual(2);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expect(page.getByText("For 3 players.")).toBeVisible();
});

// The 18xx guides share their pages.
for (const game of ["18tokaido", "tokaido", "yokohama"]) {
  // axe is slow on a long page, so the shortest guide stands for all in the quick suite.
  const tag = game === "tokaido" ? undefined : "@long";
  test(`the guide to ${game} is accessible in both themes`, { tag }, async ({ page }) => {
    await open(page, `/learn/${game}`);
    await expectAccessibleInBothThemes(page);
  });
}
