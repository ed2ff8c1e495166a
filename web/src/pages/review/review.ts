import type { Schemas } from "../../api/types";
import { reviewLink } from "../table/links";

export type Review = Schemas["Review"];
export type Estimate = Schemas["Estimate"];
export type Mistake = Schemas["Mistake"] & { seat: number };
export type Swing = Schemas["Swing"] & { seat: number };
export type BestMove = Schemas["BestMove"] & { seat: number };
export type TurningPoint = Schemas["TurningPoint"];

/** Everyone's, in the order of play. */
export function mistakesOf({ verdicts }: Review): Mistake[] {
  return verdicts
    .flatMap(({ mistakes }, seat) => mistakes.map((mistake) => ({ ...mistake, seat })))
    .sort((a, b) => a.at - b.at);
}

export function bestMovesOf({ verdicts }: Review): BestMove[] {
  return verdicts.flatMap(({ best_moves = [] }, seat) => best_moves.map((m) => ({ ...m, seat })));
}

/** The address of a mistake as a puzzle, which does not show the better move. */
export const puzzleLink = (id: string, { at }: { at: number }) => `${reviewLink(id, at)}&puzzle`;

export function swingsOf({ verdicts }: Review): Swing[] {
  return verdicts.flatMap(({ swings }, seat) => swings.map((swing) => ({ ...swing, seat })));
}

/** The chart's last point up to this move. */
export const momentAt = ({ chart }: Review, at: number) =>
  chart.findLast((moment) => moment.at <= at) ?? chart[0];
