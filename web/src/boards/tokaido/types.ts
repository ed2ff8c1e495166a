import type { components } from "../../api/schema";
import type { BoardProps } from "../board";

type Schemas = components["schemas"];
export type Components = Schemas["TokaidoComponents"];
export type View = Schemas["TokaidoView"];
export type Player = Schemas["TokaidoPlayer"];
export type Space = Schemas["TokaidoSpace"];
export type Pick = Schemas["TokaidoPick"];
export type Props = BoardProps<Components, View, Schemas["TokaidoChoices"]>;

export const nameOf = (view: View, seat: number) =>
  view.players[seat]?.name ?? "The neutral traveller";

/** The seat for a colour and a crest: the neutral traveller has none. */
export const crestOf = (view: View, seat: number) => (seat < view.players.length ? seat : null);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Cards with keys that tell like cards apart. */
export function keyed<Card>(cards: Card[]): [key: string, card: Card][] {
  return cards.map((card, place) => [`${card}-${place}`, card]);
}
