import type { ReactNode } from "react";
import type { PadState } from "../../api/pads";
import { Button } from "../../ui/controls/Button";
import styles from "./Pad.module.css";
import type { LivePad } from "./usePad";

/** Why a touch did nothing, or that touches are waiting. */
export function Notice({ pad }: { pad: LivePad }) {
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
