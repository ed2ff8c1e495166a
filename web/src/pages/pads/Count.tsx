import { useEffect, useEffectEvent, useRef, useState } from "react";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls/Button";
import styles from "./Pad.module.css";
import { readFigure } from "./typing";
import type { LivePad } from "./usePad";

const TYPING_MS = 700;

interface CountProps {
  pad: LivePad;
  /** Whose figure it is, and of what. */
  label: string;
  value: number;
  /** What was entered here and not counted. */
  refused?: number;
  /** For shares: the size of one, so that a percentage can be typed. */
  share?: number;
  onSet: (value: number) => void;
  /** With it, there are buttons for one more and one fewer. */
  onAdd?: (amount: number) => void;
  wide?: boolean;
}

/** A whole number. What is typed stays as typed, and is sent after a pause or on leaving. */
export function Count({ pad, label, value, refused, share, onSet, onAdd, wide }: CountProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const unsent = useRef<string | null>(null);
  const typo = pad.typos[label];
  const send = () => {
    if (unsent.current === null) return;
    const figure = readFigure(unsent.current, share);
    const wrong = typeof figure !== "number";
    pad.setTypo(label, wrong ? { text: unsent.current, fault: figure.fault } : null);
    if (!wrong && figure !== (refused ?? value)) onSet(figure);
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
    pad.setTypo(label, null);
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
        aria-invalid={typo !== undefined || refused !== undefined}
        inputMode="numeric"
        autoComplete="off"
        maxLength={20}
        value={typed ?? typo?.text ?? refused ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          unsent.current = target.value;
          setTyped(target.value);
        }}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        onBlur={leave}
      />
      {onAdd && <Button icon="plus" label={`${label}: one more`} onClick={() => add(1)} />}
    </span>
  );
}
