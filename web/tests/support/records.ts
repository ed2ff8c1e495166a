import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ROOT } from "./server";

export interface SavedGame {
  record: { game: string; players: string[]; moves: string[] };
  scores: number[];
  ranks: number[];
}

/** The whole games in tests/records. */
export const savedGames = (game: string): SavedGame[] => linesOf(game, "games.jsonl.gz");

/** A game as 18xx.games would export it. */
export const savedExport = (game: string): { id: number; actions: object[] } =>
  linesOf(game, "exports.jsonl.gz")[0].export;

function linesOf(game: string, file: string) {
  const packed = readFileSync(join(ROOT, "tests", "records", game, file));
  const lines = gunzipSync(packed).toString("utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** One of them, counted from 0. */
export function savedGame(game: string, index: number): SavedGame {
  const saved = savedGames(game)[index];
  if (!saved) throw new Error(`${game} has no saved game ${index}.`);
  return saved;
}

/** A saved game's record, cut off after so many moves. */
export function cutOff({ record }: SavedGame, moves: number): SavedGame["record"] {
  return { ...record, moves: record.moves.slice(0, moves) };
}
