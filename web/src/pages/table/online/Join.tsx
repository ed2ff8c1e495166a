import { useEffect, useEffectEvent, useState } from "react";
import { useAction } from "../../../api/hooks";
import { takeSeat } from "../../../api/site";
import { SeatMark } from "../../../ui/board/SeatMark";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Field, Problem, Row } from "../../../ui/controls/Form";
import { listed, ownName } from "../../words";
import { useTable } from "../table";

/** Greets whoever came by the invitation, with the seats that they may take. */
export function Join({ invitation, onDone }: { invitation: string; onDone: () => void }) {
  const { state, game } = useTable();
  const { run, refusal } = useAction();
  const [name, setName] = useState(ownName.get);
  const open = [...state.seats.entries()].filter(([, seat]) => seat.open);
  const seated = state.seats.filter((seat) => !seat.open).map((seat) => seat.name ?? "");
  const claim = (name: string) =>
    run(async () => {
      await takeSeat(state.id, { name, invitation });
      onDone();
    });

  // Someone who opens the invitation again is simply back at their seat.
  const back = state.seats.some((seat) => seat.yours);
  const done = useEffectEvent(onDone);
  useEffect(() => {
    if (back) done();
  }, [back]);
  if (back) return null;

  return (
    <Dialog
      title={`Join ${state.name ?? game.title}`}
      onClose={onDone}
      actions={<Button onClick={onDone}>Just watch</Button>}
    >
      {!open.length && <p>Every seat is taken. If one is yours, open your private link.</p>}
      {open.length > 0 && seated.length > 0 && <p>At the table: {listed(seated)}.</p>}
      {open.map(
        ([index, { name }]) =>
          name && (
            <Button key={index} onClick={() => claim(name)}>
              <SeatMark seat={index} /> I am {name}
            </Button>
          ),
      )}
      {open.some(([, seat]) => !seat.name) && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            ownName.set(name.trim());
            claim(name);
          }}
        >
          <Row>
            <Field label="Your name">
              <input
                data-autofocus
                required
                maxLength={64}
                value={name}
                onChange={(event) => setName(event.target.value)}
              />
            </Field>
            <Button kind="primary" type="submit">
              Take a seat
            </Button>
          </Row>
        </form>
      )}
      <Problem of={refusal} />
    </Dialog>
  );
}
