import { useState } from "react";
import type { Schemas } from "../../../api/types";
import { Figure } from "../../../ui/board/Figure";
import { Button } from "../../../ui/controls/Button";
import { type EntryProps, Name, seatsOf } from "../parts";
import { Sheet } from "../Sheet";
import { Collection } from "./Collection";
import styles from "./Counter.module.css";
import { Doubts } from "./Doubts";
import { Edo, isByHand } from "./Edo";

export type Props = EntryProps<Schemas["PadCounter"], Schemas["TokaidoComponents"]>;

const STEPS = [-1, 1, 3];

export default function Counter(props: Props) {
  const { pad, view, components, finish } = props;
  const [chosen, choose] = useState(0);
  const [atEdo, setAtEdo] = useState(false);
  const unsent = pad.pending.filter(({ kind }) => kind === "points" || kind === "total");

  if (atEdo) {
    return (
      <Sheet
        pad={pad}
        step="edo"
        top={<Doubts pad={pad} />}
        actions={
          <>
            <Button icon="back" label="Back to the road" onClick={() => setAtEdo(false)} />
            <Button kind="primary" onClick={finish}>
              Final scores
            </Button>
          </>
        }
      >
        <Edo {...props} />
      </Sheet>
    );
  }

  const track = (
    <ul className={styles.track} aria-label="The score">
      {seatsOf(pad).map((seat) => {
        const name = pad.state.players[seat];
        const total = unsent
          .filter((touch) => touch.seat === seat)
          .reduce((sum, { amount }) => sum + (amount ?? 0), pad.state.totals[seat] ?? 0);
        return (
          <li key={seat} aria-label={name}>
            <button
              type="button"
              className={styles.player}
              aria-pressed={seat === chosen}
              onClick={() => choose(seat)}
            >
              <span>
                <Name pad={pad} seat={seat} />
                <small className="soft">
                  {components.travellers[view.travellers[seat]?.traveller ?? ""]?.name}
                </small>
              </span>
              <b data-testid="total">
                <Figure value={total} />
              </b>
            </button>
            {STEPS.map((amount) => (
              <Button
                key={amount}
                className={styles.step}
                label={`${name}: ${amount < 0 ? "minus" : "plus"} ${Math.abs(amount)}`}
                disabled={total + amount < 0}
                onClick={() => pad.touch({ kind: "points", seat, amount })}
              >
                {amount < 0 ? `−${-amount}` : `+${amount}`}
              </Button>
            ))}
          </li>
        );
      })}
    </ul>
  );
  // Cards alone answer all that Edo would ask, except the neutral's gifts and Crossroads' figures.
  const asks = isByHand(props) || view.neutral !== null || "amulet" in components.choices;
  return (
    <Sheet
      pad={pad}
      top={
        <>
          {track}
          <Doubts pad={pad} />
        </>
      }
      actions={
        <Button kind="solid" onClick={asks ? () => setAtEdo(true) : finish}>
          Arrive at Edo
        </Button>
      }
    >
      <Collection {...props} seat={chosen} />
      <Button onClick={() => setAtEdo(true)}>Correct an achievement or the temple</Button>
    </Sheet>
  );
}
