import {
  BLUE,
  BROWN,
  bar,
  type Drawing,
  GOLD,
  GREEN,
  GREY,
  INDIGO,
  INK,
  LIME,
  lined,
  oval,
  PINE,
  PINK,
  petals,
  RED,
  SKY,
  STRAW,
  WHITE,
} from "./ink";

const FAN: Drawing = [
  [BROWN, "M24 30v14", 3],
  ...lined(WHITE, oval(24, 19, 16, 14.5)),
  [RED, oval(29, 14, 5)],
  [BLUE, "M9 24q5-6 10-1t10 0 10 0c-5 14-25 14-30 1Z"],
];
const FLASK: Drawing = [
  ...lined(WHITE, "M14 6h11l-3 6c0 6 9 9 9 19 0 7-3 11-6 11H14c-3 0-6-4-6-11 0-10 9-13 9-19Z"),
  [INDIGO, "M9 27h21M9 32h21", 2],
  [RED, "M30 34h16q-1 5-5 6v2h-6v-2q-4-1-5-6Z"],
];
const robe = (colour: string, hem: number): Drawing => [
  [colour, `M18 7h12l15 5v14H33V${hem}H15V26H3V12Z`],
];
const YUKATA: Drawing = [
  ...robe(INDIGO, 44),
  [WHITE, "M19 8l7 14M29 8l-5 10", 1.8],
  [RED, bar(15, 23, 18, 6)],
  [WHITE, petals(9, 19, 1.8) + petals(39, 19, 1.8) + petals(26, 37, 1.8)],
];
const SCROLL: Drawing = [
  [PINE, bar(11, 5, 26, 38)],
  [WHITE, bar(14.5, 10, 19, 28)],
  [INK, "M21 37V12M21 21q5-5 10-4M21 28q5-3 9 1M21 17l-4-3", 1.8],
  [RED, bar(28, 33, 3, 3)],
  [BROWN, "M9 5h30M8 43h32", 3],
];

/** The emblem and colour of each family. */
export const FAMILIES: Record<string, Drawing> = {
  small_object: FAN,
  food: FLASK,
  clothing: YUKATA,
  art: SCROLL,
};
export const FAMILY_TINTS: Record<string, string> = {
  small_object: "#f8e7ad",
  food: "#fadbd0",
  clothing: "#d3e4ee",
  art: "#dde9c4",
};

