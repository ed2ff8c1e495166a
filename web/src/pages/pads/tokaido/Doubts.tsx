import { Button } from "../../../ui/controls/Button";
import styles from "../Pad.module.css";
import type { LivePad } from "../usePad";

/** Asks who finished a panorama first, where two entries came too close together to tell. */
export function Doubts({ pad }: { pad: LivePad }) {
  const { view, players } = pad.state;
  if (view.kind !== "counter") return null;
  return Object.entries(view.doubts)
    .filter(([id]) => !pad.pending.some(({ kind, item }) => kind === "hold" && item === id))
    .map(([item, seats]) => (
      <fieldset
        key={item}
        className={styles.question}
        aria-label={`Who finished the ${item} first?`}
      >
        <p>
          <b>Who finished the {item} first?</b> By a few seconds, it has gone to{" "}
          <bdi>{players[seats[0] ?? 0]}</bdi>.
        </p>
        {seats.map((seat) => (
          <Button key={seat} onClick={() => pad.touch({ kind: "hold", seat, item, amount: 1 })}>
            {players[seat]}
          </Button>
        ))}
      </fieldset>
    ));
}
