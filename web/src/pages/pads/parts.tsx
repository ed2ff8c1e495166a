import type { ReactNode } from "react";
import type { PadState } from "../../api/pads";
import { Figure } from "../../ui/board/Figure";
import { SeatMark } from "../../ui/board/SeatMark";
import { Button } from "../../ui/controls/Button";
import styles from "./Pad.module.css";
import type { LivePad } from "./usePad";

export interface EntryProps<View, Components> {
  pad: LivePad;
  view: View;
  components: Components;
  /** Goes on to the result. */
  finish: () => void;
}

export function Name({ pad, seat }: { pad: LivePad; seat: number }) {
  return (
    <span className={styles.name}>
      <SeatMark seat={seat} size={18} />
      <bdi>{pad.state.players[seat]}</bdi>
    </span>
  );
}

export const seatsOf = (pad: LivePad) => [...pad.state.players.keys()];

export function Totals({ pad, unit }: { pad: LivePad; unit?: string }) {
  return (
    <ul className={styles.totals} aria-label="Totals">
      {seatsOf(pad).map((seat) => (
        <li key={seat}>
          <Name pad={pad} seat={seat} />
          <b>
            <Figure value={pad.state.totals[seat] ?? 0} unit={unit} />
          </b>
        </li>
      ))}
    </ul>
  );
}

interface BlockProps {
  title: ReactNode;
  /** At the end of the title's line. */
  aside?: ReactNode;
  hint?: string;
  children: ReactNode;
}

export function Block({ title, aside, hint, children }: BlockProps) {
  return (
    <section className={styles.block}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {hint && <p className="soft">{hint}</p>}
      {children}
    </section>
  );
}

/** A label, and its controls at the right. */
export function Line({ label, children }: { label: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.line}>
      <span>{label}</span>
      {children}
    </div>
  );
}

interface HoldersProps {
  pad: LivePad;
  /** The space, card or private. */
  of: string;
  holders: number[];
  onChange: (seat: number, holds: boolean) => void;
}

/** A button for each player, pressed for those who hold the thing. */
export function Holders({ pad, of, holders, onChange }: HoldersProps) {
  return (
    <fieldset className={styles.holders} aria-label={of}>
      {seatsOf(pad).map((seat) => (
        <button
          key={seat}
          type="button"
          aria-pressed={holders.includes(seat)}
          onClick={() => onChange(seat, !holders.includes(seat))}
        >
          <Name pad={pad} seat={seat} />
        </button>
      ))}
    </fieldset>
  );
}

/** The latest entries, any of which can be taken back. */
export function Entries({ pad }: { pad: LivePad }) {
  return (
    <ol className={`${styles.log} ${styles.entries}`} aria-label="The log, the latest first">
      {pad.entries.toReversed().map(({ id, seat, text }) => (
        <li key={id}>
          {seat !== null && <SeatMark seat={seat} size={13} />}
          <span className={styles.entryText}>{text}</span>
          <Button
            kind="quiet"
            icon="undo"
            label={`Take back: ${text}`}
            onClick={() => pad.touch({ kind: "undo", item: id })}
          />
        </li>
      ))}
    </ol>
  );
}

export function Log({ lines }: { lines: PadState["log"] }) {
  const numbered = lines.map((line, place) => ({ ...line, place }));
  return (
    <ol className={styles.log} aria-label="The log, the latest first">
      {numbered.toReversed().map(({ text, seat, heading, place }) => (
        <li key={place}>
          {seat !== null && <SeatMark seat={seat} size={13} />} {heading ? <b>{text}</b> : text}
        </li>
      ))}
    </ol>
  );
}
