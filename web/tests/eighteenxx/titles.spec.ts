import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { RailChoices } from "../../src/boards/eighteenxx/types";
import {
  expect,
  expectNoSidewaysScroll,
  importRecord,
  moved,
  result,
  type SavedGame,
  SCREENS,
  savedGame,
  tableState,
  test,
  touch,
} from "../support";
import { ROOT } from "../support/server";
import { lastMove } from "./board";

/** A short game of each title, made by a reckless random policy that always takes the best run. */
const GAMES: SavedGame[] = JSON.parse(
  readFileSync(join(ROOT, "tests/records/short-railway-games.json"), "utf-8"),
);

/** Makes this move on the board, as a player would. Roles are slow to find on a map, so none is used. */
async function make(page: Page, move: string) {
  const [verb, first = "", second = "", third = ""] = move.split(" ");
  const named = (start: string) => page.locator(`[aria-label^="${start}"]`).first();
  const saying = (hasText: string | RegExp, within = "[data-asking]") =>
    page.locator(`${within} button:enabled:not([aria-disabled=true])`, { hasText }).first();
  const onMap = (start: string, hex: string, rest = "") =>
    page.locator(
      `.can[aria-label^="${start}"]:is([aria-label*="(${hex})${rest}"], [aria-label$=" ${hex}"], [aria-label*=" ${hex},"])`,
    );
  const choices = async () => (await tableState(page)).choices as RailChoices;
  switch (verb) {
    case "private":
      return touch(saying(/^Buy for/, "article"));
    case "par":
      return touch(page.getByLabel(new RegExp(`^Start ${first} at .${second}\\b`)));
    case "buy":
      return touch(named(`Buy ${first} from the ${second === "ipo" ? "IPO" : "Market"}`));
    case "sell":
      await touch(named(`Sell ${first}`));
      return touch(saying(`Sell ${second} share`, "dialog"));
    case "tile": {
      const site = (await choices()).track.find(({ hex }) => hex === first);
      const lays = site?.lays.filter(({ tile }) => tile === second) ?? [];
      await touch(onMap("Lay a tile on", first));
      if (site?.lays[0]?.tile !== second) await touch(named(`Tile ${second},`));
      for (const lay of lays) {
        if (lay.move === move) break;
        await touch(saying(/^Turn \d/, "section"));
      }
      return touch(saying(/^Lay tile/, "section"));
    }
    case "station": {
      const { hex = "", stop = 0 } =
        (await choices()).stations.find((city) => city.move === move) ?? {};
      return touch(onMap("Place ", hex, first.includes("/") ? `, city ${stop + 1}` : ""));
    }
    case "run":
      return touch(saying(/^Run the best: /));
    case "payout":
    case "withhold":
      return touch(saying(verb === "payout" ? "Pay out" : "Withhold"));
    case "train":
      if (!third) return touch(saying(new RegExp(`^${first}From the ${second}`)));
      await touch(saying("From a corporation"));
      await touch(saying(new RegExp(`^${second}${first} train from`), "dialog"));
      await page.locator("dialog input[type=number]").fill(third);
      return touch(saying(/^(Buy for|Offer) /, "dialog"));
    case "discard":
      return touch(saying(`${first}Discard`));
    case "bankrupt":
      await touch(saying("Go bankrupt"));
      return touch(saying("Go ahead", "dialog"));
    default:
      return touch(saying(/^(Pass|End turn|Skip|Done with)/));
  }
}

/** The short games end in a bankruptcy. These run D trains and break the bank, from a late move. */
const ENDINGS = [
  { ...savedGame("1830", 1), from: 1044 },
  { ...savedGame("18chesapeake", 0), from: 498 },
];

const WHOLE = GAMES.map((game) => ({
  ...game,
  from: game.record.moves.filter((move) => move.startsWith("draw")).length,
}));

for (const [name, screen] of SCREENS) {
  for (const { record, scores, from } of [...WHOLE, ...ENDINGS]) {
    test(`${record.game} is played from move ${from} to its end on a ${name} @long`, async ({
      visitor,
    }) => {
      test.setTimeout(record.moves.length * 10_000);
      const page = await visitor(screen);
      await importRecord(page, { ...record, moves: record.moves.slice(0, from) });
      for (const [number, move] of record.moves.slice(from).entries()) {
        await test.step(move, () => moved(page, () => make(page, move)));
        if (number % 25 === 24) {
          await expectNoSidewaysScroll(page);
          await page.screenshot({ path: test.info().outputPath(`move-${number + 1}.png`) });
        }
      }
      expect(await lastMove(page)).toBe(record.moves.at(-1));
      for (const score of scores)
        await expect(result(page)).toContainText(score.toLocaleString("en"));
    });
  }
}
