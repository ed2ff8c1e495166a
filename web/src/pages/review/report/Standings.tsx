import type { CSSProperties } from "react";
import { SeatMark } from "../../../ui/board/SeatMark";
import { useTable } from "../../table/table";
import { exactly, gain, margin, scoreName } from "../figures";
import type { Estimate, Review } from "../review";
import { Section } from "./Section";
import styles from "./Tables.module.css";

/** The seats, best first. The table's own ranks put those who resigned last. */
export function usePlaces(review: Review): number[] {
  const ranks = useTable().state.result?.ranks ?? review.ranks;
  return [...ranks.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
}

/** What each player's decisions cost, and apart from that what the draws gave them. */
export function Standings({ review }: { review: Review }) {
  const { verdicts, players, scores } = review;
  const lucky = useTable().game.has_luck;
  const sizes = verdicts.flatMap(({ loss, luck }) => [loss, ...(luck ? [luck] : [])]);
  const most = Math.max(1, ...sizes.map(({ value, error }) => Math.abs(value) + error));
  const note = [
    "What each player's clearly worse decisions cost their lead, added up. Costs can overlap.",
    lucky && "Luck is what the draws added to their score, beside the usual draw.",
    review.progress < 1 && "These are the sums so far.",
  ];
  return (
    <Section title={lucky ? "Skill and luck" : "Skill"} note={note.filter(Boolean).join(" ")}>
      <table className={`${styles.table} ${styles.standings}`}>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">{scoreName(review)}</th>
            <th scope="col">Decisions</th>
            {lucky && <th scope="col">Luck</th>}
          </tr>
        </thead>
        <tbody>
          {usePlaces(review).map((seat) => {
            const { loss, luck, decisions } = verdicts[seat] ?? {};
            const cost = loss && decisions ? { ...loss, value: -loss.value } : null;
            return (
              <tr key={seat}>
                <th scope="row">
                  <span className={styles.name}>
                    <SeatMark seat={seat} /> {players[seat]}
                  </span>
                  <small className="soft">{decisions} judged</small>
                </th>
                <td className={styles.score}>{exactly(review, scores[seat] ?? 0)}</td>
                <td>{cost && <Bar {...{ review, most }} estimate={cost} twoSided={lucky} />}</td>
                {lucky && <td>{luck && <Bar {...{ review, most }} estimate={luck} twoSided />}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Section>
  );
}

/** An estimate, and a bar of its size with a whisker for its error. */
function Bar(props: { review: Review; estimate: Estimate; most: number; twoSided?: boolean }) {
  const { review, estimate, most, twoSided } = props;
  const { value, error } = estimate;
  const place = (figure: number) =>
    Math.max(0, twoSided ? 50 + (50 * figure) / most : (-100 * figure) / most);
  const span = (a: number, b: number) =>
    ({
      "--from": `${Math.min(place(a), place(b))}%`,
      "--width": `${Math.abs(place(a) - place(b))}%`,
    }) as CSSProperties;
  return (
    <div className={styles.estimate}>
      <span>
        <b>{gain(review, estimate)}</b> <small className="soft">{margin(review, estimate)}</small>
      </span>
      <div className={styles.track} aria-hidden="true">
        <i className={value > 0 ? styles.gained : styles.lost} style={span(0, value)} />
        <i className={styles.whisker} style={span(value - error, value + error)} />
        <i className={styles.zero} style={span(0, 0)} />
      </div>
    </div>
  );
}
