import { expect, result, test } from "../support";
import { button, lastMove, openPosition, play } from "./board";

for (const [position, name, move] of [
  ["dividend", /^Pay out ¥60 · price 75 → 80 Aki \+¥36 Ben \+¥6 Treasury \+¥12/, "payout"],
  ["pool", /3 train From the pool ¥180/, "train 3 pool"],
  ["trade", /Trade a 4 and pay ¥700 .*rusts the 4 trains of KAN, ARC, SHI/, "trade 4"],
  ["discard", /4 train Discard/, "discard 4"],
] as const) {
  test(`${move} is one touch, and shows its effect`, async ({ page }) => {
    await openPosition(page, position);
    await play(page, name);
    expect(await lastMove(page)).toBe(move);
  });
}

test("a train is bought from another corporation at a named price", async ({ page }) => {
  await openPosition(page, "rivals_train");
  await button(page, "From a corporation").click();
  await button(page, /2 train from Aichi .* ¥1 to ¥760, if \w+ agrees/).click();
  await page.getByLabel("Price in ¥").fill("123");
  await play(page, "Offer ¥123");
  expect(await lastMove(page)).toBe("train 2 ARC 123");
});

test("a corporation buys a private at the highest price", async ({ page }) => {
  await openPosition(page, "private");
  await button(page, "Buy a private").click();
  await button(page, /^Fish Market, from/).click();
  await button(page, /^¥100$/).click();
  await play(page, /^(Buy for|Offer) ¥100/);
  expect(await lastMove(page)).toBe("private FM 100");
});

test("bankruptcy asks first, and ends the game", async ({ page }) => {
  await openPosition(page, "bankruptcy");
  await button(page, "Go bankrupt").click();
  await expect(page.getByRole("dialog")).toContainText("the game ends at once");
  await play(page, "Go ahead");
  await expect(result(page)).toBeVisible();
  expect(await lastMove(page)).toBe("bankrupt");
});
