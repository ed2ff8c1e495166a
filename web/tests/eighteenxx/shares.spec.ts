import {
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  importRecord,
  PHONE,
  prompt,
  result,
  savedGame,
  test,
  touch,
} from "../support";
import { button, lastMove, openGame, openPosition, play } from "./board";

test("a private is picked in the draft", async ({ page }) => {
  await openGame(page, ["snake_draft"]);
  await play(page, "Buy for ¥80");
  expect(await lastMove(page)).toBe("private ST 80");
  await expect(page.getByRole("article", { name: "Sleeper Train" })).toContainText("Aki");
  await expectAccessible(page);
});

test("a bid names its price, and one out of range is not sent", async ({ page }) => {
  await openGame(page, ["waterfall_auction"]);
  await button(page, "Bid ¥70 or more").click();
  await page.getByLabel("Price in ¥").fill("69");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.getByLabel("Price in ¥").fill("91");
  await play(page, "Bid ¥91");
  expect(await lastMove(page)).toBe("bid ST 91");
  await play(page, "Buy for ¥20");
  expect(await lastMove(page)).toBe("private KRC 20");
});

test("a stock round fits a desktop, and sells privates too", async ({ page }) => {
  await openGame(page, ["limited_express"]);
  await expect(button(page, "Start NAN at ¥100")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("img", { name: /^The market/ })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("table", { name: "Who holds what" })).toBeInViewport({ ratio: 1 });
  await button(page, "Fish Market").click();
  await play(page, "Buy for ¥60");
  expect(await lastMove(page)).toBe("private FM 60");
  await expectAccessibleInBothThemes(page);
});

test("a share that cannot be bought names its rule", async ({ page }) => {
  await openPosition(page, "market_share");
  await button(page, "Buy ARC from the Market").click({ force: true });
  await expect(page.getByText("The market holds no share of that corporation.")).toBeVisible();
  await play(page, "Buy NAN from the Market");
  expect(await lastMove(page)).toBe("buy NAN market");
});

test("the spreadsheet is sorted by any column, either way", async ({ page }) => {
  await importRecord(page, savedGame("18tokaido", 4).record);
  await result(page).getByRole("button", { name: "Close" }).click();
  const sheet = page.getByRole("table", { name: "Who holds what" });
  const cash = async () => {
    const cells = await sheet.locator("tbody td:nth-last-child(2)").allInnerTexts();
    return cells.map((text) => Number(text.replace(",", "")));
  };
  const rising = (await cash()).sort((a, b) => a - b);
  expect(await cash()).not.toEqual(rising.toReversed());
  await sheet.getByRole("button", { name: "Cash" }).click();
  await expect.poll(cash).toEqual(rising.toReversed());
  await sheet.getByRole("button", { name: "Cash" }).click();
  await expect.poll(cash).toEqual(rising);
  await expect(sheet.locator("[aria-sort=ascending]")).toHaveText("Cash");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a sale shows the new price and the new president first", async ({ page }) => {
    await openPosition(page, "takeover");
    await touch(button(page, "Sell SRC"));
    await play(page, "Sell 3 shares for ¥270 The price falls to ¥71. Cho becomes president.");
    expect(await lastMove(page)).toBe("sell SRC 3");
  });

  test("a president sells shares to pay for a train", async ({ page }) => {
    await openPosition(page, "emergency");
    await expect(page.getByText("¥240 short")).toBeVisible();
    await touch(button(page, "Sell SRC"));
    await play(page, "Sell 4 shares");
    await expect(prompt(page)).toContainText("a train must be bought");
    await play(page, "From the bank ¥300 you add ¥283");
    expect(await lastMove(page)).toBe("train 4 bank");
  });
});