export const SOUVENIRS: Record<string, Drawing> = {
  gofu: [
    ...lined(WHITE, "M16 11l8-7 8 7v33H16Z"),
    [INK, "M20 14h8M24 11v12M20 19l8 2M21 26h6", 1.6],
    [RED, bar(16, 31, 16, 3) + bar(21, 37, 6, 4)],
  ],
  hashi: [
    [BLUE, oval(17, 34, 9, 3.5)],
    [RED, "M5 39 38 5l3 3ZM10 43l32-32 3 3Z"],
    [INK, "M35 10l4-4M39 16l4-4", 3.6],
  ],
  koma: [
    [INK, "M24 6v37", 3],
    [RED, "M6 21h36C39 30 30 34 24 40 18 34 9 30 6 21Z"],
    ...lined(STRAW, oval(24, 21, 18, 6)),
    [INDIGO, oval(24, 21, 10, 3), 2],
    [INK, "M24 7v13", 3],
  ],
  uchiwa: FAN,
  washi: [
    ...lined(SKY, "M5 16l26-8 8 26-26 8Z"),
    ...lined(WHITE, "M15 8l28 3-3 29-28-3Z"),
    [PINK, petals(24, 19, 3) + petals(32, 30, 2.4)],
  ],
  yunomi: [
    [PINE, "M12 12h24v22q0 6-6 7v2H18v-2q-6-1-6-7Z"],
    [SKY, "M12 12h24v10q-3 6-6 0-3 9-7 1-5 5-11-1Z"],
    ...lined(LIME, oval(24, 12, 12, 3.5)),
  ],
  kamaboko: [
    [BROWN, bar(4, 35, 40, 5)],
    ["#d9707c", "M8 35c-2-30 34-30 32 0Z"],
    [WHITE, "M13 35c-1-22 23-22 22 0Z"],
  ],
  konpeito: [
    ["#d9707c", petals(15, 17, 5.4) + oval(15, 17, 4)],
    [GREEN, petals(33, 20, 5) + oval(33, 20, 4)],
    [GOLD, petals(21, 34, 5.4) + oval(21, 34, 4)],
    [BLUE, petals(37, 36, 3.2) + oval(37, 36, 3)],
  ],
  manju: [
    [PINE, oval(24, 36, 21, 5)],
    ...lined(STRAW, "M7 32c0-26 34-26 34 0 0 7-34 7-34 0Z"),
    [BROWN, petals(24, 22, 3)],
  ],
  daifuku: [
    [INK, oval(24, 36, 21, 5)],
    ...lined(WHITE, "M3 31c0-22 28-22 28 0 0 6-28 6-28 0Z"),
    ...lined(PINK, "M22 34c0-17 23-17 23 0 0 5-23 5-23 0Z"),
    [WHITE, oval(31, 26, 1) + oval(35, 25, 1) + oval(37, 28, 1)],
  ],
  ocha: [
    [BROWN, "M14 22C13 4 35 4 34 22", 2.2],
    [GREEN, "M12 33 2 20h5l8 6Z"],
    [GREEN, oval(24, 30, 14, 11)],
    [PINE, oval(24, 20, 8, 2.6) + oval(24, 17, 2)],
    [WHITE, petals(26, 31, 2.4)],
  ],
  sake: FLASK,
  furoshiki: [
    [PINE, "M24 18C8 18 3 41 14 42h20c11-1 6-24-10-24Z"],
    [GREEN, "M24 20C14 18 9 12 10 6c7 1 12 6 14 11 2-5 7-10 14-11 1 6-4 12-14 14Z"],
    [WHITE, "M13 33a4 4 0 1 1 5 3M27 30a4 4 0 1 1 4 6", 1.5],
  ],
  geta: [
    [INK, bar(11, 31, 5, 9) + bar(31, 31, 5, 9)],
    ...lined(STRAW, "M8 21h36l-4 10H4Z"),
    [RED, "M12 26C16 10 28 10 35 23M12 26c7-9 15-8 19 3", 2.8],
  ],
  haori: [
    ...robe(INK, 38),
    [GREY, bar(21, 7, 6, 31)],
    [WHITE, oval(12, 16, 2.3) + oval(36, 16, 2.3)],
    [GOLD, "M19 23q5 4 10 0", 1.8],
  ],
  kan_zashi: [
    [BROWN, "M5 40 28 17M9 44l21-24", 1.8],
    [GOLD, "M36 20v14M41 17v12", 1.2],
    [RED, petals(32, 14, 6) + oval(36, 35, 2) + oval(41, 30, 2)],
    [GOLD, oval(32, 14, 3)],
  ],
  sandogasa: [
    [RED, "M15 28q9 22 18 0", 1.6],
    ...lined(GOLD, "M3 29C7 8 41 8 45 29q-21 4-42 0Z"),
    [BROWN, "M24 14 13 30M24 14v17M24 14l11 16M9 21q15 4 30 0", 1],
  ],
  yukata: YUKATA,
  jubako: [
    [INK, bar(9, 12, 30, 29) + bar(7, 8, 34, 5)],
    [RED, "M9 14h30M9 23h30M9 32h30", 1.6],
    [GOLD, petals(18, 27, 2.8) + petals(31, 19, 2) + petals(30, 36, 2)],
  ],
  netsuke: [
    [RED, "M36 33q11 2 7 11", 1.8],
    ...lined(
      STRAW,
      "M17 20C13 8 18 2 21 17c2-14 9-13 3 3 18-3 21 20 6 20H15c-3-3 0-6 1-7-11-1-9-12 1-13Z",
    ),
    [INK, oval(15, 26, 1.3)],
  ],
  shikki: [
    [INK, "M6 25h36c0 8-5 12-11 14v3H17v-3C11 37 6 33 6 25Z"],
    [RED, "M8 24c1-6 6-10 11-11V9h10v4c5 1 10 5 11 11Z"],
    [GOLD, "M6 25h36M15 33q5-5 9 0t9 0", 1.5],
  ],
  shamisen: [
    [BROWN, "M18 30 42 5", 3.4],
    [INK, "M35 6l6 6M38 3l6 6", 1.6],
    [BROWN, "M3 31l13-11 12 12-12 13Z"],
    [WHITE, "M6.5 31l9.5-8 8.5 9-8.5 9.5Z"],
    [INK, "M11 37 39 8", 0.9],
  ],
  sumie: SCROLL,
  ukiyoe: [
    ...lined(WHITE, bar(5, 9, 38, 30)),
    [SKY, bar(8, 12, 32, 24)],
    [RED, "M10 36c9-4 14-11 17-19h3c2 7 5 13 10 16v3Z"],
    [PINE, "M8 36v-5q14 0 24 5Z"],
    [WHITE, "M12 17h8M15 21h6", 1.6],
  ],
};
