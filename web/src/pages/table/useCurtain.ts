import { useMemo } from "react";
import type { TableState } from "../../api/types";
import { useDraft } from "../../ui/board/useDraft";
import { movesIn } from "./prompt/moves";

export interface Curtain {
  /** `down` while the state is cut to what everyone may see; `none` if the seat has no secret. */
  position: "none" | "down" | "up";
  toggle: () => void;
}

/**
 * Keeps a seat's secrets from a shared screen until its player asks for them. Every state passes
 * through here before any part of the page reads it. The curtain falls when the seat changes.
 */
export function useCurtain(whole: TableState): { state: TableState; curtain: Curtain } {
  const [lifted, lift] = useDraft(`${whole.seat} ${whole.curtain === null}`, false);
  const position = whole.curtain ? (lifted ? "up" : "down") : "none";
  const state = useMemo(() => (position === "down" ? concealed(whole) : whole), [whole, position]);
  return { state, curtain: { position, toggle: () => lift(!lifted) } };
}

function concealed(state: TableState): TableState {
  const open = movesIn(state.curtain?.choices);
  return { ...state, ...state.curtain, legal: state.legal.filter((move) => open.has(move)) };
}
