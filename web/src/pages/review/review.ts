import type { Schemas } from "../../api/types";

export type Review = Schemas["Review"];
export type Estimate = Schemas["Estimate"];
export type Mistake = Schemas["Mistake"] & { seat: number };
export type Swing = Schemas["Swing"] & { seat: number };

/** Everyone's, in the order of play. */
export function mistakesOf({ verdicts }: Review): Mistake[] {
  return verdicts
    .flatMap(({ mistakes }, seat) => mistakes.map((mistake) => ({ ...mistake, seat })))
    .sort((a, b) => a.at - b.at);
}

export function swingsOf({ verdicts }: Review): Swing[] {
  return verdicts.flatMap(({ swings }, seat) => swings.map((swing) => ({ ...swing, seat })));
}

/** The chart's last point up to this move. */
export const momentAt = ({ chart }: Review, at: number) =>
  chart.findLast((moment) => moment.at <= at) ?? chart[0];
