/** Where a chart draws, in pixels. */
export interface Scale {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** From a move to its place, and back. */
  x: (at: number) => number;
  at: (x: number) => number;
  /** Whether it is a mere strip, with no room for axes. */
  slim: boolean;
}

export const pathOf = (points: number[][]) => points.map((point) => point.join()).join(" ");

export const nearest = (moves: number[], at: number) =>
  moves.toSorted((a, b) => Math.abs(a - at) - Math.abs(b - at))[0];
