import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import { SeatMark, seatColour } from "../../ui/board/SeatMark";
import { classes } from "../../ui/classes";
import { reviewLink } from "../table/links";
import { useTable } from "../table/table";
import styles from "./Findings.module.css";
import { gain, margin } from "./figures";
import { usePlaces } from "./report/Standings";
import { type Mistake, mistakesOf, type Review, type Swing, swingsOf } from "./review";

const nothing = ({ progress }: Review) => (
  <p className={styles.none}>
    {progress < 1 ? "Nothing costly found yet." : "No decision was clearly costly."}
  </p>
);

/** Each player's costliest decisions, and the draws that did most for or against them. */
export function FindingsByPlayer({ review }: { review: Review }) {
  return (
    <div className={styles.players}>
      {usePlaces(review).map((seat) => {
        const { mistakes = [], swings = [] } = review.verdicts[seat] ?? {};
        const name = review.players[seat];
        return (
          <div key={seat} style={{ borderColor: seatColour(seat) }}>
            <h4>
              <SeatMark seat={seat} /> {name}
            </h4>
            {mistakes.length ? (
              <ol className={styles.list} aria-label={`${name}'s costliest decisions`}>
                {mistakes.map((mistake) => (
                  <Finding key={mistake.at} review={review} found={{ ...mistake, seat }}>
                    <span className="soft">
                      <b>Better:</b> {mistake.reason}
                    </span>
                  </Finding>
                ))}
              </ol>
            ) : (
              nothing(review)
            )}
            {swings.length > 0 && (
              <>
                <p className={styles.luck}>Luck of the draw</p>
                <ol className={styles.list} aria-label={`${name}'s luck`}>
                  {swings.map((swing) => (
                    <Finding key={swing.at} review={review} found={{ ...swing, seat }} />
                  ))}
                </ol>
              </>
            )}
          </div>
        );
      })}
    </div>
  );
}

interface InOrderProps {
  review: Review;
  at: number;
  isShown: (at: number) => boolean;
}

/** The same in brief and in the order of play, to go beside the board. */
export function FindingsInOrder({ review, at, isShown }: InOrderProps) {
  const all = [...swingsOf(review), ...mistakesOf(review)].sort((a, b) => a.at - b.at);
  if (!all.length) return nothing(review);
  const coming = all.find((found) => found.at >= at || isShown(found.at)) ?? all.at(-1);
  return (
    <ol className={classes(styles.list, styles.brief)} aria-label="Costly decisions and luck">
      {all.map((found) => (
        <Finding
          key={`${found.at} ${found.seat} ${"loss" in found}`}
          {...{ review, found }}
          current={isShown(found.at)}
          inSight={found === coming}
          named
        />
      ))}
    </ol>
  );
}

interface Props {
  review: Review;
  found: Mistake | Swing;
  current?: boolean;
  inSight?: boolean;
  named?: boolean;
  children?: ReactNode;
}

function Finding({ review, found, current, inSight, named, children }: Props) {
  const { state } = useTable();
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (inSight) item.current?.scrollIntoView({ block: "nearest" });
  }, [inSight]);
  const decided = "loss" in found;
  const change = decided ? { ...found.loss, value: -found.loss.value } : found.gain;
  return (
    <li ref={item}>
      <Link href={reviewLink(state.id, found.at)} aria-current={current ? "step" : undefined}>
        <span className={classes(styles.cost, !decided && styles.drawn)}>
          <b>{gain(review, change)}</b>
          <small>{margin(review, change) || "exactly"}</small>
        </span>
        <span className={styles.words}>
          <small className="soft">
            {named ? (
              <>
                <SeatMark seat={found.seat} size={13} /> {review.players[found.seat]}
                {decided ? "" : "'s luck"}, {found.when}
              </>
            ) : (
              `${found.when}, move ${found.at}`
            )}
          </small>
          <span>{decided ? found.did : found.what}</span>
          {children}
        </span>
      </Link>
    </li>
  );
}
