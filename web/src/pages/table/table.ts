import { createContext, type ReactNode, use } from "react";
import type { TableCalls } from "../../api/table";
import type { GameEntry, Schemas, TableState } from "../../api/types";
import type { Hints } from "./hint/useHint";
import type { Curtain } from "./useCurtain";

/** Something said in passing: a refusal, with its rule if it has one, or the table's news. */
export interface Remark {
  message: string;
  rule?: Schemas["Forbidding"] | null;
  news?: boolean;
}

/** What every part of the table's page works with. */
export interface Table {
  /** While the curtain is down, it holds only what everyone at the screen may see. */
  state: TableState;
  curtain: Curtain;
  hints: Hints;
  /** How far the server's clock is ahead of this device's, in seconds. */
  skew: number;
  game: GameEntry;
  bots: string[];
  token: string | null;
  calls: TableCalls;
  /** Shows a state that a call answered with. */
  accept: (state: TableState) => void;
  /** Shows the state that the call answers with, or why it was refused; true if it went through. */
  act: (call: Promise<TableState>) => Promise<boolean>;
  tell: (remark: Remark | null) => void;
  /** Opens a dialog in place of any other. It outlives the tab or prompt that opened it. */
  show: (dialog: ReactNode) => void;
  close: () => void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("This part belongs inside the table's page.");
  return table;
}

/** The seats, each with its number and with a name even while it is open. */
export function seatsOf(state: TableState) {
  return state.seats.map((seat, index) => ({ ...seat, index, name: seat.name ?? "Open seat" }));
}

export type Seat = ReturnType<typeof seatsOf>[number];

export const nameOf = (state: TableState, seat: number) => state.seats[seat]?.name ?? "Open seat";

/** Whether a person at another screen plays here, or soon will. */
export const isOnline = (state: TableState) => state.seats.some((seat) => !seat.yours && !seat.bot);
