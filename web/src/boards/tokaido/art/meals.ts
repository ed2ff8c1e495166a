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
  lined,
  oval,
  PINK,
  RED,
  SKY,
  STRAW,
  WHITE,
} from "./ink";

const bowl = (colour: string): Drawing => [
  [colour, "M5 24h38c0 8-5 13-12 15v3H17v-3C10 37 5 32 5 24Z"],
  [WHITE, "M10 30h28", 1.2],
];
const plate = (colour: string): Drawing => [[colour, oval(24, 33, 22, 9)]];
const RICE = lined(WHITE, "M8 24c2-12 30-12 32 0Z");
const BOARD: Drawing = [[BROWN, bar(3, 33, 42, 4) + bar(9, 37, 5, 4) + bar(34, 37, 5, 4)]];

export const MEALS: Record<string, Drawing> = {
  dango: [
    [BROWN, "M6 43 42 6", 2],
    ...lined(LIME, oval(16, 33, 6.5)),
    ...lined(WHITE, oval(25, 24, 6.5)),
    ...lined(PINK, oval(34, 15, 6.5)),
  ],
  misoshiru: [
    ...bowl(RED),
    [INK, oval(24, 24, 19, 5)],
    [GOLD, oval(24, 24, 16.5, 3.5)],
    [WHITE, bar(16, 22, 4, 3) + bar(27, 23, 4, 3)],
    [BLUE, "M19 16c-3-4 3-6 0-10M29 16c-3-4 3-6 0-10", 1.6],
  ],
  nigirimeshi: [
    [GREEN, "M2 38c12-7 32-7 44 0-12 6-32 6-44 0Z"],
    ...lined(WHITE, "M20 10q4-5 8 0l12 21q2 7-5 7H13q-7 0-5-7Z"),
    [INK, bar(18, 26, 12, 12)],
    [RED, oval(24, 19, 2.4)],
  ],
  soba: [
    [INK, bar(5, 30, 38, 10)],
    [RED, bar(5, 29, 38, 3)],
    ["#b39b78", "M8 29c2-17 30-17 32 0Z"],
    [BROWN, "M13 28c3-11 19-11 22 0M18 28c2-6 10-6 12 0M16 20l9 8", 1.2],
    [RED, "M14 13 44 6M15 16l30-5", 1.6],
  ],
  sushi: [
    ...BOARD,
    ...lined(WHITE, "M6 25h17v5q0 3-3 3H9q-3 0-3-3Z"),
    [RED, "M3 27c1-10 21-10 22 0-6-2-16-2-22 0Z"],
    [INK, "M27 17h17v13c0 4-17 4-17 0Z"],
    ...lined(WHITE, oval(35.5, 17, 8, 4.5)),
    [GREEN, oval(35.5, 17, 3.2, 2)],
  ],
  tempura: [
    ...plate(INDIGO),
    [RED, "M30 15l1-11 5 6 8-1-8 10Z"],
    ...lined(GOLD, "M8 33q-2-5 4-7 1-5 6-5 2-5 7-4 5-5 9-1t-1 8q-1 5-6 6-2 5-8 4-6 4-11-1Z"),
    [WHITE, oval(17, 28, 1) + oval(23, 24, 1) + oval(29, 20, 1)],
    [LIME, oval(36, 33, 5, 3)],
  ],
  tofu: [
    ...plate(BLUE),
    ...lined(WHITE, "M11 18l14-5 13 5v13l-13 6-14-6Z"),
    [INK, "M11 18l14 5 13-5M25 23v14", 1],
    [GREEN, oval(22, 17, 2.4, 1.5) + oval(27, 18, 2.4, 1.5)],
  ],
  yakitori: [
    [GOLD, "M4 36 32 5M16 44 44 13", 1.8],
    [BROWN, oval(13, 26, 5) + oval(26, 12, 5) + oval(25, 34, 5) + oval(38, 20, 5)],
    [GREEN, "M17 16l5 5M29 24l5 5", 5],
    [INK, "M11 24l4 4M24 10l4 4M23 32l4 4M36 18l4 4", 1.2],
  ],
  donburi: [
    ...RICE,
    [GOLD, "M12 21c2-10 20-11 23 0-7 3-16 3-23 0Z"],
    [BROWN, "M17 19l4-4M23 20l4-5", 3],
    [GREEN, oval(30, 16, 2.5, 1.6)],
    ...bowl(INDIGO),
  ],
  fugu: [
    [INDIGO, "M35 24l11-8v17Z"],
    [INK, "M20 9V5M12 12 10 8M29 11l2-4M12 37l-2 4M21 40v4M30 37l2 4", 1.5],
    ...lined(WHITE, oval(21, 24.5, 16, 15)),
    [BLUE, "M5 24c0-19 32-19 32 0-9 3-23 3-32 0Z"],
    [WHITE, oval(13, 20, 3) + oval(23, 15, 1.3) + oval(29, 19, 1.3)],
    [INK, oval(12.5, 20, 1.5)],
    [GOLD, "M21 27l8-3v8Z"],
  ],
  sashimi: [
    ...plate(INK),
    [GREEN, "M26 30c-2-12 6-19 17-18 2 11-4 19-17 18Z"],
    ...lined(RED, "M6 32l6-15 8 2-5 16Z"),
    ...lined(PINK, "M15 34l6-15 8 2-5 16Z"),
    ...lined(RED, "M24 35l6-14 8 3-5 13Z"),
  ],
  tai_meshi: [
    ...RICE,
    [RED, "M6 17C13 7 27 8 34 15l9-6-2 8 2 7-9-5c-8 6-21 6-28-2Z"],
    [PINK, "M17 13q3 4 0 8M23 13q3 4 0 8", 1.3],
    [WHITE, oval(12, 16, 1.4)],
    ...bowl(BROWN),
  ],
  udon: [
    [INK, "M12 9l33-4M12 12l33-2", 1.6],
    [STRAW, oval(24, 24, 18, 4.5)],
    [BROWN, "M20 24V9q2-3 4 0v15M28 24V9", 4],
    [WHITE, "M20 24V9q2-3 4 0v15M28 24V9", 2.4],
    [PINK, oval(35, 22, 4, 2.6)],
    ...bowl(BLUE),
    [SKY, "M15 35h18", 1.2],
  ],
  unagi: [
    [INK, bar(4, 14, 40, 26)],
    [RED, bar(5.5, 15.5, 37, 19)],
    [WHITE, bar(8, 18, 32, 14)],
    [BROWN, "M12 21.5h24M12 28.5h24", 5.5],
    [INK, "M16 19l-2 5M23 19l-2 5M30 19l-2 5M19 26l-2 5M26 26l-2 5M33 26l-2 5", 1],
    [GREEN, oval(36, 21, 3, 2)],
  ],
};
