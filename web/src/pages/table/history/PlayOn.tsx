import { useState } from "react";
import { useLocation } from "wouter";
import { useAction } from "../../../api/hooks";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Field, Problem } from "../../../ui/controls/Form";
import { BotField } from "../BotField";
import { seatsOf, useTable } from "../table";

const SPARRING_BOT = "strong";

interface Props {
  at: number;
  toMove: number | null;
  /** Played after `at`, before the bots take over. */
  moves?: string[];
}

/** Makes a new table from the position after `at` moves, with bots in every seat but one. */
export function PlayOn({ at, toMove, moves }: Props) {
  const { state, game, calls, close } = useTable();
  const [, navigate] = useLocation();
  const { run, busy, refusal } = useAction();
  const seats = seatsOf(state);
  const own = seats.filter((each) => each.yours);
  const [seat, setSeat] = useState((own.length === 1 ? own[0] : seats[toMove ?? 0])?.index ?? 0);
  const [bot, setBot] = useState(SPARRING_BOT);
  const start = () =>
    run(async () => navigate(`/table/${await calls.fork({ at, seat, bot, moves })}`));
  const allKnown = state.is_over || own.length === seats.length;
  return (
    <Dialog
      title={`Play on from move ${at}`}
      onClose={close}
      actions={
        <>
          <Problem of={refusal} />
          <Button data-autofocus kind="primary" aria-busy={busy} onClick={start}>
            Play on
          </Button>
        </>
      }
    >
      <p>
        You get a new table against bots, and this game stays as it is.
        {game.has_luck && " The decks are shuffled afresh"}
        {game.has_luck && (allKnown ? "." : ", and so are the cards that you have not seen.")}
        {game.has_secrets &&
          state.shared_screen &&
          !state.is_over &&
          " It shows the secrets of the seat that you choose."}
      </p>
      <Field label="Play as">
        <select value={seat} onChange={(event) => setSeat(Number(event.target.value))}>
          {seats.map(({ index, name }) => (
            <option key={index} value={index}>
              {index === toMove ? `${name}, who is to move` : name}
            </option>
          ))}
        </select>
      </Field>
      <BotField label="Against" value={bot} onChange={setBot} />
    </Dialog>
  );
}
