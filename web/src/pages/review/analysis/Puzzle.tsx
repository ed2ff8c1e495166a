import { useLoaded } from "../../../api/hooks";
import { Button, LinkButton } from "../../../ui/controls/Button";
import { reviewLink } from "../../table/links";
import { PromptLine } from "../../table/prompt/PromptLine";
import { useTable } from "../../table/table";
import { amount } from "../figures";
import { type Mistake, mistakesOf, puzzleLink, type Review } from "../review";
import styles from "./Commentary.module.css";
import type { Line } from "./useLine";

/** The search's verdict on the moves tried, once they make a whole decision. */
export function useAttempt(line: Line | undefined) {
  const { calls } = useTable();
  const key = line?.moves.length ? `attempt ${line.key}` : null;
  const { data, refusal } = useLoaded(key, async () => ({
    key,
    verdict: line ? await calls.tryAgain(line.at, line.moves) : null,
  }));
  const answered = key !== null && data?.key === key;
  const pending = key !== null && !answered && !refusal;
  return { verdict: answered ? data.verdict : null, refusal: key ? refusal : undefined, pending };
}

interface Props {
  review: Review;
  mistake: Mistake;
  line: Line;
  attempt: ReturnType<typeof useAttempt>;
  onRetry: () => void;
}

/** A mistake as a puzzle: its player looks for a better move, on the board. */
export function Puzzle({ review, mistake, line, attempt, onRetry }: Props) {
  const { state } = useTable();
  const { verdict, refusal, pending } = attempt;
  const own = mistakesOf(review).filter(({ seat }) => seat === mistake.seat);
  const place = own.findIndex(({ at }) => at === mistake.at);
  const next = own[place + 1];
  const solved = verdict?.outcome === "solved";
  const short = verdict ? amount(review, verdict.shortfall) : "";
  const words = {
    solved: `Yes, that is as good as the review's choice. ${mistake.reason}`,
    improved: `That is better than in the game, but ${short} short of the best.`,
    no_better: `That is no better than in the game: it is ${short} short of the best.`,
    repeated: "That is what was played in the game.",
  };
  const asked = `In the game: ${mistake.did} That cost ${amount(review, mistake.loss)}. Find a better move.`;
  const before = `Puzzle ${place + 1} of ${own.length} · ${mistake.when}`;
  return (
    <>
      <PromptLine tone="aside" seat={line.plan.to_move} text={line.plan.prompt} before={before} />
      <section className={styles.puzzle} data-outcome={verdict?.outcome} aria-label="The puzzle">
        <p role="status">
          {refusal?.message ?? (verdict ? words[verdict.outcome] : pending ? "Judging…" : asked)}
        </p>
        {line.moves.length > 0 && !solved && <Button onClick={onRetry}>Start again</Button>}
        <LinkButton kind="quiet" href={reviewLink(state.id, mistake.at)}>
          Show the answer
        </LinkButton>
        <LinkButton
          kind={solved ? "solid" : "quiet"}
          href={next ? puzzleLink(state.id, next) : reviewLink(state.id)}
        >
          {next ? "Next puzzle" : "Finish"}
        </LinkButton>
      </section>
    </>
  );
}
