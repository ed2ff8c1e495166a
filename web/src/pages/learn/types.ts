import type { ComponentType } from "react";
import type { Schemas } from "../../api/types";

export type Guide = Schemas["Guide"];
export type GuideNode = Schemas["GuideNode"];

/** What the Markdown says of a figure, such as `rows="4 3 2 1"`. */
export type FigureProps = Record<string, string | undefined>;

/** A game's drawings, as its guide's Markdown names them. */
export interface Art {
  Icon: ComponentType<{ name: string }>;
  figures: Record<string, ComponentType<FigureProps>>;
  /** Loads the pieces and positions that its figures show. */
  example?: (game: string) => Promise<Schemas["Walkthrough"]>;
}

/** What every part of an open guide is drawn with. */
export interface Read {
  guide: Guide;
  art: Art;
  example?: Schemas["Walkthrough"];
}
