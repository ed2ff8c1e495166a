import { useAction } from "../../../api/hooks";
import type { Schemas, TableState } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { Confirm } from "../../../ui/controls/Dialog";
import { usePhone } from "../../../ui/media";
import { useTable } from "../table";

type Step = Schemas["Step"];

/** Undo, always in its place at the end of the prompt, after restart and redo when they apply. */
export function UndoButtons() {
  const { state, calls, act, show } = useTable();
  const { run } = useAction();
  const phone = usePhone();
  const { undo, redo, restart, number } = state;
  const take = (step: Step, call: (number: number) => Promise<TableState>) => () =>
    step.consent ? show(<AskToUndo step={step} number={number} />) : run(() => act(call(number)));
  return (
    <>
      {restart && restart.to !== undo?.to && (
        <Button
          kind="quiet"
          icon="restart"
          label="Restart my turn"
          onClick={take(restart, calls.restart)}
        >
          {!phone && "Restart"}
        </Button>
      )}
      {redo && (
        <Button kind="quiet" icon="redo" label="Redo" onClick={take(redo, calls.redo)}>
          {!phone && "Redo"}
        </Button>
      )}
      <Button
        icon="undo"
        label="Undo"
        aria-disabled={!undo}
        onClick={undo ? take(undo, calls.undo) : undefined}
      >
        {!phone && "Undo"}
      </Button>
    </>
  );
}

/** Asks the other players to agree to an undo, or to bringing abandoned moves back. */
function AskToUndo({ step, number }: { step: Step; number: number }) {
  const { calls, act, close } = useTable();
  const { to, abandoned } = step;
  const ask = () =>
    act(
      calls.propose(
        abandoned === null ? { kind: "undo", number, to } : { kind: "restore", number, abandoned },
      ),
    );
  return (
    <Confirm title="This needs consent" action="Ask the others" onConfirm={ask} onClose={close}>
      It concerns another player's move, or something hidden that has been shown. If the others
      agree, it is done and noted in the chat.
    </Confirm>
  );
}
