import { Amounts, any } from "../Amounts";
import type { Choice } from "../types";
import styles from "./Turn.module.css";

/** What a move costs and brings. With `free`, it says so when there is nothing to pay. */
export function Terms({ choice, free }: { choice: Choice; free?: boolean }) {
  return (
    <span className={styles.terms}>
      {any(choice.cost) ? (
        <span className={styles.cost}>
          Pay <Amounts of={choice.cost} />
          {any(choice.instead) && (
            <>
              or <Amounts of={choice.instead} />
            </>
          )}
        </span>
      ) : (
        free && <span className={styles.gain}>Free</span>
      )}
      {any(choice.gain) && (
        <span className={styles.gain}>
          Gain <Amounts of={choice.gain} />
        </span>
      )}
    </span>
  );
}
