import type { Schemas } from "../../api/types";

export type RailCharter = Schemas["RailCharter"];
export type RailChoices = Schemas["RailChoices"];
export type RailComponents = Schemas["RailComponents"];
export type RailCorporation = Schemas["RailCorporation"];
export type RailDividendChoice = Schemas["RailDividendChoice"];
export type RailEdit = Schemas["RailEdit"];
export type RailEmergency = Schemas["RailEmergency"];
export type RailFace = Schemas["RailFace"];
export type RailHex = Schemas["RailHex"];
export type RailHexState = Schemas["RailHexState"];
export type RailLay = Schemas["RailLay"];
export type RailPlainChoice = Schemas["RailPlainChoice"];
export type RailPlayer = Schemas["RailPlayer"];
export type RailPowerChoice = Schemas["RailPowerChoice"];
export type RailPrice = Schemas["RailPrice"];
export type RailPrivate = Schemas["RailPrivate"];
export type RailPrivateChoice = Schemas["RailPrivateChoice"];
export type RailPrivateState = Schemas["RailPrivateState"];
export type RailRoute = Schemas["RailRoute"];
export type RailRunAnswer = Schemas["RailRunAnswer"];
export type RailRunChoice = Schemas["RailRunChoice"];
export type RailRunShown = Schemas["RailRunShown"];
export type RailSaleChoice = Schemas["RailSaleChoice"];
export type RailShareChoice = Schemas["RailShareChoice"];
export type RailSlot = Schemas["RailSlot"];
export type RailStop = Schemas["RailStop"];
export type RailTile = Schemas["RailTile"];
export type RailTileAnswer = Schemas["RailTileAnswer"];
export type RailTrackChoice = Schemas["RailTrackChoice"];
export type RailTrainChoice = Schemas["RailTrainChoice"];
export type RailView = Schemas["RailView"];

export type RailColour = RailFace["colour"];
export type RailZone = Schemas["RailZoneKey"]["zone"];
export type RailChoice = Pick<RailPlainChoice, "move" | "forbidden">;

/** What most parts of the board are drawn from. */
export interface Table {
  components: RailComponents;
  view: RailView;
  choices: RailChoices | null;
  changed: string[];
}
