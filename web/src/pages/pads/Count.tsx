import { useEffect, useEffectEvent, useRef, useState } from "react";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls/Button";
import styles from "./Pad.module.css";

const TYPING_MS = 700;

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
