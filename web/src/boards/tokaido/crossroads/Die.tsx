import { useEffect, useState } from "react";
import { useReducedMotion } from "../../../ui/media";
import { counted } from "../../../ui/words";
import { INK, oval, RED, WHITE } from "../art/ink";
import { nameOf, type View } from "../types";
import styles from "./Crossroads.module.css";

const pips = (...places: [number, number][]) => places.map(([x, y]) => oval(x, y, 4.2)).join("");
const FACES = [
  "",
  oval(24, 24, 7),
  pips([14, 14], [34, 34]),
  pips([13, 13], [24, 24], [35, 35]),
  pips([14, 14], [34, 14], [14, 34], [34, 34]),
];
const TUMBLES = [2, 4, 1, 3, 0, 4, 2];
const TUMBLE_MS = 110;
const SHOWN_MS = 2200;

/** The die, thrown across the print whenever anyone has just rolled it. */
export function Die({ view }: { view: View }) {
  const { roll } = view;
  const number = roll?.number ?? 0;
  const [last, setLast] = useState({ number, fresh: false });
  if (last.number !== number) setLast({ number, fresh: number === last.number + 1 });
  return (
    <div role="status" className={styles.throw}>
      {roll && last.fresh && (
        <Throw key={number} face={roll.face}>
          {`${nameOf(view, roll.seat)} rolls ${roll.face}: ${roll.coins ? counted(roll.coins, "coin") : "nothing"}`}
        </Throw>
      )}
    </div>
  );
}

function Throw({ face, children }: { face: number; children: string }) {
  const [tick, setTick] = useState(useReducedMotion() ? TUMBLES.length : 0);
  useEffect(() => {
    if (tick > TUMBLES.length) return;
    const timer = setTimeout(() => setTick(tick + 1), tick < TUMBLES.length ? TUMBLE_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [tick]);
  if (tick > TUMBLES.length) return null;
  const shown = TUMBLES[tick] ?? face;
  return (
    <>
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <rect
          x={1}
          y={1}
          width={46}
          height={46}
          rx={8}
          fill={WHITE}
          stroke={INK}
          strokeWidth={1.6}
        />
        <path d={FACES[shown]} fill={shown === 1 ? RED : INK} />
      </svg>
      {tick === TUMBLES.length && <p>{children}</p>}
    </>
  );
}
