import { expect, expectAccessible, goOnline, join, PHONE, test, touch } from "../support";
import { button, lastMove, openSaved, play } from "./board";

test("a pair of tiles is laid from the private's badge, and the second is asked for", async ({
  page,
}) => {
  await openSaved(page, "18chesapeake", 1, 54);
  await button(page, "Use Columbia - Philadelphia Railroad on H2").click();
  await button(page, /^Tile 9,/).click();
  await play(page, "Lay tile");
  expect(await lastMove(page)).toMatch(/^lay C-P H2 9 /);
  await expect(button(page, /^Lay a tile on/)).toHaveCount(1);
  await expect(button(page, /^(Skip|End turn)/)).toHaveCount(0);
  await button(page, "Lay a tile on I3").click();
  await play(page, "Lay tile");
  expect(await lastMove(page)).toMatch(/^lay C-P I3 /);
});

test("the seller of a private lays its tile", async ({ page }) => {
  await openSaved(page, "1889", 2, 84);
  await expect(button(page, "Skip the tile")).toBeVisible();
  await button(page, "Lay a tile on Ohzu").click();
  await button(page, /^Tile 206,/).click();
  await play(page, "Lay tile");
  expect(await lastMove(page)).toMatch(/^lay ER C4 206 /);
});

test("a private is exchanged for a share in another's turn", async ({ page }) => {
  await openSaved(page, "1830", 1, 104);
  await expectAccessible(page);
  await button(page, "Exchange MH (Cho)").click();
  await expect(button(page, /from the market The market holds no share/)).toBeDisabled();
  await play(page, "Exchange it for 10% of NYC from the IPO");
  expect(await lastMove(page)).toBe("exchange MH ipo");
  await expect(page.getByRole("row", { name: /^NYC/ })).toContainText("10");
});

test("online, only its owner is offered a tile out of turn", async ({ page, visitor }) => {
  await openSaved(page, "1889", 2, 104);
  const invitation = await goOnline(page);
  const ben = await join(await visitor(), invitation, "Ben");
  const cho = await join(await visitor(PHONE), invitation, "Cho");
  await expect(button(ben, "Skip track")).toBeVisible();
  await expect(button(ben, /^Use (MF|Mitsubishi)/)).toHaveCount(0);
  await touch(button(cho, "Use MF"));
  await touch(button(cho, "Lay a tile on Komatsujima"));
  await play(cho, "Lay tile");
  expect(await lastMove(cho)).toMatch(/^lay MF J9 437 /);
  await expect(button(ben, "Skip track")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a home is chosen, and an extra tile is laid while trains are bought", async ({ page }) => {
    await openSaved(page, "1830", 1, 146);
    await expect(button(page, /^Place a station/)).toHaveCount(2);
    await play(page, /^Place a station in Dunkirk & Buffalo \(E11\), city 1 for free/);
    expect(await lastMove(page)).toMatch(/^station E11\/\d$/);

    await openSaved(page, "1830", 1, 151);
    await touch(button(page, "Use CS"));
    await touch(button(page, "Lay a tile on Burlington"));
    await play(page, "Lay tile");
    expect(await lastMove(page)).toMatch(/^lay CS B20 /);
    await expect(button(page, "Done with trains")).toBeVisible();
  });

  test("a private lays a tile for the terrain's cost, and a free station on it", async ({
    page,
  }) => {
    await openSaved(page, "18chesapeake", 0, 106);
    await touch(button(page, "Use C&OC"));
    await touch(button(page, "Lay a tile on Berlin"));
    await play(page, "Lay tile for $80");
    expect(await lastMove(page)).toMatch(/^lay C&OC D2 57 /);
    await play(page, "Place a station in Berlin (D2) for free");
    expect(await lastMove(page)).toBe("station D2");
  });
});

test("a discount on mountains shows in what a tile costs", async ({ page }) => {
  await openSaved(page, "1889", 2, 104);
  await button(page, "Lay a tile on D5").click();
  await expect(page.getByRole("button", { name: "Lay tile", exact: true })).toBeVisible();
});

test("bids go in steps of 5, and the last private sets a par price", async ({ page }) => {
  await openSaved(page, "18chesapeake", 0, 4);
  await expect(page.getByRole("article", { name: "Cornelius Vanderbilt" })).toContainText(
    "Lehigh Valley",
  );
  await button(page, "Bid $205 or more").click();
  await page.getByLabel("Price in $").fill("212");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.getByLabel("Price in $").fill("215");
  await play(page, "Bid $215");
  expect(await lastMove(page)).toBe("bid CV 215");

  await openSaved(page, "18chesapeake", 0, 13);
  await play(page, "Start LV at $80");
  expect(await lastMove(page)).toBe("par LV 80");
});

test("a player buys another player's private", async ({ page }) => {
  await openSaved(page, "1830", 1, 79);
  await button(page, /^Delaware & Hudson/).click();
  await expect(page.getByRole("dialog")).toContainText("Fay pays $1 to Emi");
  await play(page, /^(Offer|Buy for) \$1/);
  expect(await lastMove(page)).toBe("private DH 1");
});
