import {
  BLUE,
  BROWN,
  bar,
  type Drawing,
  GOLD,
  GREEN,
  INDIGO,
  INK,
  LIME,
  oval,
  PINE,
  PINK,
  PLUM,
  petals,
  RED,
  SKY,
  STRAW,
  WHITE,
} from "./ink";

export const SECTION = { width: 40, height: 48 };

const each = (xs: number[], path: (x: number) => string) => xs.map(path).join("");
const cedar = (x: number) => `M${x} ${30 + (x % 5)}l4 9h-2l4 10h-12l4-10h-2Z`;
const STALKS = Array.from({ length: 15 }, (_, stalk) => 3 + stalk * 8);
const CHERRIES = [52, 64, 98, 110];
const sail = (x: number) => `M${x} 17h8q2 6 0 11h-8q2-5 0-11Z`;

/** Each is one picture, `SECTION.width` wide for each of its sections. */
export const PANORAMAS: Record<string, Drawing> = {
  paddy: [
    ["#f7e3b4", bar(0, 0, 120, 48)],
    ["#f0c58f", bar(0, 0, 120, 5)],
    [RED, oval(62, 15, 7)],
    ["#8fae94", "M0 20Q16 6 34 16t36 3q26-16 50-3v14H0Z"],
    [LIME, "M0 25q40-6 70-1t50-2v26H0Z"],
    [SKY, "M0 32q30-6 58-2-20 4-26 8H0ZM64 32q30-5 56-1v7H44Z"],
    [GREEN, "M0 40q60-5 120 0v8H0Z"],
    [STRAW, "M0 39q60-4 120 0M34 39q10-8 36-10t50 0", 1.4],
    [PINE, each([6, 14, 22, 62, 71, 80, 100, 110], (x) => `M${x - 2} 32l2 4 2-4M${x} 31v5`), 0.8],
    [LIME, each(STALKS, (x) => `M${x} 48q0-6 3-7M${x} 48q-1-4-3-5M${x} 48q1-3 4-3`), 0.6],
    [
      GOLD,
      each(STALKS, (x) => oval(x + 3, 41, 0.9) + oval(x + 4.4, 41.6, 0.8) + oval(x + 5.2, 43, 0.7)),
    ],
    [WHITE, bar(92, 21, 16, 7)],
    [BROWN, "M88 22l6-9h12l6 9ZM98 23h4v5h-4Z"],
    [INDIGO, "M47 39q-1-9 6-8l1 8Z"],
    [GOLD, "M48 31l7-5 4 7Z"],
    [INK, "M16 25v10M19 25l1 5-2 5M25 11.5l4.5 1.2", 0.6],
    [WHITE, "M9 25c3-6 8-7 12-5 1 4-5 7-12 5Z"],
    [WHITE, "M20 21c4-3-1-7 2-9.5h2.5", 1.5],
    [INK, "M7 26.5l5-4 1 3Z"],
    [RED, oval(23.2, 10.7, 0.9, 0.6)],
  ],
  mountain: [
    ["#dbe6e6", bar(0, 0, 160, 48)],
    [SKY, bar(0, 0, 160, 9)],
    [BLUE, bar(0, 0, 160, 3)],
    [RED, oval(138, 15, 6)],
    ["#9a9db8", "M0 30l16-14 12 9 8-5 22 20H0ZM108 38l22-15 9 5 11-9 10 8v15Z"],
    [INDIGO, "M26 48C58 36 74 20 82 6h12c8 14 24 30 56 42Z"],
    [WHITE, "M82 6h12q4 8 11 15l-8-4-1 6-6-7-4 8-3-8-6 5 1-5-7 4q7-7 11-14Z"],
    [WHITE, "M22 27h30M38 31h26M112 27h30", 2.4],
    [PINE, "M0 40q30-3 60 2t100-6v12H0Z"],
    ["#234636", each([8, 17, 26, 131, 143, 152], cedar)],
    [BROWN, each(CHERRIES, (x) => `M${x} 48v-5l-2-2M${x} 44l2-3`), 0.8],
    [
      PINK,
      each(
        CHERRIES,
        (x) => petals(x - 2.6, 40.5, 1.7) + petals(x + 2.6, 40, 1.7) + petals(x, 37.8, 1.7),
      ),
    ],
    [INK, "M44 12l3 2 3-2M54 16l2.5 2 2.5-2", 0.9],
  ],
  sea: [
    ["#f8e6c4", bar(0, 0, 200, 48)],
    ["#f2c6a4", bar(0, 0, 200, 6)],
    [RED, oval(140, 23, 9)],
    [PLUM, "M78 26l10-8h3l12 8Z"],
    [BLUE, bar(0, 25, 200, 23)],
    [INDIGO, "M0 30C10 14 22 5 38 6c10 1 15 7 14 13-8-5-18-1-16 9s24 12 44 8q20 8 40 2t80 2v8H0Z"],
    [WHITE, "M18 12C30 0 56 4 54 22l-4-5-2 4-3-7-4 4-2-6-5 3-1-5-6 4v-4Z"],
    [SKY, "M8 38q6-16 18-20M18 42q1-12 9-18", 1.4],
    [WHITE, each([58, 90, 126, 150], (x) => `M${x} ${32 + (x % 7)}q4-3 8 0t8 0`), 1],
    [WHITE, each([66, 104], sail) + oval(58, 24, 1) + oval(52, 27, 1)],
    [INK, each([63, 101], (x) => `M${x} 29h16l-3 3h-11Z`)],
    [BROWN, "M166 48q4-18 16-20t18 2v18Z"],
    [INK, "M188 30q2-10-6-16", 1.8],
    [PINE, oval(180, 13, 10, 3) + oval(191, 19, 8, 2.6) + oval(184, 9, 6, 2.4)],
  ],
};
