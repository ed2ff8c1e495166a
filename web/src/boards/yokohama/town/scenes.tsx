import { createElement, memo, type ReactNode } from "react";
import type { Tile } from "../types";
import { WIDTH } from "./geometry";

// A print keeps its own colours in both themes.
const INK = "#2b2520";
const WHITE = "#fbf6e9";
const RED = "#c8482b";
const BRICK = "#b8603f";
const GOLD = "#e6b93f";
const WOOD = "#a97a48";
const SLATE = "#46586e";
const NAVY = "#2b4f86";
const STONE = "#cfc8b8";
const PINE = "#3f7248";

const solid = (d: string, fill: string) => <path d={d} fill={fill} />;
const wash = (d: string, fill: string) => <path d={d} fill={fill} stroke="none" />;
const line = (d: string, stroke = INK, width = 0.9) => (
  <path d={d} fill="none" stroke={stroke} strokeWidth={width} />
);
const disc = (cx: number, cy: number, r: number, fill: string, stroke = "none") => (
  <circle {...{ cx, cy, r, fill, stroke }} />
);
const ground = (y: number, fill: string) => wash(`M0 ${y}h146V80H0Z`, fill);
/** The same path at each of these distances to the right. */
const repeated = (xs: number[], y: number, d: string) => xs.map((x) => `M${x} ${y}${d}`).join("");
const ripples = (y: number, from: number, stroke: string) =>
  line(repeated([from, from + 38, from + 76, from + 114], y, "q4-4 8 0t8 0"), stroke, 1.2);
const cloud = (x: number, y: number) =>
  wash(`M${x} ${y}h22a3 3 0 0 1 0 6h-9a3 3 0 0 1 0 6h-22a3 3 0 0 1 0-6h9a3 3 0 0 1 0-6Z`, WHITE);

