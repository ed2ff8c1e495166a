import { useRef, useState } from "react";
import { useLoaded } from "../../api/hooks";
import { useTable } from "../table/table";

const POLL_MS = 1000;

/** Asks for the table's review, and follows it until it is whole. */
export function useReview() {
  const { calls } = useTable();
  const [attempt, setAttempt] = useState(0);
  const begun = useRef(-1);
  async function load() {
    const shown = await (begun.current === attempt ? calls.review() : calls.askForReview());
    begun.current = attempt;
    return { shown, attempt };
  }
  const { data, refusal } = useLoaded(
    attempt,
    load,
    ({ shown }) => !shown.failure && shown.review.progress < 1 && POLL_MS,
  );
  const shown = data?.attempt === attempt ? data.shown : undefined;
  return {
    shown,
    // The table's own banner tells of an outage, and what has come so far stays in sight.
    refusal: shown && refusal?.isOutage ? undefined : refusal,
    askAgain: () => setAttempt(attempt + 1),
  };
}
