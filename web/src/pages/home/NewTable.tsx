import { type SubmitEvent, useEffect, useId, useState } from "react";
import { useLocation } from "wouter";
import { useAction } from "../../api/hooks";
import { createTable } from "../../api/site";
import type { GameEntry, Schemas } from "../../api/types";
import { preloadBoard } from "../../boards";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Check, Field, Problem, Row, Segments, Stack } from "../../ui/controls/Form";
import { USUAL_BOT } from "../levels";
import { ownName } from "../words";
import styles from "./NewTable.module.css";
import { Options, spelledOptions, type Ticked } from "./Options";
import { SeatRows } from "./SeatRows";
import { HERE, newSeats, OPEN, type SeatDraft } from "./seating";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const USUAL_PLAYERS = 3;
const NIGHT = { start: 22, end: 8, zone: Intl.DateTimeFormat().resolvedOptions().timeZone };

const TIMINGS: Record<string, Pick<Schemas["NewTable"], "pace" | "clock">> = {
  "Live, no clock": { pace: "live" },
  "Live: 5 min, +15 s a turn": { pace: "live", clock: { seconds: 5 * MINUTE, increment: 15 } },
  "Live: 15 min, +30 s a turn": { pace: "live", clock: { seconds: 15 * MINUTE, increment: 30 } },
  "Live: 45 min, +1 min a turn": { pace: "live", clock: { seconds: 45 * MINUTE, increment: 60 } },
  "Over days, no clock": { pace: "days" },
  "Days: 2 days, +8 h a turn": { pace: "days", clock: { seconds: 2 * DAY, increment: 8 * HOUR } },
  "Days: 7 days, +1 day a turn": { pace: "days", clock: { seconds: 7 * DAY, increment: DAY } },
};

interface Props {
  game: GameEntry;
  bots: string[];
  onClose: () => void;
}

/** Sets up a table. As it opens it is a game against bots, ready to start. */
export function NewTable({ game, bots, onClose }: Props) {
  const [, navigate] = useLocation();
  const form = useId();
  const { run, busy, refusal } = useAction();
  const [rivals, setRivals] = useState(USUAL_BOT);
  const filled = (seats: SeatDraft[], count: number) =>
    Array.from({ length: count }, (_, index) => seats[index] ?? { who: rivals, name: "" });
  const [seats, setSeats] = useState(() =>
    filled([{ who: HERE, name: ownName.get() }], USUAL_PLAYERS),
  );
  const [ticked, setTicked] = useState<Ticked>({});
  const [shuffle, setShuffle] = useState(true);
  const [hints, setHints] = useState(true);
  const [timing, setTiming] = useState("Live, no clock");
  const [pauses, setPauses] = useState(false);
  const isSlow = TIMINGS[timing]?.pace === "days" && TIMINGS[timing].clock;
  const [name, setName] = useState("");

  useEffect(() => preloadBoard(game.board), [game]);

  function seatRivals(who: string) {
    setRivals(who);
    setSeats(seats.map((seat, index) => ({ ...seat, who: index ? who : HERE })));
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    run(async () => {
      const id = await createTable({
        game: game.name,
        seats: newSeats(seats),
        options: spelledOptions(game, seats.length, ticked),
        name: name.trim() || null,
        shuffle,
        hints,
        ...TIMINGS[timing],
        night: isSlow && pauses ? NIGHT : null,
      });
      const own = seats.find((seat) => seat.who === HERE);
      if (own) ownName.set(own.name.trim());
      navigate(`/table/${id}`);
    });
  }

  return (
    <Dialog
      wide
      title={`Play ${game.title}`}
      onClose={onClose}
      actions={
        <>
          <Problem of={refusal} />
          <Button data-autofocus kind="primary" type="submit" form={form} aria-busy={busy}>
            {seats.some((seat) => seat.who === OPEN) ? "Start and invite" : "Start the game"}
          </Button>
        </>
      }
    >
      <form id={form} className={styles.form} onSubmit={start}>
        <Stack>
          <Segments
            label="Play"
            options={[
              [USUAL_BOT, "Against bots"],
              [HERE, "One screen"],
              [OPEN, "Online"],
            ]}
            value={rivals}
            onChange={seatRivals}
          />
          <Segments
            label="Players"
            options={game.players.map((count) => [count, String(count)])}
            value={seats.length}
            onChange={(count) => setSeats(filled(seats, count))}
          />
          <SeatRows seats={seats} bots={bots} ordered={!shuffle} onChange={setSeats} />
          <Check
            label="Shuffle the seats"
            hint="Otherwise they keep the order above."
            checked={shuffle}
            onChange={setShuffle}
          />
          <Check
            label="Allow hints"
            hint="Any player may ask what the strong bot would do."
            checked={hints}
            onChange={setHints}
          />
          <Row>
            <Field label="Pace and clock">
              <select value={timing} onChange={(event) => setTiming(event.target.value)}>
                {Object.keys(TIMINGS).map((text) => (
                  <option key={text}>{text}</option>
                ))}
              </select>
            </Field>
            <Field label="The table's name">
              <input
                placeholder="Optional"
                value={name}
                onChange={(event) => setName(event.target.value)}
              />
            </Field>
          </Row>
          {isSlow && (
            <Check
              label="Pause the clocks overnight"
              hint={`From ${NIGHT.start}:00 to ${NIGHT.end}:00, in your time zone.`}
              checked={pauses}
              onChange={setPauses}
            />
          )}
          {TIMINGS[timing]?.clock && (
            <p className="soft">A bot stands in for a player whose time has run out.</p>
          )}
        </Stack>
        <Options game={game} players={seats.length} ticked={ticked} onChange={setTicked} />
      </form>
    </Dialog>
  );
}
