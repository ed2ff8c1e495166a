import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { counted } from "../../../ui/words";
import { when } from "../../words";
import { isOnline, nameOf, useTable } from "../table";

/** Brings back moves that were taken back. */
export function Restore() {
  const { state, calls, act, close } = useTable();
  const restore = (abandoned: number) => {
    close();
    act(calls.propose({ kind: "restore", number: state.number, abandoned }));
  };
  return (
    <Dialog title="Restore moves" onClose={close}>
      <p>
        The game returns to where it stood before that undo
        {isOnline(state) && ", if the others agree"}.
      </p>
      {state.abandoned
        .toSorted((a, b) => b.number - a.number)
        .map(({ number, moves, seat, time }) => (
          <Button key={number} onClick={() => restore(number)}>
            {counted(moves, "move")} taken back{seat !== null && ` by ${nameOf(state, seat)}`},{" "}
            {when(time)}
          </Button>
        ))}
    </Dialog>
  );
}
