import { createContext, useContext, useEffect, useEffectEvent, useState } from "react";
import type { BoardProps } from "../board";
import type { RailChoice, RailPrice } from "./types";

type Acts = Pick<
  BoardProps<unknown, unknown, unknown>,
  "play" | "explain" | "ask" | "suggested" | "outOfTurn"
>;

/** What the table lets the board do, for the many small controls that need it. */
export const ActsContext = createContext<Acts | null>(null);

export type Choosable = RailChoice & { warning?: string | null; range?: RailPrice | null };

export function useActs() {
  const acts = useContext(ActsContext);
  if (!acts) throw new Error("A control of the 18xx board is used outside of the board.");
  const { play, explain, suggested } = acts;
  return {
    ...acts,
    /** Plays the choice, or says what forbids it. */
    choose({ move, forbidden, warning }: Choosable) {
      if (move) play(move, warning);
      else if (forbidden) explain(forbidden);
    },
    isSuggested: ({ move, range }: Pick<Choosable, "move" | "range">) =>
      suggested.some((text) => text === move || (range && text.startsWith(range.stem))),
  };
}

export interface Question {
  name: string;
  body: object;
}

/** The answer to a question about this position. While it is awaited, `last` is the one before. */
export function useAnswer<Answer>(position: string, question: Question | null) {
  const { ask } = useActs();
  const [attempt, setAttempt] = useState(0);
  const key = question && JSON.stringify([position, question, attempt]);
  const [got, setGot] = useState<{ position: string; key: string; answer?: Answer }>();
  const [failure, setFailure] = useState<{ key: string; text: string }>();
  const send = useEffectEvent((key: string, current: () => boolean) => {
    if (!question) return;
    ask<Answer>(question.name, question.body).then(
      (answer) => current() && setGot({ position, key, answer }),
      (error: Error) => current() && setFailure({ key, text: error.message }),
    );
  });
  useEffect(() => {
    let current = true;
    if (key) send(key, () => current);
    return () => {
      current = false;
    };
  }, [key]);
  return {
    answer: got?.key === key ? got?.answer : undefined,
    last: got?.position === position ? got.answer : undefined,
    failure: failure?.key === key ? failure?.text : undefined,
    retry: () => setAttempt(attempt + 1),
  };
}
