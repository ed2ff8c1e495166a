import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import { LinkButton } from "../../../ui/controls/Button";
import { counted } from "../../../ui/words";
import { Print } from "../../art/Print";
import { reviewLink } from "../../table/links";
import { useTable } from "../../table/table";
import { Chart } from "../chart/Chart";
import { type Kind, Legend } from "../chart/Legend";
import { FindingsByPlayer, Story } from "../Findings";
import { scoreName } from "../figures";
import { Progress } from "../Progress";
import { mistakesOf, momentAt, type Review } from "../review";
import { Accounts } from "./Accounts";
import styles from "./Report.module.css";
import { Section } from "./Section";
import { Standings } from "./Standings";

/** The whole game on one page. `scrolled` keeps the reader's place while they are at the board. */
export function Report({ review, scrolled }: { review: Review; scrolled: RefObject<number> }) {
  const { state, game } = useTable();
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, scrolled.current);
  }, [scrolled]);
  const [first] = mistakesOf(review);
  return (
    <div
      ref={scroller}
      className={styles.scroller}
      onScroll={(event) => {
        scrolled.current = event.currentTarget.scrollTop;
      }}
    >
      <div className={styles.report}>
        <div className={styles.head}>
          <Print game={game.name} />
          <div>
            <h2>{state.result?.verdict.replace(/\.$/, "") ?? "The game so far"}</h2>
            <p className="soft">
              {game.title}, {counted(review.moves, "move")}
              {state.result?.stopped && ", ended early"}
            </p>
            <Progress review={review} />
          </div>
          <LinkButton kind="solid" href={reviewLink(state.id, first?.at ?? 0)}>
            Go through it on the board
          </LinkButton>
        </div>
        <Charts review={review} />
        {review.turning_points && (
          <Section
            title="Turning points"
            note="Each large swing in a player's chance to win, whoever caused it."
          >
            <Story review={review} />
          </Section>
        )}
        <Standings review={review} />
        <Section
          title="Where it was won and lost"
          note="Choose a decision to see it on the board, or try a player's mistakes again as puzzles."
          csv="mistakes"
          whole={review.progress >= 1}
        >
          <FindingsByPlayer review={review} />
        </Section>
        <Accounts review={review} />
        <p className="soft">
          Scores and money are exact. Chances, costs and luck are a bot's estimates, and ± is their
          standard error. A decision is judged only on what its player could know, and is listed
          only if its cost stands clear of that error.
        </p>
      </div>
    </div>
  );
}

/** Both charts, under one cursor. */
function Charts({ review }: { review: Review }) {
  const { state } = useTable();
  const [, navigate] = useLocation();
  const [pointed, point] = useState<number>();
  const marked = [...review.chart, ...mistakesOf(review)].map(({ at }) => at);
  const stops = [...new Set(marked)].sort((a, b) => a - b);
  const at = pointed ?? stops.at(-1) ?? 0;
  const open = (at: number) => navigate(reviewLink(state.id, at));
  const figure = (kind: Kind, title: string) => (
    <figure>
      <figcaption>{title}</figcaption>
      <Chart {...{ review, kind, stops, at }} onScrub={point} onOpen={open} />
      <Legend {...{ review, kind, at }} />
    </figure>
  );
  return (
    <Section
      title="Move by move"
      note={
        <>
          A ? marks a costly decision.{" "}
          <Link href={reviewLink(state.id, at)}>
            See move {at}
            {review.chart.length > 0 && ` (${momentAt(review, at)?.when})`}
          </Link>
        </>
      }
      csv="chart"
      whole={review.progress >= 1}
    >
      <div className={styles.charts}>
        {figure("chances", "Chance to win, estimated")}
        {figure("scores", scoreName(review))}
      </div>
    </Section>
  );
}
