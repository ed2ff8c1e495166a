import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  cutOff,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fromTableTab,
  importRecord,
  linkIn,
  opened,
  openTab,
  PHONE,
  prompt,
  SIDEWAYS,
  savedGame,
  tableState,
  test,
  visit,
} from "./support";

/** Reviews a record from the first page, and waits until the review is whole. */
async function review(page: Page, record: object) {
  await page.goto("/");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Review a file").click();
  const buffer = Buffer.from(JSON.stringify(record));
  await (await choosing).setFiles({ name: "game.json", mimeType: "application/json", buffer });
  await expect(button(page, "CSV: Move by move")).toBeEnabled({ timeout: 90_000 });
}

const chart = (page: Page) => page.getByRole("slider", { name: /^Estimated chance/ });
const costly = (page: Page) => page.getByRole("list", { name: /costliest/ }).getByRole("link");
const turn = (page: Page) => page.getByRole("region", { name: "The turn" });

async function shownMove(page: Page): Promise<number> {
  const at = Number(await chart(page).getAttribute("aria-valuenow"));
  await expect(turn(page)).toContainText(`Move ${at} of`);
  return at;
}

test("a file is reviewed, gone through on the board, and played on from", async ({ page }) => {
  const { record, scores } = savedGame("tokaido", 1);
  await review(page, record);
  const standings = page.getByRole("region", { name: "Skill and luck" });
  for (const [seat, name] of record.players.entries()) {
    const cells = standings.getByRole("row", { name: new RegExp(`^${name} `) }).getByRole("cell");
    await expect(cells).toHaveText([String(scores[seat]), /\d/, /\d.*±/]);
  }
  await expect(chart(page)).toHaveAttribute("aria-valuetext", /^Move \d+, .* 100%/);
  await expectAccessible(page);

  await costly(page).first().click();
  await expect(button(page, /^Better by about [\d.]+ points?/)).toBeVisible();
  await expect(page.locator(".suggested").first()).toBeVisible();
  const at = await shownMove(page);
  await expectAccessible(page);
  await button(page, "Show it").click();
  await expect(turn(page)).toContainText("Trying 1 move");
  await page.keyboard.press("ArrowLeft");
  expect(await shownMove(page)).toBe(at);

  await chart(page).press("End");
  expect(await shownMove(page)).toBe(record.moves.length);
  const { x = 0, y = 0, width = 0 } = (await chart(page).boundingBox()) ?? {};
  await page.mouse.move(x + width - 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 20, { steps: 30 });
  await page.mouse.up();
  const half = await shownMove(page);
  expect(Math.abs(half - record.moves.length / 2)).toBeLessThan(10);
  await expect(page).toHaveURL(new RegExp(`review\\?move=${half}$`));

  const first = await tableState(page);
  await button(page, "Play on from here").click();
  await page.getByLabel("Against").selectOption("easy");
  await button(page, "Play on").click();
  await page.locator("[data-may-move=true]").waitFor();
  const { id, at: played, seats } = await tableState(page);
  expect([id === first.id, played]).toEqual([false, half]);
  expect(seats.filter((seat) => seat.bot === "easy")).toHaveLength(seats.length - 1);
});

