import { type ComponentType, lazy } from "react";
import type { BoardProps } from "./board";

/** A board of any game. The server pairs each game with its own view, so pages need not. */
export type AnyBoard = ComponentType<BoardProps<unknown, unknown, unknown>>;

const SCRIPTS: Record<string, () => Promise<{ default: unknown }>> = {
  eighteenxx: () => import("./eighteenxx"),
  tokaido: () => import("./tokaido"),
  yokohama: () => import("./yokohama"),
};

/** The boards, by a game's `board`. A script is fetched when its board is first drawn. */
export const BOARDS: Record<string, AnyBoard> = Object.fromEntries(
  Object.entries(SCRIPTS).map(([board, load]) => [
    board,
    lazy(load as () => Promise<{ default: AnyBoard }>),
  ]),
);

/** Starts fetching a board's script, so that it is there when its table opens. */
export function preloadBoard(board: string): void {
  // A failure is met again, and shown, when the board is drawn.
  SCRIPTS[board]?.().catch(() => {});
}
