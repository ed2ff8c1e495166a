import styles from "./Waiting.module.css";

/** Fills the place of something that is on its way. It shows only if the wait is long. */
export function Waiting() {
  return <p className={styles.waiting}>One moment…</p>;
}
