import type { Schemas } from "../../api/types";

export type Components = Schemas["YokohamaComponents"];
export type View = Schemas["YokohamaView"];
export type Choices = Schemas["YokohamaChoices"];
export type Choice = Schemas["YokohamaChoice"];
export type Player = Schemas["YokohamaPlayer"];
export type Tile = Schemas["YokohamaTile"];
export type Order = Schemas["YokohamaOrder"];
export type Technology = Schemas["YokohamaTechnology"];
export type Counts = Record<string, number>;

/** What every part of the board is drawn from. */
export interface Scene {
  components: Components;
  view: View;
}
