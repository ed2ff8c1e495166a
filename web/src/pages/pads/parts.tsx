import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { PadState } from "../../api/pads";
import { Button } from "../../ui/Button";
import { Figure } from "../../ui/Figure";
import { SeatMark } from "../../ui/SeatMark";
import { classes } from "../../ui/touch";
import styles from "./Pad.module.css";
import type { Kept } from "./usePad";

export interface EntryProps<View, Components> {
  pad: Kept;
  view: View;
  components: Components;
  /** Goes on to the result. */
  finish: () => void;
}

const TYPING_MS = 700;

/** Why a touch did nothing, or that touches are waiting. */
export function Notice({ pad }: { pad: Kept }) {
  const { remark, offline, waiting, state } = pad;
  if (remark) {
    return (
      <div className={styles.remark}>
        <p role="alert">
          {remark.rule?.text ?? remark.message}{" "}
          {remark.rule && (
            <a href={`/learn/${state.game}#${remark.rule.id}`} target="_blank" rel="noreferrer">
              Read the rule
            </a>
          )}
        </p>
        <Button kind="quiet" icon="close" label="Dismiss" onClick={() => pad.tell(null)} />
      </div>
    );
  }
  const kept = waiting === 1 ? "1 touch waits" : `${waiting} touches wait`;
  return (
    offline && (
      <p role="status" className={styles.offline}>
        No connection. {waiting ? `${kept} on this phone.` : "Touches will wait on this phone."}
      </p>
    )
  );
}

/** What the last touch did; before any, who was drawn to start. */
export function latest({ news, first_was_drawn, players }: PadState): string {
  return news[0]?.text ?? (first_was_drawn ? `${players[0]} is drawn to go first.` : "");
}

export function Undo({ pad }: { pad: Kept }) {
  return <Button icon="undo" label="Undo" disabled={!pad.undo} onClick={() => pad.undo?.()} />;
}

interface SheetProps {
  pad: Kept;
  /** Stays in sight above what scrolls. */
  top?: ReactNode;
  /** The buttons beside Undo, under the thumb. */
  actions: ReactNode;
  /** When it changes, the sheet starts again from the top. */
  step?: string;
  children: ReactNode;
}

/** The layout of a pad, in a `Page` with `fill`. */
export function Sheet({ pad, top, actions, step, children }: SheetProps) {
  return (
    <div className={styles.sheet}>
      {top}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div key={step} className={styles.scroll} tabIndex={0}>
        {children}
      </div>
      <div className={styles.dock}>
        <Notice pad={pad} />
        <div className={styles.thumb}>
          <Undo pad={pad} />
          <p className="soft" aria-live="polite">
            {pad.offline && pad.waiting ? "" : latest(pad.state)}
          </p>
          {actions}
        </div>
      </div>
    </div>
  );
}

export function Name({ pad, seat }: { pad: Kept; seat: number }) {
  return (
    <span className={styles.name}>
      <SeatMark seat={seat} size={18} />
      <bdi>{pad.state.players[seat]}</bdi>
    </span>
  );
}

export const seatsOf = (pad: Kept) => [...pad.state.players.keys()];

export function Totals({ pad, unit }: { pad: Kept; unit?: string }) {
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

interface CountProps {
  /** Whose figure it is, and of what. */
  label: string;
  value: number;
  onSet: (value: number) => void;
  /** With it, there are buttons for one more and one fewer. */
  onAdd?: (amount: number) => void;
  wide?: boolean;
}

/** A whole number. What is typed is sent after a pause, or on leaving the field. */
export function Count({ label, value, onSet, onAdd, wide }: CountProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const unsent = useRef<number | null>(null);
  const send = () => {
    if (unsent.current !== null && unsent.current !== value) onSet(unsent.current);
    unsent.current = null;
  };
  const sendLater = useEffectEvent(send);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => sendLater(), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => () => sendLater(), []);
  const leave = () => {
    send();
    setTyped(null);
  };
  const add = (amount: number) => {
    leave();
    onAdd?.(amount);
  };
  return (
    <span className={classes(styles.count, wide && styles.wide)}>
      {onAdd && (
        <Button
          icon="minus"
          label={`${label}: one fewer`}
          disabled={value <= 0}
          onClick={() => add(-1)}
        />
      )}
      <input
        aria-label={label}
        inputMode="numeric"
        autoComplete="off"
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          const digits = digitsOf(target.value);
          unsent.current = Number(digits);
          setTyped(digits);
        }}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        onBlur={leave}
      />
      {onAdd && <Button icon="plus" label={`${label}: one more`} onClick={() => add(1)} />}
    </span>
  );
}

export const digitsOf = (text: string) => text.normalize("NFKC").replace(/\D/g, "").slice(0, 6);

interface HoldersProps {
  pad: Kept;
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
