import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  closeDialog,
  cutOff,
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  expectNoSidewaysScroll,
  fromTableTab,
  importRecord,
  moved,
  openTab,
  PHONE,
  playTyped,
  prompt,
  result,
  savedGame,
  shownNumber,
  tableState,
  test,
  typeMove,
} from "./support";

const JOURNEY = savedGame("tokaido", 0);
const RAILWAY = savedGame("18tokaido", 0);

test("moves are listed in sentences, played by keyboard, and survive a reload", async ({
  page,
}) => {
  await importRecord(page, cutOff(JOURNEY, 6));
  await button(page, /^Moves/).press("Enter");
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText("donates");
  await page.keyboard.insertText("donates 2 coins");
  await page.keyboard.press("Enter");
  await expect(button(page, /donates 2 coins/)).toBeFocused();
  await moved(page, () => page.keyboard.press("Enter"));
  await page.reload();
  await openTab(page, "Log");
  await expect(page.getByRole("link", { name: /donates 2 coins/ })).toBeVisible();
});

test("undo, redo and restart move through a turn", async ({ page }) => {
  await importRecord(page, cutOff(RAILWAY, 19));
  const start = await prompt(page).innerText();
  for (const move of RAILWAY.record.moves.slice(19, 22)) await playTyped(page, move);
  const after = async (name: string) => {
    await moved(page, () => button(page, name).click());
    return (await tableState(page)).at;
  };
  expect(await after("Undo")).toBe(21);
  expect(await after("Redo")).toBe(22);
  expect(await after("Restart my turn")).toBe(19);
  await expect(prompt(page)).toHaveText(start);
});

function movesSent(page: Page): string[] {
  const sent: string[] = [];
  page.on("request", (request) => request.url().endsWith("/moves") && sent.push(request.url()));
  return sent;
}

test("a double click plays once, however soon the server answers", async ({ page }) => {
  await importRecord(page, cutOff(RAILWAY, 29));
  const pass = page
    .getByRole("region", { name: "The turn" })
    .getByRole("button", { name: /^Pass/ });
  await pass.hover();
  const click = async (clickCount: number) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  const sent = movesSent(page);
  await moved(page, () => click(1));
  await pass.hover();
  await click(2);
  expect((await tableState(page)).at).toBe(30);
  expect(sent).toHaveLength(1);
});

test.describe("with a quick finger", () => {
  test.use({ ...PHONE, pace: 100 });

  test("a double tap plays once, however soon the server answers", async ({ page }) => {
    await importRecord(page, cutOff(RAILWAY, 29));
    const pass = button(page, /^Pass/);
    const sent = movesSent(page);
    await moved(page, () => pass.tap());
    await pass.tap();
    expect((await tableState(page)).at).toBe(30);
    expect(sent).toHaveLength(1);
  });
});

test("a refusal names its rule and links to it", async ({ page, errors }) => {
  errors.allow(/status of 422/);
  await importRecord(page, cutOff(JOURNEY, 5));
  const number = await shownNumber(page);
  await typeMove(page, "go 30");
  await expect(page.getByRole("alert")).toContainText("inn");
  const rule = page.getByRole("link", { name: "Read the rule" });
  await expect(rule).toHaveAttribute("href", /^\/learn\/tokaido#\w+\.[\w-]+$/);
  expect(await shownNumber(page)).toBe(number);
});

test("a ruinous move asks once", async ({ page }) => {
  await importRecord(page, cutOff(RAILWAY, 51));
  await typeMove(page, "run none");
  await button(page, "Cancel").click();
  expect((await tableState(page)).at).toBe(51);
  await typeMove(page, "run none");
  await moved(page, () => button(page, "Go ahead").click());
  expect((await tableState(page)).at).toBe(52);
});

test("a line of the log opens the board as it was, at an address of its own", async ({ page }) => {
  await importRecord(page, cutOff(JOURNEY, 60));
  await openTab(page, "Log");
  await button(page, "Show earlier lines").click();
  await page
    .getByRole("link", { name: /donates 1 coin/ })
    .first()
    .click();
  await expect(page).toHaveURL(/\?move=7$/);
  await page.reload();
  await expect(prompt(page)).toContainText("donates 1 coin");
  await button(page, "Step back").click();
  await expect(prompt(page)).toContainText("stops at a temple");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/\?move=7$/);
  await expect(prompt(page)).toContainText("donates 1 coin");

  await button(page, "Take the game back to here").click();
  await moved(page, () => button(page, "Take it back").click());
  expect((await tableState(page)).at).toBe(7);
  await fromTableTab(page, "Restore moves");
  await moved(page, () => button(page, /taken back/).click());
  expect((await tableState(page)).at).toBeGreaterThanOrEqual(60);
});

