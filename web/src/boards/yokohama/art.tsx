import type { ReactNode } from "react";

// The block colours of the print. Outlines are ink, so that they hold in both themes.
const RED = "#c8482b";
const COPPER = "#d07a3c";
const GOLD = "#e6b93f";
const GREEN = "#5c9a4a";
const BLUE = "#4f8fc4";
const NAVY = "#2b4f86";
const PINK = "#eeb0c4";
const WOOD = "#b48a55";
const PLUM = "#8e62a8";
const STONE = "#a9a79e";
const WHITE = "#fbf6e9";
const DARK = "#26211c";

const shape = (d: string, fill: string) => <path d={d} fill={fill} />;
const line = (d: string, stroke = DARK, width = 1.2) => (
  <path d={d} fill="none" stroke={stroke} strokeWidth={width} />
);
const disc = (cx: number, cy: number, r: number, fill: string) => (
  <circle {...{ cx, cy, r, fill }} />
);

/** Goods, rewards and pieces, each on a square of 24. A piece takes the colour of its text. */
export const THINGS: Record<string, ReactNode[]> = {
  points: [shape("m12 2 3 6.6 7.2.8-5.4 4.9 1.5 7.1L12 17.8l-6.3 3.6 1.5-7.1L1.8 9.4 9 8.6Z", RED)],
  yen: [
    disc(12, 12, 10, GOLD),
    line("m8 6.5 4 5.5 4-5.5M12 12v6M8.5 12.5h7M8.5 15.2h7", DARK, 1.6),
  ],
  copper: [shape("M1.5 18 5 9l13-3 4.5 7-5 5Z", COPPER), line("M5 9l9 1.5L18 6M14 10.5l3.5 7.5")],
  silk: [
    shape("M6.5 5h11v14h-11Z", PINK),
    line("m6.5 9.5 11-2M6.5 13l11-2M6.5 16.5l11-2", "#a8476b"),
    shape("M4 2h16v3H4ZM4 19h16v3H4Z", WOOD),
  ],
  tea: [
    shape("M4 20C2 9 9 3 21 3c0 12-6 19-17 17Z", GREEN),
    line("M2.5 21.5 16 8M9 15v-4.5M9 15h5"),
  ],
  fish: [
    shape("M1.5 12C6 4 13 5 17 10.5L22.5 6v12L17 13.5C13 19 6 20 1.5 12Z", BLUE),
    line("M9 8.5q2 3.5 0 7M5.8 11v.4", DARK, 1.4),
  ],
  imports: [
    shape("M3 7.5 12 3l9 4.5v9.5l-9 4.5L3 17Z", PLUM),
    line("M3 7.5 12 12l9-4.5M12 12v9.5M7.5 5.2l9 4.6v4", WHITE),
  ],
  goods: [
    shape("M12 12V2A10 10 0 0 0 2 12Z", COPPER),
    shape("M12 12h10A10 10 0 0 0 12 2Z", PINK),
    shape("M12 12H2a10 10 0 0 0 10 10Z", GREEN),
    shape("M12 12v10a10 10 0 0 0 10-10Z", BLUE),
  ],
  warehouse: [
    shape("M4 10h16v11H4Z", WHITE),
    shape("M1.5 10 6 3h12l4.5 7Z", NAVY),
    line("M12 19v-6.5M9 15l3-3 3 3", DARK, 1.6),
  ],
  moves: [shape("M2 19C2 10 7 7 14 7V2.5L22.5 10 14 17.5V13c-5 0-9 1-12 6Z", "#4aa6a0")],
  trades: [shape("M3 6h11V2l7 6-7 6v-4H3Z", RED), shape("M21 14H10v-4l-7 6 7 6v-4h11Z", GOLD)],
  agents: [
    shape("M4 22c0-9 16-9 16 0Z", NAVY),
    disc(12, 11, 4.2, WHITE),
    shape("M5 8.5h14L16 7c0-7-8-7-8 0Z", NAVY),
    line("m12 16-1 3 1 2 1-2Z", WHITE),
  ],
  gear: [
    shape(
      "M10 2h4l.6 3 2 1.2 2.9-1 2 3.5-2.3 2v2.5l2.3 2-2 3.5-2.9-1-2 1.2-.6 3h-4l-.6-3-2-1.2-2.9 1-2-3.5 2.3-2v-2.5l-2.3-2 2-3.5 2.9 1 2-1.2Z",
      STONE,
    ),
    disc(12, 12, 3, WHITE),
  ],
  faith: [shape("M10 2h4v5.5h5.5v4H14V22h-4V11.5H4.5v-4H10Z", GOLD)],
  order: [shape("M5 2h14v20H5Z", WHITE), line("M8 6.5h8M8 10h8M8 13.5h3"), disc(15, 17, 2.3, RED)],
  tokens: [disc(12, 12, 10, WHITE), line("M15.5 7H10l-.6 4.3c7.5-2 7.5 8-.9 5", DARK, 1.8)],
  production: [shape("M1.5 20 9 5l4.5 8L16 9l6.5 11Z", GREEN)],
  commercial: [shape("M3 4h18v16h-5v-7h-1.5v7h-5v-7H8v7H3Z", NAVY), line("M1.5 4h21", WOOD, 2.4)],
  station: [
    shape("M2 9h12V4h7v13H2Z", RED),
    shape("M4 3.5h4L7.5 9h-3Z", DARK),
    shape("M16 6.5h3v4h-3Z", WHITE),
    disc(7, 18.5, 3, STONE),
    disc(17, 18, 3.5, STONE),
  ],
  assistants: [shape("M3 21V8l5-5h13v13l-5 5Z", "currentColor"), line("M3 8h13v13M16 8l5-5")],
  president: [
    shape("M4 23c0-12 16-12 16 0Z", "currentColor"),
    disc(12, 11, 4, WHITE),
    shape("M5.5 8.5v-2H8L7.5.8h9L16 6.5h2.5v2Z", "currentColor"),
  ],
  shops: [
    shape("M4.5 11h15v10h-15Z", "currentColor"),
    shape("M2 11 5 4h14l3 7Z", WHITE),
    line("M8 11l1.5-7M16 11l-1.5-7M12 11V4"),
  ],
  houses: [
    shape("M4 13h16v9H4ZM7 6h10v5H7Z", "currentColor"),
    shape("M1 14l5-4h12l5 4ZM4 6.5 12 1.5l8 5Z", "currentColor"),
    shape("M10 17h4v5h-4Z", WHITE),
  ],
};

