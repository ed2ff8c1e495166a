import { useState } from "react";
import { useAction } from "../../../api/hooks";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Check, Problem, Segments } from "../../../ui/controls/Form";
import { invitationLink, privateLink, watchLink } from "../links";
import { seatsOf, useTable } from "../table";
import { Share } from "./Share";

export function Invite() {
  const { state, close } = useTable();
  return (
    <Dialog title="Invite friends" onClose={close}>
      {state.invitation ? (
        <>
          <p>Send everyone this one link. Each picks their seat by name.</p>
          <Share label="Invitation" path={invitationLink(state.id, state.invitation)} />
        </>
      ) : (
        <p>Every seat is taken.</p>
      )}
    </Dialog>
  );
}

/** The table's address for spectators, and a player's private link for another device. */
export function Links() {
  const { state, token, close } = useTable();
  const [own, setOwn] = useState(false);
  return (
    <Dialog title="Links to this table" onClose={close}>
      {token && state.member && (
        <Segments
          label="For"
          options={[
            [false, "Spectators"],
            [true, "My other device"],
          ]}
          value={own}
          onChange={setOwn}
        />
      )}
      {own && token ? (
        <>
          <p>
            It brings your seat and all your tables. Whoever has it plays as you: keep it private.
          </p>
          <Share key="own" label="Private link" path={privateLink(state.id, token)} />
        </>
      ) : (
        <>
          <p>Anyone with this address can watch. They see no secrets, and cannot take a seat.</p>
          <Share label="Address to watch" path={watchLink(state.id)} />
        </>
      )}
    </Dialog>
  );
}

/** Opens some of the creator's seats, so that a game at one screen goes on online. */
export function GoOnline() {
  const { state, calls, accept, show, close } = useTable();
  const { run, refusal } = useAction();
  const own = seatsOf(state).filter((seat) => seat.yours && !seat.bot);
  const [keeps, setKeeps] = useState(() => own.slice(0, 1).map((seat) => seat.index));
  const opened = own.map((seat) => seat.index).filter((seat) => !keeps.includes(seat));
  const go = async () => {
    accept(await calls.openSeats(opened));
    show(<Invite />);
  };
  return (
    <Dialog
      title="Go on online"
      onClose={close}
      actions={
        <Button kind="primary" disabled={!opened.length || !keeps.length} onClick={() => run(go)}>
          Open the other seats
        </Button>
      }
    >
      <p>Tick the seat that you keep. Friends claim the others from one invitation.</p>
      <div>
        {own.map(({ index, name }) => (
          <Check
            key={index}
            label={name}
            checked={keeps.includes(index)}
            onChange={(on) => setKeeps(on ? [...keeps, index] : keeps.filter((at) => at !== index))}
          />
        ))}
      </div>
      <Problem of={refusal} />
    </Dialog>
  );
}