test("the end shows the scores, and leads to a download, a review and a rematch", async ({
  page,
}) => {
  const { record, scores, ranks } = JOURNEY;
  await importRecord(page, record);
  const winner = record.players[ranks.indexOf(1)];
  await expect(result(page).getByRole("heading", { level: 3 })).toContainText(`${winner} wins`);
  await expect(
    result(page)
      .getByRole("row", { name: /^Total/ })
      .getByRole("cell"),
  ).toHaveText(scores.toSorted((a, b) => b - a).map(String));
  await expect(result(page).locator("polyline")).toHaveCount(2);
  await expectAccessibleInBothThemes(page);

  await expect(page.getByRole("link", { name: "Review" })).toHaveAttribute("href", /review$/);
  await button(page, "Close").click();

  await fromTableTab(page, "Download");
  const download = page.waitForEvent("download");
  await button(page, "kaido record").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(record);

  await button(page, "Result").click();
  await button(page, "Rematch").click();
  await page.locator("[data-status=playing]").waitFor();
  const { seats } = await tableState(page);
  expect(seats.map((seat) => seat.name)).toEqual(record.players.toReversed());
});

test("notes are kept, and resigning asks first", async ({ page }) => {
  await importRecord(page, cutOff(JOURNEY, 12));
  await fromTableTab(page, "Private notes");
  await page.getByRole("textbox").fill("Save for the sea");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  await fromTableTab(page, "Private notes");
  await expect(page.getByRole("textbox")).toHaveValue("Save for the sea");
  await closeDialog(page);

  await button(page, "Resign: A").click();
  await button(page, "Resign").click();
  await expect(result(page)).toContainText("B wins");
});

test("a table that does not exist says so", async ({ page }) => {
  await page.goto("/table/nothing");
  await expect(page.getByRole("heading", { name: "No such table" })).toBeVisible();
});

test("on a dark phone the prompt stays at the bottom of every tab", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, colorScheme: "dark" });
  await importRecord(page, cutOff(JOURNEY, 12));
  for (const tab of ["Log", "Table"]) {
    await openTab(page, tab);
    await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
    expect((await prompt(page).boundingBox())?.y).toBeGreaterThan(PHONE.viewport.height / 2);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
  await openTab(page, "Log");
  await page
    .getByRole("link", { name: /stops at/ })
    .last()
    .tap();
  await expect(page.getByRole("tab").first()).toHaveAttribute("aria-selected", "true");
});

test("a board zooms and pans, and a drag makes no move", async ({ page }) => {
  await importRecord(page, cutOff(JOURNEY, 5));
  const space = page.locator("svg .can").first();
  const box = async () => (await space.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const whole = await box();
  await space.hover();
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await box()).width).toBeGreaterThan(whole.width * 1.3);

  const zoomed = await box();
  await space.hover();
  await page.mouse.down();
  await page.mouse.move(zoomed.x + 100, zoomed.y + 80, { steps: 3 });
  await page.mouse.up();
  expect(await box()).not.toEqual(zoomed);
  expect((await tableState(page)).at).toBe(5);
  await button(page, "Show the whole board").click();
  await expect.poll(async () => (await box()).width).toBeCloseTo(whole.width, 0);
});

test("a board is pinched on a phone", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await importRecord(page, cutOff(JOURNEY, 5));
  const fingers = await page.context().newCDPSession(page);
  const apart = (gap: number) => [-gap, gap].map((x, id) => ({ id, x: 195 + x, y: 400 }));
  await expect(button(page, "Show the whole board")).toBeHidden();
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: apart(30) });
  for (const gap of [60, 90]) {
    await fingers.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: apart(gap) });
  }
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(button(page, "Show the whole board")).toBeVisible();
  expect((await tableState(page)).at).toBe(5);
});
