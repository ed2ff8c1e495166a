import { type ReactNode, useId } from "react";
import { classes } from "../classes";
import styles from "./Form.module.css";

/** A control under its label. */
export function Field({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className={styles.field}>
      <span>{label}</span>
      {children}
    </label>
  );
}

interface CheckProps {
  label: string;
  /** What it does, in a line. */
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, hint, onChange, ...rest }: CheckProps) {
  return (
    <label className={styles.check}>
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.target.checked)} />
      <span>
        <b>{label}</b> {hint && <small className="soft">{hint}</small>}
      </span>
    </label>
  );
}

interface SegmentsProps<Value> {
  label: string;
  options: (readonly [value: Value, text: string])[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** A choice of one among a few, all in sight. */
export function Segments<Value>({ label, options, value, onChange }: SegmentsProps<Value>) {
  const name = useId();
  return (
    <fieldset className={styles.segments}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Children one above the other, evenly spaced. */
export function Stack({ children, className }: { children: ReactNode; className?: string }) {
  return <div className={classes(styles.stack, className)}>{children}</div>;
}

/** Children side by side, wrapping. Fields take up the spare width. */
export function Row({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

/** Why something failed; nothing while nothing has. */
export function Problem({ of }: { of: { message: string } | undefined }) {
  return (
    of && (
      <p role="alert" className={styles.problem}>
        {of.message}
      </p>
    )
  );
}
