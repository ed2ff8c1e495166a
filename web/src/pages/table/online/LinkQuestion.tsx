import { useAction } from "../../../api/hooks";
import { mergeWith, openLink } from "../../../api/tokens";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Problem } from "../../../ui/controls/Form";
import { listed } from "../../words";
import { seatsOf, useTable } from "../table";
import type { PendingLink } from "./useArrival";

/** Asks before a link joins two players, or puts two seats of one game at this screen. */
export function LinkQuestion({ pending, onDone }: { pending: PendingLink; onDone: () => void }) {
  const { state } = useTable();
  const { run, refusal } = useAction();
  const { outcome, link, isPrivate } = pending;
  const theirs = listed(pending.names);
  const own = listed(seatsOf(state).flatMap((seat) => (seat.yours ? seat.name : [])));
  if (outcome === "void") {
    return (
      <Dialog title="This link holds no seat here" onClose={onDone}>
        <p>
          Its seat has gone to someone else, or its hand-over was refused. You have lost nothing.
        </p>
      </Dialog>
    );
  }
  const agree = () =>
    run(async () => {
      await (isPrivate ? mergeWith(link) : openLink(state.id, link, true));
      onDone();
    });
  return (
    <Dialog
      title={isPrivate ? "Is this your own private link?" : `Play ${theirs} too?`}
      onClose={onDone}
      actions={
        <>
          <Problem of={refusal} />
          <Button onClick={onDone}>{isPrivate ? "No" : "Keep only my seat"}</Button>
          <Button kind="primary" onClick={agree}>
            {isPrivate ? "Yes, it is mine" : "Play both here"}
          </Button>
        </>
      }
    >
      {isPrivate && (
        <p>
          This browser has played before. If the link is yours, your devices become one player, with
          the same tables and pads on each. If someone else sent it, say no: they would get your
          seats.
        </p>
      )}
      {outcome === "seated" && (
        <p>
          The link is for {theirs}, and you already have a seat here{own && `, as ${own}`}. You keep
          that either way{!isPrivate && ", and the link still works in another browser"}.
        </p>
      )}
    </Dialog>
  );
}
