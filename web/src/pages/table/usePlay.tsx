import { Confirm } from "../../ui/Dialog";
import { needsConsent } from "./moves";
import { type Table, useTable } from "./table";

/** The state from which a move was last sent. It is the same for the board and for the list. */
let sentFrom = "";
let clicks = 0;
let sentByClick = false;

// A local server answers between the two halves of a double click, and the second half would then
// land on the next question. So a run of mouse clicks on one spot sends one move.
addEventListener(
  "click",
  (event) => {
    clicks = "pointerType" in event && event.pointerType === "touch" ? 0 : event.detail;
    if (clicks !== 2) sentByClick = false;
  },
  { capture: true },
);

async function send({ state, calls, act }: Table, move: string, sale: boolean) {
  const { id, number, version } = state;
  const from = `${id} ${number} ${sale ? version : ""}`;
  if (sentFrom === from || (clicks === 2 && sentByClick)) return;
  sentFrom = from;
  sentByClick = true;
  await act(sale ? calls.propose({ kind: "sale", number, move }) : calls.move(number, move));
  if (sentFrom === from) sentFrom = "";
}

/** Gives a board's `play`: it asks first if there is a warning, and proposes what needs consent. */
export function usePlay() {
  const table = useTable();
  return (move: string, warning?: string | null) => {
    const go = () => send(table, move, needsConsent(table.state, move));
    if (!warning) return void go();
    table.show(
      <Confirm title="Are you sure?" action="Go ahead" onConfirm={go} onClose={table.close}>
        {warning}
      </Confirm>,
    );
  };
}