test("a review tells its story, and a mistake is tried again as a puzzle", async ({ page }) => {
  // Cho walks past the whole first day.
  const moves = [
    "draw 2 1 0",
    "go 14",
    "draw dango soba sushi tofu",
    "eat dango",
    "go 4",
    "go 6",
    "stop",
  ];
  const players = ["Aki", "Ben", "Cho"];
  await review(page, {
    format: "kaido/1",
    game: "tokaido",
    players,
    options: ["first_journey"],
    moves,
  });
  await expect(page.getByRole("list", { name: "Turning points" })).toContainText("13 free spaces");

  await page.getByRole("link", { name: "Try again as Cho" }).click();
  const puzzle = page.getByRole("region", { name: "The puzzle" });
  await expect(puzzle).toContainText("Find a better move");
  await expect(page.locator(".suggested")).toHaveCount(0);
  await page.getByRole("button", { name: ", space 14." }).click();
  await expect(puzzle).toContainText("That is what was played in the game.");
  await button(page, "Start again").click();
  await page.getByRole("button", { name: ", space 2." }).click();
  await expect(puzzle).toContainText(/as good as the review's|better than in the game, but/);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Show the answer" }).click();
  await expect(button(page, /^Better by/)).toBeVisible();
  await button(page, "Play on from the better move").click();
  await page.getByRole("dialog").getByRole("button", { name: "Play on" }).click();
  await page.locator("[data-may-move=true]").waitFor();
  const { log } = await tableState(page);
  expect(log.map(({ text }) => text).join("\n")).toMatch(/Cho stops at/);
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a railway game's accounts add up, download, and lead to the best run", async ({ page }) => {
    await review(page, cutOff(savedGame("18tokaido", 3), 150));
    const { id } = await tableState(page);
    const worths = await page
      .getByRole("row", { name: /^Worth/ })
      .getByRole("cell")
      .allInnerTexts();
    const reading = await page
      .getByRole("slider", { name: /^Worth/ })
      .getAttribute("aria-valuetext");
    expect(reading?.match(/¥[\d,]*\d/g)).toEqual(worths);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    const download = page.waitForEvent("download");
    await button(page, "CSV: Share prices").click();
    expect(readFileSync(await (await download).path(), "utf8")).toMatch(
      /^\uFEFF"Round",.*\r\n"SR 1",70,/,
    );

    await page.getByRole("link", { name: "OR 2.1", exact: true }).first().click();
    await expect(button(page, /^Run the best: ¥40/)).toBeVisible();
    await expectAccessible(page);

    const other = await page.context().newPage();
    await other.goto(`/table/${id}`);
    await fromTableTab(other, "End the game");
    await button(other, "End it").click();
    await expect(page.getByRole("alert")).toContainText("The game has changed");
    await button(page, "Review it again").click();
    await expect(prompt(page)).toBeVisible();
  });
});

test("a running game is played on from a line of its log, and others get no review", async ({
  page,
  visitor,
  errors,
}) => {
  await importRecord(page, cutOff(savedGame("yokohama", 0), 60));
  errors.allow(/403/);
  const stranger = await visitor();
  await stranger.goto(`${page.url()}/review`);
  await expect(stranger.getByRole("alert")).toHaveText(/once it is over/);

  await stranger.getByRole("link", { name: "Go to the table" }).click();
  await opened(stranger);
  await openTab(stranger, "Log");
  await stranger.getByRole("list", { name: "The log" }).getByRole("link").first().click();
  await button(stranger, "Play on from here").click();
  await button(stranger, "Play on").click();
  await stranger.locator("[data-may-move=true]").waitFor();
  await expect(stranger.getByRole("heading", { level: 1 })).toContainText("On from move");
});

test("on a sideways phone the board keeps its height, and a comment is shared", async ({
  visitor,
}) => {
  const page = await visitor(SIDEWAYS);
  const moves = ["draw 2 1 0", "go 1", "draw gofu haori sumie", "pass", "go 4", "go 6", "stop"];
  const journey = { format: "kaido/1", game: "tokaido", options: ["first_journey"], moves };
  await review(page, { ...journey, players: ["Aki", "Ben", "Cho"] });
  await page.getByRole("link", { name: "Board", exact: true }).tap();
  const board = await page.getByRole("region", { name: "Road" }).boundingBox();
  expect(board?.height).toBeGreaterThan(330);
  for (const part of [prompt(page), chart(page), button(page, "Step forward")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  await openTab(page, "Log");
  await page.getByRole("link", { name: /stops at a view of the paddies/ }).tap();
  const at = await shownMove(page);
  await openTab(page, "Log");
  await button(page, "Comment").tap();
  await page.getByRole("dialog").getByRole("textbox").fill("Why not the temple?");
  await button(page, "Post the comment").tap();
  await button(page, "Share").tap();
  const friend = await visit(await visitor(), await linkIn(page, "Link to this move"));
  expect(await shownMove(friend)).toBe(at);
  await expect(friend.getByRole("region", { name: /^Comments/ })).toContainText("Why not the");
});
