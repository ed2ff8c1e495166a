import { type FormEvent, useState } from "react";
import { useLocation } from "wouter";
import { useAction } from "../../api/hooks";
import { createPad } from "../../api/pads";
import { kept } from "../../api/storage";
import type { GameEntry } from "../../api/types";
import { SeatMark } from "../../ui/board/SeatMark";
import { Button } from "../../ui/controls/Button";
import { Check, Problem, Segments } from "../../ui/controls/Form";
import { Options, spelledOptions, type Ticked } from "../home/Options";
import styles from "./Pads.module.css";

const lastNames = kept<string[]>("pad-names", []);

export function NewPad({ game }: { game: GameEntry }) {
  const [, navigate] = useLocation();
  const { run, busy, refusal } = useAction();
  const seats = Array.from({ length: Math.max(...game.players) }, (_, seat) => seat);
  const [names, setNames] = useState(() => seats.map((seat) => lastNames.get()[seat] ?? ""));
  const [ticked, setTicked] = useState<Ticked>({});
  const [drawFirst, setDrawFirst] = useState(false);
  const [quick, setQuick] = useState(false);
  const players = names.map((name) => name.trim()).filter(Boolean);
  const railway = game.board === "eighteenxx";

  function open(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      const options = spelledOptions(game, players.length, ticked);
      const draw_first = drawFirst && !quick;
      const { id } = await createPad({ game: game.name, players, options, quick, draw_first });
      lastNames.set(players);
      navigate(`/pad/${id}`);
    });
  }

  return (
    <form className={styles.form} onSubmit={open}>
      {railway && (
        <Segments
          label="What should it keep?"
          options={[
            [false, "The whole bank"],
            [true, "Only the final sum"],
          ]}
          value={quick}
          onChange={setQuick}
        />
      )}
      <fieldset className={styles.names}>
        <legend>Who plays, in turn order</legend>
        {seats.map((seat) => (
          <label key={seat}>
            <SeatMark seat={seat} size={22} />
            <input
              aria-label={`Player ${seat + 1}`}
              placeholder={seat < Math.min(...game.players) ? "Name" : "Nobody"}
              autoComplete="off"
              autoCapitalize="words"
              maxLength={64}
              value={names[seat]}
              onChange={({ target }) => setNames(names.with(seat, target.value))}
            />
          </label>
        ))}
      </fieldset>
      {!quick && (
        <Check
          label="Draw the first player"
          hint="The others follow round the table."
          checked={drawFirst}
          onChange={setDrawFirst}
        />
      )}
      {game.options.length > 0 && (
        <details>
          <summary>Variants</summary>
          <Options game={game} players={players.length} ticked={ticked} onChange={setTicked} />
        </details>
      )}
      <Problem of={refusal} />
      <Button type="submit" kind="primary" disabled={busy}>
        Open the pad
      </Button>
    </form>
  );
}
