import { SeatMark } from "../../../ui/board/SeatMark";
import { chance, exactly } from "../figures";
import { momentAt, type Review } from "../review";
import styles from "./Chart.module.css";

export type Kind = "chances" | "scores";

/** By seat. Empty while the chart has yet to reach the move. */
function figuresAt(review: Review, kind: Kind, at: number): string[] {
  const moment = momentAt(review, at);
  if (!moment || at > (review.chart.at(-1)?.at ?? 0)) return [];
  if (kind === "scores") return moment.scores.map((score) => exactly(review, score));
  return moment.chances.map((share) => chance(share, review.is_over && at === review.moves));
}

/** A chart's cursor in words. */
export function readingOf(review: Review, kind: Kind, at: number): string {
  const figures = figuresAt(review, kind, at).map((text, s) => `${review.players[s]} ${text}`);
  return [`Move ${at}`, ...(figures.length ? [momentAt(review, at)?.when] : []), ...figures].join(
    ", ",
  );
}

/** Each seat's shape and name, with its figure at the cursor. */
export function Legend({ review, kind, at }: { review: Review; kind: Kind; at: number }) {
  const figures = figuresAt(review, kind, at);
  return (
    <ul className={styles.legend}>
      {[...review.players.entries()].map(([seat, name]) => (
        <li key={seat}>
          <SeatMark seat={seat} size={14} />
          <span>{name}</span>
          <b>{figures[seat] ?? "…"}</b>
        </li>
      ))}
    </ul>
  );
}
