import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import { SeatMark, seatColour } from "../../ui/board/SeatMark";
import { classes } from "../../ui/classes";
import { LinkButton } from "../../ui/controls/Button";
import { reviewLink } from "../table/links";
import { useTable } from "../table/table";
import styles from "./Findings.module.css";
import { chance, gain, margin, swing } from "./figures";
import { usePlaces } from "./report/Standings";
import {
  type BestMove,
  bestMovesOf,
  type Estimate,
  type Mistake,
  mistakesOf,
  puzzleLink,
  type Review,
  type Swing,
  swingsOf,
  type TurningPoint,
} from "./review";

const nothing = ({ progress }: Review) => (
  <p className={styles.none}>
    {progress < 1 ? "Nothing costly found yet." : "No decision was clearly costly."}
  </p>
);

type Found = Mistake | BestMove | Swing | TurningPoint;

/** The large swings in the chance to win, each with its cause and what came of it. */
export function Story({ review }: { review: Review }) {
  const points = review.turning_points ?? [];
  if (!points.length) {
    return (
      <p className={styles.none}>
        {review.progress < 1 ? "None found yet." : "No chance to win moved far at once."}
      </p>
    );
  }
  return (
    <ol className={classes(styles.list, styles.story)} aria-label="Turning points">
      {points.map((found) => (
        <Finding key={found.at} {...{ review, found }}>
          <Then line={found.line} />
        </Finding>
      ))}
    </ol>
  );
}

/** Each player's costliest decisions and best moves, and the draws that did most to them. */
export function FindingsByPlayer({ review }: { review: Review }) {
  const { state } = useTable();
  return (
    <div className={styles.players}>
      {usePlaces(review).map((seat) => {
        const own = <Each extends Found>(all: Each[]) => all.filter((each) => each.seat === seat);
        const mistakes = (review.verdicts[seat]?.mistakes ?? []).map((each) => ({ ...each, seat }));
        const [first] = own(mistakesOf(review));
        const name = review.players[seat];
        const part = (heading: string, label: string, found: (BestMove | Swing)[]) =>
          found.length > 0 && (
            <>
              <p className={styles.part}>{heading}</p>
              <ol className={styles.list} aria-label={`${name}'s ${label}`}>
                {found.map((each) => (
                  <Finding key={each.at} review={review} found={each}>
                    {"line" in each && <Then line={each.line} expected />}
                  </Finding>
                ))}
              </ol>
            </>
          );
        return (
          <div key={seat} style={{ borderColor: seatColour(seat) }}>
            <div className={styles.player}>
              <h4>
                <SeatMark seat={seat} /> {name}
              </h4>
              {first && (
                <LinkButton href={puzzleLink(state.id, first)} aria-label={`Try again as ${name}`}>
                  Try again
                </LinkButton>
              )}
            </div>
            {first ? (
              <ol className={styles.list} aria-label={`${name}'s costliest decisions`}>
                {mistakes.map((mistake) => (
                  <Finding key={mistake.at} review={review} found={mistake}>
                    <span className="soft">
                      <b>Better:</b> {mistake.reason}
                    </span>
                    <Then line={mistake.line} expected />
                  </Finding>
                ))}
              </ol>
            ) : (
              nothing(review)
            )}
            {part("Best moves", "best moves", own(bestMovesOf(review)))}
            {part("Luck of the draw", "luck", own(swingsOf(review)))}
          </div>
        );
      })}
    </div>
  );
}

/** What followed in the game or, if only `expected`, in the bots' play from there. */
export function Then({ line = [], expected }: { line?: string[]; expected?: boolean }) {
  return (
    line.length > 0 && (
      <span className="soft">
        <b>{expected ? "It might go on:" : "Then:"}</b> {line.join(" ")}
      </span>
    )
  );
}

interface InOrderProps {
  review: Review;
  at: number;
  isShown: (at: number) => boolean;
}

/** The same in brief and in the order of play, to go beside the board. */
export function FindingsInOrder({ review, at, isShown }: InOrderProps) {
  const all: Found[] = [
    ...swingsOf(review),
    ...(review.turning_points ?? []),
    ...mistakesOf(review),
    ...bestMovesOf(review),
  ].sort((a, b) => a.at - b.at);
  if (!all.length) return nothing(review);
  const coming = all.find((found) => found.at >= at || isShown(found.at)) ?? all.at(-1);
  return (
    <ol className={classes(styles.list, styles.brief)} aria-label="Findings">
      {all.map((found) => (
        <Finding
          key={`${found.at} ${found.seat} ${described(review, found).kind}`}
          {...{ review, found }}
          current={isShown(found.at)}
          inSight={found === coming}
          named
        />
      ))}
    </ol>
  );
}

function described(review: Review, found: Found) {
  const figures = (change: Estimate) => [gain(review, change), margin(review, change) || "exactly"];
  if ("until" in found) {
    const [from = 0, to = 0] = [found.before[found.seat], found.after[found.seat]];
    const badge = [chance(to, false), `from ${chance(from, false)}`];
    return { kind: "turning point", badge, text: found.what.join(" ") };
  }
  if ("loss" in found) {
    const badge = figures({ ...found.loss, value: -found.loss.value });
    return { kind: "mistake", badge, text: found.did };
  }
  const [kind, text] = "obvious" in found ? ["best move", found.reason] : ["luck", found.what];
  return { kind, badge: figures(found.gain), text };
}

interface Props {
  review: Review;
  found: Found;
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
  const { kind, badge, text } = described(review, found);
  const odds = "chances" in found && found.chances && toWin(found.chances);
  return (
    <li ref={item}>
      <Link href={reviewLink(state.id, found.at)} aria-current={current ? "step" : undefined}>
        <span className={styles.cost} data-kind={kind}>
          <b>{badge[0]}</b>
          <small>{badge[1]}</small>
        </span>
        <span className={styles.words}>
          <small className="soft">
            {(named || "until" in found) && <SeatMark seat={found.seat} size={13} />}{" "}
            {named
              ? `${review.players[found.seat]}'s ${kind}, ${found.when}`
              : `${found.when}, move ${found.at}`}
            {!named && "until" in found && `: ${swing(review, found)}`}
            {!named && odds && `: ${odds}`}
          </small>
          <span>{text}</span>
          {children}
        </span>
      </Link>
    </li>
  );
}

function toWin({ played, other }: BestMove["chances"]) {
  const [one, two] = [chance(played, false), chance(other, false)];
  return one !== two && `${one} to win, rather than ${two}`;
}