/** The areas, by the good that they give or else by their kind. */
export const AREAS: Record<string, ReactNode[]> = {
  copper: [
    shape("M.8 21 9 4l4 6 3-3 7.2 14Z", COPPER),
    shape("M8 21v-5a4 4 0 0 1 8 0v5Z", DARK),
    line("M7 21v-8.5h10V21", WHITE, 1.4),
  ],
  silk: [
    shape("M2 21V11l5.5-4v4L13 7v4h4V3h4v18Z", PINK),
    line("M6 14.5v3M10 14.5v3M14 14.5v3M18 14.5v3", DARK, 1.8),
  ],
  tea: [
    shape("M1 22c1-10 21-10 22 0Z", GREEN),
    line("M6 22c1-5 11-5 12 0", WHITE),
    shape("M12 13C6 13 4 9 4 5c5 0 8 3 8 8Zm0 0c0-7 3-11 9-11 0 6-3 10-9 11Z", "#8fc46a"),
  ],
  fish: [
    shape("M1.5 9C6 2 13 3 17 7.5L22.5 3.5v11L17 10.5C13 15 6 16 1.5 9Z", BLUE),
    line("M8.5 6q2 3 0 6M5.5 8v.4"),
    line("M1 19.5q2.75-3 5.5 0t5.5 0 5.5 0 5.5 0", BLUE, 2),
  ],
  yen: [
    shape("M4 9h3v10H4ZM10.5 9h3v10h-3ZM17 9h3v10h-3Z", WHITE),
    shape("M1.5 9 12 2l10.5 7ZM2 19h20v3H2Z", GOLD),
  ],
  port: [shape("M1 16h22l-4 6H5Z", NAVY), shape("M11 2v12H3ZM13 1c6 3 8 8 8 13h-8Z", WHITE)],
  lab: [
    shape("M9 2h6v7l6.5 11q.5 2-2 2h-15q-2.5 0-2-2L9 9Z", WHITE),
    shape("M6 14h12l3.5 6q.5 2-2 2h-15q-2.5 0-2-2Z", "#4aa6a0"),
    line("M10 18v.2M14 17v.2", WHITE, 2),
  ],
  agency: [
    shape("M11 19c0-11 12-11 12 0Z", NAVY),
    disc(17, 6.5, 3.5, WHITE),
    shape("M1 22c0-12 14-12 14 0Z", WOOD),
    disc(8, 9, 4, WHITE),
  ],
  chinatown: [
    shape("M5 10h3v12H5ZM16 10h3v12h-3ZM5 11h14v3H5Z", RED),
    shape("M1 6q3 2 6-3h10q3 5 6 3l-2 4H3Z", GOLD),
  ],
  church: [
    shape("M4 22v-8l5-3V9l3-3.5L15 9v2l5 3v8Z", WHITE),
    shape("M10 22v-5a2 2 0 0 1 4 0v5Z", PLUM),
    line("M12 5.5V.8M10 2.5h4", "var(--ink)", 1.4),
  ],
  customs: [
    line("M12 3v17M4 6h16M5 6l-3.5 8M5 6l3.5 8M19 6l-3.5 8M19 6l3.5 8", "var(--ink)", 1.3),
    shape("M1 14h8a4 3.5 0 0 1-8 0ZM15 14h8a4 3.5 0 0 1-8 0ZM7 22q5-5 10 0Z", PLUM),
  ],
  canal: [
    line("M1 20.5q2.75-3 5.5 0t5.5 0 5.5 0 5.5 0", BLUE, 2),
    shape("M1 16v-5q11-12 22 0v5h-5q-6-9-12 0Z", RED),
  ],
};

