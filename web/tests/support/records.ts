import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ROOT } from "./server";

export interface SavedGame {
  record: { players: string[]; moves: string[] };
  scores: number[];
  ranks: number[];
}

/** One of the whole games in tests/records, counted from 0. */
export function savedGame(game: string, index: number): SavedGame {
  const packed = readFileSync(join(ROOT, "tests", "records", game, "games.jsonl.gz"));
  return JSON.parse(gunzipSync(packed).toString("utf8").split("\n")[index] ?? "");
}

/** A saved game's record, cut off after so many moves. */
export function cutOff({ record }: SavedGame, moves: number): SavedGame["record"] {
  return { ...record, moves: record.moves.slice(0, moves) };
}
