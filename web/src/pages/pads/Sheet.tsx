import type { ReactNode } from "react";
import { Button } from "../../ui/controls/Button";
import styles from "./Pad.module.css";
import type { LivePad } from "./usePad";

function Alert({ onDismiss, children }: { onDismiss: () => void; children: ReactNode }) {
  return (
    <div className={styles.remark}>
      <p role="alert">{children}</p>
      <Button kind="quiet" icon="close" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}

/** What was not entered and why, and that entries are waiting. */
export function Notice({ pad }: { pad: LivePad }) {
  const { remark, offline, waiting, uncounted, state } = pad;
  const [first] = uncounted;
  const whose = state.players[first?.seat ?? -1];
  const kept = waiting.length === 1 ? "1 entry waits" : `${waiting.length} entries wait`;
  const ending = waiting.some(({ kind }) => kind === "finish");
  return (
    <div className={styles.notices}>
      {remark && (
        <Alert onDismiss={() => pad.tell(null)}>
          {remark.rule?.text ?? remark.message}{" "}
          {remark.rule && (
            <a href={`/learn/${state.game}#${remark.rule.id}`} target="_blank" rel="noreferrer">
              Read the rule
            </a>
          )}
        </Alert>
      )}
      {Object.entries(pad.typos).map(([label, { fault }]) => (
        <Alert key={label} onDismiss={() => pad.setTypo(label, null)}>
          <b>{label}:</b> {fault}
        </Alert>
      ))}
      {first && (
        <Alert onDismiss={() => pad.touch({ kind: "undo", item: first.id })}>
          <b>Not counted{whose && !first.text.includes(whose) && ` for ${whose}`}.</b> {first.text}{" "}
          {uncounted.length > 1 && `(1 of ${uncounted.length})`}
        </Alert>
      )}
      {offline && (
        <p role="status" className={styles.offline}>
          No connection.{" "}
          {waiting.length ? `${kept} on this phone.` : "Entries will wait on this phone."}
          {ending && " The final scores come when it is back."}
        </p>
      )}
    </div>
  );
}

/** What the last touch did or undid; before any, who was drawn to start. */
export function latest({ state, waiting, offline }: LivePad): string {
  const sent = waiting.at(-1);
  if (sent?.kind === "undo") {
    const text = state.entries.find(({ id }) => id === sent.item)?.text;
    if (text || offline) return `Taken back: ${text ?? "an entry that was waiting."}`;
  }
  if (sent && offline) return "";
  const start = state.first_was_drawn ? `${state.players[0]} is drawn to go first.` : "";
  return state.news[0]?.text ?? start;
}

export function Undo({ pad }: { pad: LivePad }) {
  return <Button icon="undo" label="Undo" disabled={!pad.undo} onClick={() => pad.undo?.()} />;
}

interface SheetProps {
  pad: LivePad;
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
      <div className={styles.top}>{top}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div key={step} className={styles.scroll} tabIndex={0}>
        {children}
      </div>
      <div className={styles.dock}>
        <Notice pad={pad} />
        <div className={styles.thumb}>
          <Undo pad={pad} />
          <p className="soft" aria-live="polite">
            {latest(pad)}
          </p>
          {actions}
        </div>
      </div>
    </div>
  );
}
