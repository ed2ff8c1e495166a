import { amount } from "../figures";
import { bestMovesOf, mistakesOf, type Review } from "../review";

/** One of the two ways to go on from a decision that the review lists. */
export interface Course {
  title: string;
  moves: string[];
  words: string;
  line?: string[];
}

/** The decision listed at this move, if there is one: as it was played, and the other way. */
export function comparisonAt(review: Review, at: number | undefined) {
  const mistake = mistakesOf(review).find((each) => each.at === at);
  const best = bestMovesOf(review).find((each) => each.at === at);
  if (mistake) {
    const { played, did, played_line, better, reason, line, loss } = mistake;
    const courses: Course[] = [
      { title: "Played", moves: played, words: did, line: played_line },
      { title: `Better by ${amount(review, loss)}`, moves: better, words: reason, line },
    ];
    return { label: "A costly decision", courses };
  }
  if (!best) return undefined;
  const { obvious, instead, played, reason, line, gain } = best;
  const courses: Course[] = [
    { title: "Obvious", moves: obvious, words: instead },
    { title: `Played: better by ${amount(review, gain)}`, moves: played, words: reason, line },
  ];
  return { label: "A best move", courses };
}

export type Comparison = NonNullable<ReturnType<typeof comparisonAt>>;

/** The place of the better course, which the board points out first. */
export const BETTER = 1;
