import { type ComponentType, lazy } from "react";
import type { BoardProps } from "./board";

/** A board of any game. The server pairs each game with its own view, so pages need not. */
export type AnyBoard = ComponentType<BoardProps<unknown, unknown, unknown>>;

const FOLDERS: Record<string, string> = {
  "18tokaido": "eighteenxx",
  tokaido: "tokaido",
  yokohama: "yokohama",
};
const modules = import.meta.glob<{ default: AnyBoard }>("./*/index.tsx");

/** Each game's board, by the game's name. Its script is fetched when it is first drawn. */
export const BOARDS: Record<string, AnyBoard> = Object.fromEntries(
  Object.entries(FOLDERS).flatMap(([game, folder]) => {
    const load = modules[`./${folder}/index.tsx`];
    return load ? [[game, lazy(load)]] : [];
  }),
);

/** Starts fetching a board's script, so that it is there when its table opens. */
export function preloadBoard(game: string): void {
  // A failure is met again, and shown, when the board is drawn.
  modules[`./${FOLDERS[game]}/index.tsx`]?.().catch(() => {});
}
