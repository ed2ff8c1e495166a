import styles from "./Progress.module.css";
import type { Review } from "./review";

/** How far the work has come; nothing once it is whole. */
export function Progress({ review: { progress } }: { review: Review }) {
  if (progress >= 1) return null;
  return (
    <label className={styles.progress}>
      <span>
        {progress ? `Judging the game: ${Math.floor(100 * progress)}%.` : "Waiting to begin."} It
        goes on if you leave.
      </span>
      <progress value={progress} />
    </label>
  );
}
