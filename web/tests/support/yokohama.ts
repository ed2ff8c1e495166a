import type { Page } from "@playwright/test";
import type { Choice, Choices } from "../../src/boards/yokohama/types";
import { type Hand, isPhone, touch } from "./hands";
import { savedGames } from "./records";
import { moved, tableState } from "./tables";

const NAMES = ["Aki", "Benedikt", "Cho", "Devorah"];

/** The games of the Python tests, with names that read well on a board. */
const RECORDS = savedGames("yokohama").map(({ record }) => ({
  ...record,
  players: NAMES.slice(0, record.players.length),
}));

/** A recorded game cut just before a move, and that move. The pattern also sees the next one. */
export function before(pattern: RegExp, players?: number, from = 0) {
  for (const record of RECORDS) {
    const at = record.moves.findIndex(
      (move, index, all) => index >= from && pattern.test(`${move}\n${all[index + 1]}`),
    );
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

// Random play never ends. Filling the church board does, within a few rounds.
const CHURCHGOING = ["order", "place church", "go church", "church", "donate", "shop", "home"];

export function churchgoer(choices: Choice[]): Choice {
  const first = (start: string) => choices.find(({ move }) => move.startsWith(start));
  const idle = first("pass") ?? first("place none") ?? first("end") ?? choices[0];
  return (CHURCHGOING.map(first).find(Boolean) ?? idle) as Choice;
}

/** Makes a move as a person would: on the board and its cards, never from the list of moves. */
export async function makeMove(page: Page, { move, kind, target }: Choice, press: Hand = touch) {
  const finger = isPhone(page);
  const button = page.locator(`[data-move="${move}"]`);
  const spot = thing(page, target).and(page.locator(".can"));
  const curtain = page.getByRole("button", { name: /alone: show/ });
  const whole = page.locator("[aria-label='Show the whole board']:not([inert] *)");
  await moved(page, async () => {
    if (kind === "agent") await press(page.getByRole("button", { name: "Send an agent" }));
    if (kind === "keep" || kind === "order") {
      if (await curtain.count()) await press(curtain);
      if (!(await button.or(spot).count())) await press(page.getByRole("tab", { name: "Players" }));
    }
    if (await button.count()) return press(button);
    const inTown = (await spot.evaluate((element) => element instanceof SVGElement)) === true;
    if (inTown && (await whole.count())) await press(whole);
    const ways = (await offered(page)).filter((c) => c.kind === kind && c.target === target);
    await press(spot);
    if (ways.length > 1 || (finger && kind !== "keep" && kind !== "take")) await press(button);
    if (finger && kind === "order") await press(page.getByRole("tab", { name: "Town" }));
  });
}
