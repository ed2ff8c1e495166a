/** How long a move takes to show: from the mouse button's release to the frame that draws it. */

import type { Page } from "@playwright/test";
import { takeTurn } from "../tests/eighteenxx/player";
import {
  cutOff,
  importRecord,
  myTurn,
  savedGames,
  startTable,
  test,
  touch,
} from "../tests/support";
import { answer } from "../tests/support/tokaido";
import { churchgoer, makeMove, offered } from "../tests/support/yokohama";

const MOVES = 40;
const SETTLING_MS = 500; // for pieces to stop gliding, as they would while a person thinks
const BOT_PAUSE_S = 0.3;
const BOT = { bot: "random" };

/** Opens the longest saved game of four, when two thirds of it are played. */
function openLate(page: Page, game: string) {
  const [saved] = savedGames(game)
    .filter(({ record }) => record.players.length === 4)
    .sort((a, b) => b.record.moves.length - a.record.moves.length);
  if (!saved) throw new Error(`${game} has no saved game of four.`);
  return importRecord(page, cutOff(saved, Math.floor((saved.record.moves.length * 2) / 3)));
}

const GAMES = [
  {
    title: "18Tokaido",
    open: (page: Page) => openLate(page, "18tokaido"),
    move: (page: Page) => takeTurn(page, touch),
  },
  {
    title: "Tokaido",
    open: (page: Page) => startTable(page, "Tokaido", { seats: ["Aki", BOT, BOT, BOT] }),
    move: (page: Page) => answer(page, touch),
  },
  {
    title: "Yokohama",
    open: (page: Page) => openLate(page, "yokohama"),
    move: async (page: Page) => makeMove(page, churchgoer(await offered(page))),
  },
];

/** Runs in the page, and gives a list that grows by one time for each move. */
function stopwatch(): number[] {
  const times: number[] = [];
  let released: number | null = null;
  const note = ({ timeStamp }: Event) => {
    released = timeStamp;
  };
  addEventListener("pointerup", note, { capture: true });
  new MutationObserver(() => {
    const start = released;
    released = null;
    if (start === null) return; // a bot's move
    // A task that is queued in a frame runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-number"] });
  return times;
}

// With no pause, a bot's reply would be drawn in the same frame as the move that is timed.
test.beforeAll(async ({ server }) => {
  await server.kill();
  await server.start(BOT_PAUSE_S);
});

for (const { title, open, move } of GAMES) {
  test(title, async ({ page }) => {
    await open(page);
    const measured = await page.evaluateHandle(stopwatch);
    for (let count = 0; count < MOVES && (await myTurn(page)); count++) {
      await move(page);
      await page.waitForTimeout(SETTLING_MS);
    }
    const times = (await measured.jsonValue()).sort((a, b) => a - b);
    const at = (share: number) => times[Math.ceil(share * times.length) - 1]?.toFixed(0);
    console.log(
      `${title}: median ${at(0.5)} ms, 95% within ${at(0.95)} ms (${times.length} moves)`,
    );
  });
}
