import type { ReactNode } from "react";
import { SeatMark } from "../../../ui/board/SeatMark";
import { classes } from "../../../ui/classes";
import styles from "./PromptLine.module.css";

interface Props {
  /** `yours` when this screen is asked; `aside` when the board is not the game as it stands. */
  tone?: "yours" | "aside";
  seat: number | null;
  /** A small line above: what has just happened. */
  before?: string;
  text: string;
  /** Whether the buttons are many, so that a phone gives them a row of their own. */
  wide?: boolean;
  children?: ReactNode;
}

/** The line that says whose turn it is and what is asked, with its buttons. */
export function PromptLine({ tone, seat, before, text, wide, children }: Props) {
  return (
    <div className={classes(styles.line, tone && styles[tone], wide && styles.wide)}>
      <div className={styles.words} aria-live="polite" aria-atomic>
        {before && <p className="soft">{before}</p>}
        <p className={styles.asked} data-testid="prompt">
          {seat !== null && seat >= 0 && <SeatMark seat={seat} size={19} />}
          {text}
        </p>
      </div>
      <div className={styles.buttons}>{children}</div>
    </div>
  );
}
