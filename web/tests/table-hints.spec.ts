import {
  button,
  expect,
  expectNoSidewaysScroll,
  moved,
  myTurn,
  openTab,
  PHONE,
  startTable,
  test,
} from "./support";

test.use(PHONE);

test("a hint gives its reason, points at the board, and goes with the move", async ({ page }) => {
  // Both starting orders are always weighed, however slow the machine.
  await startTable(page, "Yokohama", { seats: ["Aki", "Ben"] });
  await openTab(page, "Log");
  await button(page, "Hint").tap();
  const card = page.getByRole("region", { name: "Hint" });
  await button(page, /alone: show the hint/).tap();
  await expect(card).toBeInViewport({ ratio: 1 });
  await expect(card.getByRole("button", { pressed: true })).toHaveText(
    /^First choice \d+% to win$/,
  );
  await expectNoSidewaysScroll(page);

  const pointed = page.locator(".suggested").first();
  const [reason, place] = [await card.locator("p").innerText(), await pointed.ariaSnapshot()];
  expect(reason).toMatch(/^Keep the .+ order/);
  await card.getByRole("button", { name: /^Second (\d+% to win|about .+)$/ }).tap();
  await expect.poll(() => pointed.ariaSnapshot()).not.toBe(place);

  await moved(page, () => pointed.press("Enter"));
  await expect(card).toBeHidden();
});

test("a table can be made without hints, and says so", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play Tokaido").tap();
  await page.getByLabel("Allow hints").uncheck();
  await button(page, "Start the game").tap();
  await myTurn(page);
  await openTab(page, "Table");
  await expect(page.getByText("Hints are off.")).toBeVisible();
  await expect(button(page, "Hint")).toHaveCount(0);
});
