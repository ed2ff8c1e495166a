import type { Schemas } from "../../api/types";
import type { BoardProps } from "../board";

export type Components = Schemas["TokaidoComponents"];
export type View = Schemas["TokaidoView"];
export type Player = Schemas["TokaidoPlayer"];
export type Space = Schemas["TokaidoSpace"];
export type Pick = Schemas["TokaidoPick"];
export type Walk = Schemas["TokaidoWalk"];
export type Props = BoardProps<Components, View, Schemas["TokaidoChoices"]>;

export const nameOf = (view: View, seat: number) =>
  view.players[seat]?.name ?? "The neutral traveller";

/** The seat for a colour and a crest: the neutral traveller has none. */
export const crestOf = (view: View, seat: number) => (seat < view.players.length ? seat : null);
