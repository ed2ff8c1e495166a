import type { ReactNode } from "react";
import type { Panel } from "../ui/controls/Tabs";

/** A rule that forbids something, as the server words it. `id` is its anchor in the guide. */
export interface Forbidding {
  id: string;
  text: string;
}

/** The parts of a table that are the same in every game. A board hands them to `Stage`. */
export interface Frame {
  /** Whose turn it is and what is asked, with undo. */
  prompt: ReactNode;
  /** The log, the chat and the like, shown after the board's own panels. */
  panels: Panel[];
  /** On a phone, stays at the bottom, beneath the prompt and the board's own buttons. */
  footer?: ReactNode;
  /** Names an earlier move, a plan or a hint that the board shows. A phone turns to it as this changes. */
  aside?: string;
  /** Whether the page takes much of the height, so that the board should pack as on a low screen. */
  cramped?: boolean;
}

/** A board draws what the server sent, and hands back one of the moves in `choices`. */
export interface BoardProps<Components, View, Choices> {
  components: Components;
  view: View;
  /** Null when this screen may not move now. */
  choices: Choices | null;
  /** Moves that this screen's seats may play although it is not their turn. */
  outOfTurn?: string[];
  /** Whether other people play, who see how soon a move is made. */
  amongPeople?: boolean;
  /** The seat whose view this is; null for a spectator. */
  seat: number | null;
  /** Ids, as the log marks them, of what has changed since this seat's last turn. */
  changed: string[];
  /** Moves to point out on the board, for a lesson or a hint. A new list is scrolled to. */
  suggested: string[];
  frame: Frame;
  /** Plays the move, or proposes it if it needs another's consent. With a warning, asks first. */
  play: (move: string, warning?: string | null) => void;
  /** Says why something that was clicked cannot be used. */
  explain: (rule: Forbidding) => void;
  /** Asks the server to work something out for the position shown, such as the best run. */
  ask: <Answer>(question: string, body: object) => Promise<Answer>;
}