const field = (d: string, fill: string) => <path d={d} fill={fill} stroke="none" />;
const EDGE = line("M1 4h22v16H1Z", "var(--ink)", 0.8);

export const FLAGS: Record<string, ReactNode[]> = {
  gb: [
    field("M1 4h22v16H1Z", NAVY),
    line("m2.2 5 19.6 14M21.8 5 2.2 19", WHITE, 2),
    field("M9 4h6v5h8v6h-8v5H9v-5H1V9h8Z", WHITE),
    field("M10.4 4h3.2v6.4H23v3.2h-9.4V20h-3.2v-6.4H1v-3.2h9.4Z", RED),
    EDGE,
  ],
  us: [
    field("M1 4h22v16H1Z", WHITE),
    field("M1 4h22v2.3H1ZM1 8.6h22v2.3H1ZM1 13.1h22v2.3H1ZM1 17.7h22V20H1Z", RED),
    field("M1 4h11v9.1H1Z", NAVY),
    line("M4 7h0M9 7h0M6.5 8.7h0M4 10.5h0M9 10.5h0", WHITE, 1.4),
    EDGE,
  ],
  fr: [
    field("M1 4h22v16H1Z", WHITE),
    field("M1 4h7.3v16H1Z", NAVY),
    field("M15.7 4H23v16h-7.3Z", RED),
    EDGE,
  ],
  de: [
    field("M1 4h22v16H1Z", RED),
    field("M1 4h22v5.3H1Z", DARK),
    field("M1 14.7h22V20H1Z", GOLD),
    EDGE,
  ],
  nl: [
    field("M1 4h22v16H1Z", WHITE),
    field("M1 4h22v5.3H1Z", RED),
    field("M1 14.7h22V20H1Z", NAVY),
    EDGE,
  ],
};
