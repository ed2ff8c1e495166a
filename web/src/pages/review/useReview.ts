import { useEffect, useState } from "react";
import { type Refusal, refusalOf } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useTable } from "../table/table";

const POLL_MS = 1000;

/** Whether asking again may help with nothing else changed: the server is away, or starting. */
const passes = ({ status }: Refusal) => status === 0 || status >= 500;

/** Asks for the table's review, and follows it until it is whole. */
export function useReview() {
  const { calls } = useTable();
  const [attempt, setAttempt] = useState(0);
  const [known, setKnown] = useState<{ shown?: Schemas["ReviewState"]; refusal?: Refusal }>({});

  // biome-ignore lint/correctness/useExhaustiveDependencies: each attempt asks anew
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let wanted = true;
    async function follow(call: () => Promise<Schemas["ReviewState"]>) {
      try {
        const shown = await call();
        if (!wanted) return;
        setKnown({ shown });
        if (shown.failure || shown.review.progress >= 1) return;
        timer = setTimeout(follow, POLL_MS, calls.review);
      } catch (error) {
        if (!wanted) return;
        const refusal = refusalOf(error);
        if (call === calls.review && passes(refusal)) timer = setTimeout(follow, POLL_MS, call);
        else setKnown(({ shown }) => ({ shown, refusal }));
      }
    }
    follow(calls.askForReview);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [calls, attempt]);

  function askAgain() {
    setKnown({});
    setAttempt(attempt + 1);
  }
  return { ...known, askAgain };
}