/** Each is drawn 146 wide on ground at 80, with its subject to the right of the tile's figures. */
const SCENES: Record<string, { sky: string; parts: ReactNode[] }> = {
  copper: {
    sky: "#f2c795",
    parts: [
      wash("M0 80V50l18-16 14 10 22-24 20 22v38Z", "#d9a066"),
      solid("M48 80 78 34l10 8 18-28 16 22 9-6 17 26v24Z", "#b96a35"),
      line("m106 14-3 16 6 9M78 34l2 14M131 30l-3 15"),
      ground(74, "#8a5a36"),
      solid("M92 74V60a12 12 0 0 1 24 0v14Z", INK),
      solid("M89 74V49h4v25ZM115 74V49h4v25ZM86 46h36v4H86Z", WOOD),
      solid("m124 63 3-5 4 2 4-3 5 6Z", "#f09a4a"),
      solid("M122 63h20l-3 9h-14Z", SLATE),
      disc(127, 73, 2.5, STONE, INK),
      disc(137, 73, 2.5, STONE, INK),
    ],
  },
  silk: {
    sky: "#f7d5de",
    parts: [
      wash("M0 80V56q26-22 56-6t90-4v34Z", "#eeb0c4"),
      cloud(98, 4),
      solid("M126 48V18h7v30Z", BRICK),
      solid("M70 74V44l17-12v12l17-12v12l17-12v12h21v30Z", WHITE),
      solid("m68 45 19-15v5l-15 11ZM86 45l18-15v5L90 46ZM103 45l18-15v5l-14 11Z", SLATE),
      ground(74, "#c9829b"),
      solid(repeated([75, 101, 127], 53, "h9v23l-4.5-3-4.5 3Z"), "#d9527e"),
      solid(repeated([88, 114], 53, "h9v20l-4.5-3-4.5 3Z"), GOLD),
      line("M71 53h70", INK, 1.6),
    ],
  },
  tea: {
    sky: "#e2eec0",
    parts: [
      solid("M62 50 96 16h14l36 34Z", "#8fa9c4"),
      solid("m86 26 10-10h14l11 11-8-2-4 5-6-6-6 6-3-5Z", WHITE),
      wash("M0 80V44q40-14 76 0t70-2v38Z", "#9cc468"),
      solid("M-2 82V60q44-18 82-4t68-4v30Z", "#6faa4e"),
      solid("M-2 82V72q50-16 88-3t62-3v16Z", PINE),
      line(repeated([66, 84, 102, 120, 134], 64, "q3-5 6 0"), "#d6eaa8", 1.3),
      solid("M106 72q1-14 7-14t7 14Z", NAVY),
      solid("m103 58 10-7 10 7Z", GOLD),
      solid("M121 62h8l-1 9h-6Z", WOOD),
    ],
  },
  fish: {
    sky: "#cfeaf0",
    parts: [
      disc(88, 36, 11, "#f3a683"),
      ground(44, "#5fb0cf"),
      ripples(52, 4, WHITE),
      solid("M108 24h22l3 27h-25Z", WHITE),
      line("M108 20v36M115 24l1 27M123 24l2 27"),
      solid("M92 52q22 6 50-2l-7 12h-36Z", WOOD),
      wash("M0 80V68q12-10 24 0t24 0 24 0 25 0 25 0 24 0v12Z", "#2f7fae"),
      solid("M66 68q8-16 23-9l6-5-1 12-5-3q-10 11-23 5Z", "#f08a6c"),
      disc(72, 65, 1.1, INK),
      ripples(76, 12, WHITE),
    ],
  },
  yen: {
    sky: "#f6e39c",
    parts: [
      wash("M0 80V52h12V44h16v10h14V40h18v40Z", "#e2c56a"),
      solid("M92 34a14 14 0 0 1 28 0ZM105 14h2v6h-2Z", "#5f9c86"),
      solid("M74 72V44h64v28Z", "#a79d88"),
      solid("m70 45 36-15 36 15Z", WHITE),
      solid(repeated([75, 88, 118, 131], 47, "h6v25h-6Z"), WHITE),
      solid("M100 72V58a6 6 0 0 1 12 0v14Z", INK),
      disc(106, 39, 4.2, GOLD, INK),
      ground(76, "#b8962f"),
      solid("M70 72h72v5H70Z", STONE),
    ],
  },
  port: {
    sky: "#bcd2ee",
    parts: [
      cloud(34, 26),
      ground(58, NAVY),
      line("M88 14v44M124 18v40M66 54l22-40 36 4 20 36"),
      solid("M78 22h20q3 6 0 12H78q3-6 0-12ZM76 37h24q3 7 0 14H76q3-7 0-14Z", WHITE),
      solid("M115 25h18q3 5 0 10h-18q3-5 0-10ZM113 38h22q3 6 0 13h-22q3-7 0-13Z", WHITE),
      solid("M104 40h6v16h-6Z", RED),
      solid("M66 54h78l-9 16H76Z", "#33302e"),
      line("M71 59h68", GOLD, 1.4),
      solid("M98 68a9 9 0 0 1 18 0Z", RED),
      ripples(74, 6, "#bcd2ee"),
    ],
  },
  lab: {
    sky: "#bfe6d9",
    parts: [
      wash("M0 80V58q30-14 62-2t84-4v28Z", "#8cc9b6"),
      line("M70 74V34M64 38h12M65 43h10M0 30q34 16 70 8"),
      solid("M79 74V46h40v28Z", BRICK),
      solid("m76 47 8-12h30l8 12Z", SLATE),
      solid(repeated([84, 96, 108], 66, "v-9a3.5 3.5 0 0 1 7 0v9Z"), "#ffe9a3"),
      ground(74, "#4d9482"),
      solid("M125 34h8v17l10 20q1 4-3 4h-22q-4 0-3-4l10-20Z", WHITE),
      solid("M120 61h18l5 10q1 4-3 4h-22q-4 0-3-4Z", "#2fa39a"),
      disc(127, 68, 1.8, WHITE),
      disc(133, 65, 1.2, WHITE),
    ],
  },
  agency: {
    sky: "#e9d9bd",
    parts: [
      wash("M0 80V54l8-8h18l8 8v-4l8-8h16l8 8v30Z", "#cdb48c"),
      solid("M74 74V46h66v28ZM84 40V30h46v10Z", WOOD),
      solid("M68 48q8-2 12-10h54q4 8 12 10ZM78 31q7-2 10-9h38q3 7 10 9Z", SLATE),
      solid(repeated([78, 90, 102, 114, 126], 49, "h10v10h-10Z"), NAVY),
      ground(74, "#94744a"),
      solid("M80 78q0-12 6-12t6 12ZM120 78q0-12 6-12t6 12Z", RED),
      solid("M100 78q0-12 6-12t6 12Z", PINE),
      ...[86, 106, 126].map((x) => disc(x, 63.5, 3.6, WHITE, INK)),
    ],
  },
  chinatown: {
    sky: "#f5b9a0",
    parts: [
      wash("M0 80V58q8 0 12-8h16q4 8 12 8 6 0 9-10h14v32Z", "#e08a6c"),
      line("M0 26q34 16 76 14"),
      ...[14, 34, 54].map((x, at) => disc(x, 36 + 3.4 * at, 4, RED, INK)),
      ground(74, "#a3422c"),
      solid(repeated([76, 91, 118, 133], 46, "h5v30h-5Z"), RED),
      solid("M91 34h32v16H91Z", RED),
      solid("M98 38h18v8H98Z", GOLD),
      solid("M68 46q7 2 11-5h14v9H72ZM146 46q-7 2-11-5h-14v9h21Z", "#3e8a72"),
      solid("M80 27q9 3 15-7h24q6 10 15 7l-5 8H85Z", "#3e8a72"),
      ...[86, 107, 128].map((x) => disc(x, 57, 3.2, GOLD, INK)),
    ],
  },
  church: {
    sky: "#dcd2f0",
    parts: [
      wash("M0 80V62q50-16 90-4t56-2v24Z", "#b5a5d9"),
      solid("M98 74V54h42v20Z", WHITE),
      solid("m96 55 4-13h36l7 13Z", "#7d5aa0"),
      solid("M80 74V40h20v34Z", WHITE),
      solid("m77 41 13-19 13 19Z", "#7d5aa0"),
      line("M90 22V11M86 15h8", INK, 1.6),
      disc(90, 49, 3.8, GOLD, INK),
      solid("M86 74V63a4 4 0 0 1 8 0v11Z", WOOD),
      solid(repeated([106, 117, 128], 69, "v-7l3-4 3 4v7Z"), "#6fa8d8"),
      ground(74, "#8672b5"),
      solid("M66 75q-3-14 5-28 8 14 5 28Z", PINE),
    ],
  },
  customs: {
    sky: "#d5d9d8",
    parts: [
      ground(60, "#8fa3ad"),
      solid("M84 72V46h58v26Z", "#e9dcc0"),
      solid("m81 47 6-9h52l6 9Z", SLATE),
      solid("M105 72V30h16v42Z", "#e9dcc0"),
      solid("M103 31q0-13 10-15 10 2 10 15Z", "#5f9c86"),
      disc(113, 39, 4, WHITE, INK),
      solid(repeated([89, 97, 125, 133], 53, "h4v10h-4Z"), NAVY),
      solid("M109 72V60a4 4 0 0 1 8 0v12Z", INK),
      ground(72, "#66757d"),
      solid("M66 77V65h13v12ZM80 77V67h12v10ZM72 65V54h12v11Z", "#8e62a8"),
      line("m66 65 13 12M80 67l12 10M72 54l12 11", WHITE),
    ],
  },
  canal: {
    sky: "#d3e8e4",
    parts: [
      wash("M0 80V44q30-12 60-4t86-2v42Z", "#a9cbb4"),
      ground(54, "#6db3c4"),
      line("M34 50v22M56 42v26M90 42v26M112 50v22", INK, 2.4),
      solid("M4 64q69-52 138 0h-16q-53-36-106 0Z", RED),
      line("M8 53q65-48 130 0M8 53v9M38 36v10M73 29v9M108 36v10M138 53v9", RED, 1.8),
      solid("M58 70q15 4 30 0l-4 6H62Z", WOOD),
      ripples(77, 2, WHITE),
    ],
  },
};

/** An area's picture, standing on `height`. Where that is large, the sky is taller. */
export const Scene = memo(function Scene({ tile, height }: { tile: Tile; height: number }) {
  const { sky, parts } = SCENES[tile.gives ?? tile.kind] ?? { sky: WHITE, parts: [] };
  return createElement(
    "svg",
    {
      width: WIDTH,
      height,
      viewBox: `0 ${80 - height} ${WIDTH} ${height}`,
      stroke: INK,
      strokeWidth: 0.9,
      strokeLinejoin: "round",
      strokeLinecap: "round",
      "aria-hidden": true,
    },
    wash(`M0 ${80 - height}h146V80H0Z`, sky),
    ...parts,
  );
});
