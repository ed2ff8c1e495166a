import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  expectNoSidewaysScroll,
  importRecord,
  moved,
  myTurn,
  PHONE,
  prompt,
  result,
  SCREENS,
  shownNumber,
  startTable,
  tableState,
  test,
  touch,
} from "./support";
import { answer, road } from "./support/tokaido";

const BOT = { bot: "random" };
const space = (page: Page, index: number) =>
  road(page).getByRole("button", { name: `, space ${index}.` });
const card = (page: Page, name: string) => road(page).getByRole("button", { name });

/** A first journey for three at one screen, after these moves. */
const journey = (page: Page, ...moves: string[]) =>
  importRecord(page, {
    format: "kaido/1",
    game: "tokaido",
    players: ["Aki", "Ben", "Cho"],
    options: ["first_journey"],
    moves: ["draw 0 1 2", ...moves],
  });

for (const [name, screen] of SCREENS) {
  test.describe(name, () => {
    test.use(screen);

    const finger = screen === PHONE;
    const tag = finger ? "@long" : undefined;
    test("Tokaido is played from the first page to its result", { tag }, async ({ page }) => {
      await startTable(page, "Tokaido", {
        seats: finger ? ["Aki", BOT] : ["Aki", BOT, BOT, BOT, BOT],
      });
      while (await myTurn(page)) await answer(page, touch);
      await expect(result(page)).toBeVisible();
      await expect(result(page).getByRole("rowheader", { name: "Temple ranking" })).toBeVisible();
      expect((await tableState(page)).is_over).toBe(true);
      await expectNoSidewaysScroll(page);
    });

    test("the whole road is in sight, and every space is large enough to touch", async ({
      page,
    }) => {
      await journey(page);
      const spaces = road(page).getByRole("button", { name: /, space \d+\./ });
      await expect(spaces).toHaveCount(55);
      const boxes = await spaces.evaluateAll((all) =>
        all.map((one) => one.getBoundingClientRect().toJSON()),
      );
      const frame = await road(page).evaluate((one) => one.getBoundingClientRect().toJSON());
      for (const box of boxes) {
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        expect(
          Math.min(
            box.left - frame.left,
            frame.right - box.right,
            box.top - frame.top,
            frame.bottom - box.bottom,
          ),
        ).toBeGreaterThanOrEqual(0);
      }
      await expectAccessible(page);
    });
  });
}

test("a space tells what it brings, and a closed one tells its rule", async ({ page }) => {
  await journey(page, "go 4");
  await space(page, 7).hover();
  await expect(page.getByText("Work for 3 coins; you would have 10.")).toBeVisible();
  await space(page, 4).click();
  await expect(page.getByText(/^A space holds one traveller/)).toBeVisible();
  await space(page, 15).click();
  await expect(page.getByText(/nobody walks past one/)).toBeVisible();
});

test("a basket shows its price and points before it is bought", async ({ page }) => {
  await journey(page, "go 1", "draw shamisen sumie sake");
  await card(page, "Sumie").click();
  await card(page, "Sake").click();
  await card(page, "Shamisen").click();
  await expect(page.getByText(/must hold the coins to pay for souvenirs/)).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await moved(page, () => card(page, "Buy for 5 coins: 4 points").click());
  await expect(
    page.getByRole("region", { name: "Aki" }).getByRole("img", { name: "Sumie" }),
  ).toBeVisible();
});

test("at a shared screen the menu is behind a curtain, which falls for the next guest", async ({
  page,
}) => {
  await journey(page, "go 14", "draw dango fugu soba tofu");
  await expect(page.getByRole("button", { name: "For Aki alone" })).toBeVisible();
  await expect(page.getByText(/fugu/i)).toHaveCount(0);
  await page.getByRole("button", { name: "For Aki alone" }).click();
  await moved(page, () => card(page, "Soba").click());
  await space(page, 14).click();
  await moved(page, () => page.getByRole("button", { name: "Go ahead" }).click());
  await expect(page.getByRole("button", { name: "For Ben alone" })).toBeVisible();
  await expect(page.getByText(/fugu/i)).toHaveCount(0);
});

test("the keyboard is led from a space to its question, and back to the road", async ({ page }) => {
  await journey(page);
  await space(page, 1).focus();
  await page.keyboard.press("Tab");
  await moved(page, () => page.keyboard.press("Enter"));
  await expect(card(page, "Give 1 coin")).toBeFocused();
  await moved(page, () => page.keyboard.press("Enter"));
  await expect(space(page, 1)).toBeFocused();
});

test.describe("with a finger", () => {
  test.use(PHONE);

  test("no button covers a space of a low road", async ({ page }) => {
    await page.goto("/learn/tokaido/first-game?lesson=ending&step=2");
    await space(page, 48).tap();
    await expect(button(page, "Walk")).toBeVisible();
  });

  test("the first touch of a space only shows what it brings", async ({ page }) => {
    await journey(page);
    const before = await shownNumber(page);
    await space(page, 6).tap();
    await expect(page.getByText("Section 1 of 4: 1 point.")).toBeVisible();
    expect((await tableState(page)).number).toBe(before);
    await moved(page, () => page.getByRole("button", { name: "Walk", exact: true }).tap());
    await expect(prompt(page)).toContainText("Ben");
  });
});
