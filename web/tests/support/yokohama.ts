import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Choice, Choices } from "../../src/boards/yokohama/types";
import { ROOT } from "./server";
import { moved, tableState } from "./tables";

interface GameRecord {
  players: string[];
  moves: string[];
}

const NAMES = ["Aki", "Benedikt", "Cho", "Devorah"];

/** The games of the Python tests, with names that read well on a board. */
export const RECORDS: GameRecord[] = gunzipSync(
  readFileSync(join(ROOT, "tests/records/yokohama/games.jsonl.gz")),
)
  .toString()
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).record)
  .map((record) => ({ ...record, players: NAMES.slice(0, record.players.length) }));

/** A recorded game, cut just before its first move that matches, and that move. */
export function before(pattern: RegExp, players?: number, from = 0) {
  for (const record of RECORDS) {
    const at = record.moves.findIndex((move, index) => index >= from && pattern.test(move));
    if (at >= 0 && (!players || record.players.length === players)) {
      const move = record.moves[at] ?? "";
      return { record: { ...record, moves: record.moves.slice(0, at) }, move };
    }
  }
  throw new Error(`No recorded game has a move like ${pattern}.`);
}

export async function offered(page: Page): Promise<Choice[]> {
  return ((await tableState(page)).choices as Choices).moves;
}

export const thing = (page: Page, target: string | null) =>
  page.locator(`[data-target="${target}"]:not([inert] *)`);

/** Makes a move as a person would: on the board and its cards, never from the list of moves. */
export async function makeMove(page: Page, { move, kind, target }: Choice) {
  const finger = (page.viewportSize()?.width ?? 0) < 900;
  const press = finger ? "tap" : "click";
  const button = page.locator(`[data-move="${move}"]`);
  const spot = thing(page, target).and(page.locator(".can"));
  const curtain = page.getByRole("button", { name: /alone: show/ });
  const whole = page.getByRole("button", { name: "Show the whole board" });
  await moved(page, async () => {
    if (kind === "agent") await page.getByRole("button", { name: "Send an agent" })[press]();
    if (kind === "keep" || kind === "order") {
      const veiled = !(await button.or(spot).count());
      if (veiled && !(await curtain.count()))
        await page.getByRole("tab", { name: "Players" })[press]();
      if (veiled) await curtain.last()[press]();
    }
    if (await button.count()) return button[press]();
    const inTown = (await spot.evaluate((element) => element instanceof SVGElement)) === true;
    if (inTown && (await whole.count())) await whole[press]();
    const ways = (await offered(page)).filter((c) => c.kind === kind && c.target === target);
    await spot[press]();
    if (ways.length > 1 || (finger && kind !== "keep" && kind !== "take")) await button[press]();
    if (finger && kind === "order") await page.getByRole("tab", { name: "Town" })[press]();
  });
}
