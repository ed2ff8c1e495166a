import type { RailComponents, RailHex, RailView } from "./types";

export const money = ({ currency }: Pick<RailComponents, "currency">, amount: number) =>
  `${amount < 0 ? "−" : ""}${currency}${Math.abs(amount).toLocaleString("en")}`;

export const percent = (shares: number) => `${shares * 10}%`;

export const hexName = (hex: RailHex) => (hex.name ? `${hex.name} (${hex.id})` : hex.id);

export const playerName = (view: Pick<RailView, "players">, seat: number) =>
  view.players[seat]?.name ?? "";

/** The component that a view names. They come from one server, so it is always there. */
export function byId<Thing extends { id: string }>(things: Thing[], id: string): Thing {
  const thing = things.find((other) => other.id === id);
  if (!thing) throw new Error(`The view names ${id}, which the components lack.`);
  return thing;
}
