import type { Schemas } from "../../api/types";

export type Result = Schemas["GameResult"];

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export const day = (time: number) => dates.format(time * 1000);

/** A score or a loss, in a game's `unit`: "points", or the sign of its money. */
export function amount(value: number, unit: string): string {
  const isMoney = unit !== "points";
  const figure = value.toLocaleString("en", { maximumFractionDigits: isMoney ? 0 : 1 });
  return isMoney ? `${unit}${figure}` : figure;
}

export const place = (rank: number) => `${rank}${["st", "nd", "rd"][rank - 1] ?? "th"}`;

export const addressOf = ({ kind, id }: Result) => `/${kind}/${id}`;
