import { createElement, memo, type ReactNode } from "react";
import { AREAS, FLAGS, THINGS } from "./art";
import type { Tile } from "./types";

interface Placing {
  size?: number;
  /** The middle, when it is drawn inside another SVG. */
  x?: number;
  y?: number;
  colour?: string;
}

const ALIKE: Record<string, string> = {
  donations: "faith",
  tokens_and_agents: "tokens",
  completed_orders: "order",
  technologies: "gear",
};

function drawn(parts: ReactNode[] = [], { size = 16, x, y = 0, colour }: Placing) {
  const corner = x === undefined ? {} : { x: x - size / 2, y: y - size / 2 };
  return createElement(
    "svg",
    {
      ...corner,
      viewBox: "0 0 24 24",
      width: size,
      height: size,
      stroke: "var(--ink)",
      strokeWidth: 1.1,
      strokeLinejoin: "round",
      strokeLinecap: "round",
      "aria-hidden": true,
      style: { flex: "none", overflow: "visible", verticalAlign: "-0.2em", color: colour },
    },
    ...parts,
  );
}

/** The icon of a good, a reward or a piece, in a page or in a drawing. */
export const Glyph = memo(function Glyph({ kind, ...placing }: { kind: string } & Placing) {
  return drawn(THINGS[ALIKE[kind] ?? kind], placing);
});

export function AreaGlyph({ tile, ...placing }: { tile: Pick<Tile, "kind" | "gives"> } & Placing) {
  return drawn(AREAS[tile.gives ?? tile.kind], placing);
}

export function Flag({ country, ...placing }: { country: string } & Placing) {
  return drawn(FLAGS[country], placing);
}
