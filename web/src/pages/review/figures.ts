import type { Estimate, Review, TurningPoint } from "./review";

type Unit = Pick<Review, "unit">;

export const inPoints = ({ unit }: Unit) => unit === "points";

/** What the scores are called. */
export const scoreName = (review: Unit) => (inPoints(review) ? "Score" : "Worth");

const signed = (value: number, text: string, plus = "") =>
  `${value < 0 ? "−" : value > 0 ? plus : ""}${text}`;

/** An exact score or sum of money. */
export const exactly = (review: Unit, value: number) =>
  signed(value, `${inPoints(review) ? "" : review.unit}${Math.abs(value).toLocaleString("en")}`);

/** Both parts to the same place: the value's second figure, and at the finest a tenth of a point. */
function rounded(review: Unit, { value, error }: Estimate) {
  const size = Math.abs(value);
  const finest = inPoints(review) ? -1 : 0;
  const place = error
    ? Math.max(finest, Math.floor(Math.log10(Math.max(size, error))) - 1)
    : finest;
  const spelled = (figure: number, least = 0) => {
    const steps = Math.max(least, Math.round(figure / 10 ** place));
    return exactly(review, place < 0 ? steps / 10 : steps * 10 ** place);
  };
  return { size: spelled(size), error: spelled(error, 1) };
}

/** An estimate's size in running text, which says whether it is one. */
export function amount(review: Unit, estimate: Estimate): string {
  const { size } = rounded(review, estimate);
  const noun = inPoints(review) ? ` point${size === "1" ? "" : "s"}` : "";
  return `${estimate.error ? "about" : "exactly"} ${size}${noun}`;
}

/** An estimate as a figure with its sign. */
export const gain = (review: Unit, estimate: Estimate) =>
  signed(estimate.value, rounded(review, estimate).size, "+");

export const margin = (review: Unit, estimate: Estimate) =>
  estimate.error ? `± ${rounded(review, estimate).error}` : "";

/** A chance is an estimate, so only the end of the game makes it certain. */
export function chance(share: number, certain: boolean): string {
  const percent = Math.round(100 * share);
  if (certain || (percent > 0 && percent < 100)) return `${percent}%`;
  return percent ? ">99%" : "<1%";
}

/** The chances that moved most at a turning point, in words. */
export function swing({ players }: Review, { before, after }: TurningPoint): string {
  const moved = players.flatMap((name, seat) => {
    const [from = 0, to = 0] = [before[seat], after[seat]];
    return Math.abs(to - from) < 0.1 ? [] : `${name} ${chance(from, false)} → ${chance(to, false)}`;
  });
  return moved.join(", ");
}
