import { Confirm } from "../../../ui/controls/Dialog";
import { ignoreSecondClick } from "../../../ui/controls/doubleClick";
import { type Table, useTable } from "../table";
import { needsConsent } from "./moves";

/** The position from which a move is on its way. It is the same for the board and the list. */
let sentFrom = "";

/** The move that this page last sent from each position, by whatever control. */
const sent = new Map<string, string>();

export const wasSent = (id: string, number: number, move: string) =>
  sent.get(`${id} ${number}`) === move.toLowerCase();

async function send({ state, calls, act }: Table, move: string) {
  const { id, number } = state;
  const from = `${id} ${number}`;
  if (sentFrom === from) return;
  sentFrom = from;
  sent.set(from, move.toLowerCase());
  ignoreSecondClick();
  const sale = needsConsent(state, move);
  await act(sale ? calls.propose({ kind: "sale", number, move }) : calls.move(number, move));
  if (sentFrom === from) sentFrom = "";
}

/** Gives a board's `play`: it asks first if there is a warning, and proposes what needs consent. */
export function usePlay() {
  const table = useTable();
  return (move: string, warning?: string | null) => {
    const go = () => send(table, move);
    if (!warning) return void go();
    table.show(
      <Confirm title="Are you sure?" action="Go ahead" onConfirm={go} onClose={table.close}>
        {warning}
      </Confirm>,
    );
  };
}
