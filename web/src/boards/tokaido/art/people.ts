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
  lined,
  oval,
  PINE,
  PINK,
  PLUM,
  petals,
  RED,
  SKIN,
  SKY,
  STRAW,
  WHITE,
} from "./ink";

/** Head and shoulders in a robe. Hair, a hat and a tool of the trade tell people apart. */
const bust = (robe: string, collar = WHITE, face = SKIN): Drawing => [
  [robe, "M6 47c0-10 6-14 14-16h8c8 2 14 6 14 16Z"],
  [face, "M20 27h8v5l-4 6-4-6Z"],
  [collar, "M19 31.5l8 11M29 31.5l-5 7", 2.2],
  [face, oval(24, 21, 8, 9.5)],
  [BROWN, oval(24, 21, 8, 9.5), 0.6],
  [INK, "M19 21.5q1.5 1 3 0M26 21.5q1.5 1 3 0", 1],
  [RED, "M22.7 26.5h2.6", 1.1],
];
const HAIR = "M15.5 22C12 6 36 6 32.5 22c-1-4-3-6-8.5-7-5.5 1-7.5 3-8.5 7Z";
const TOPKNOT: Drawing = [
  [INK, "M15.5 22q-2-8 4.5-10-1 6-4.5 10ZM32.5 22q2-8-4.5-10 1 6 4.5 10Z"],
  [INK, "M24 13V7", 3.6],
];
const COIFFURE = `M16 25C5 17 14 8 24 8s19 9 8 17c0-6-3-9-8-10-5 1-8 4-8 10Z${oval(24, 6, 5.5, 4)}`;

export const TRAVELLERS: Record<string, Drawing> = {
  chuubei: [
    [BROWN, "M3 42 42 24", 2.2],
    ...lined(STRAW, bar(36, 14, 10, 12)),
    [RED, "M41 14v12", 1.6],
    ...bust(BLUE),
    ...TOPKNOT,
    [RED, "M16 16h16M16 16l-5-4M16 16l-6 2", 2.4],
  ],
  hiroshige: [
    ...bust(INDIGO),
    [PINE, "M14.5 18c-2-13 21-13 19 0q-9.5-4-19 0Z"],
    [GOLD, "M36 45l5-21", 2.4],
    [INK, "M39 24q0-6 5-10 1 7-1 11Z"],
    [SKIN, oval(37.5, 39, 3)],
  ],
  hirotada: [
    ...bust(SKY, RED),
    [INK, "M16 17C15 8 19 1 27 1c4 3 6 10 5 16q-8-3-16 0Z"],
    [BROWN, "M40 46V16", 1.8],
    ...lined(WHITE, "M40 16l6 3-3 4 4 3-3 5-3-5 1-3-3-3Z"),
  ],
  kinko: [
    [INK, "M38 46l6-20", 3],
    [GOLD, "M38 34l7 2", 2],
    ...bust(GREY, INK),
    ...lined(GOLD, "M4 19 24 4l20 15q-20-3-40 0Z"),
    [BROWN, "M24 4 15 17M24 4l9 13", 0.9],
  ],
  mitsukuni: [
    [BROWN, "M41 47V22q0-5-4-4", 2.4],
    ...bust(PLUM, STRAW),
    ...lined(WHITE, "M18 26q6-4 12 0 0 8-6 13-6-5-6-13Z"),
    [GOLD, "M14 18c-4-13 24-13 20 0q-10-4-20 0Z"],
    [WHITE, "M18 19.3h4M26 19.3h4", 1.6],
  ],
  sasayakko: [
    [GOLD, "M8 7l12 6M40 7l-12 6M6 13l12 2", 1.6],
    ...bust(RED, WHITE, WHITE),
    [INK, COIFFURE],
    [PINK, petals(33, 13, 2.4) + petals(13, 41, 2.2) + petals(35, 42, 2.2)],
  ],
  satsuki: [
    ...bust(GREEN, STRAW),
    [INK, "M14 28C9 4 39 4 34 28h-2.5V18h-15v10Z"],
    [RED, "M24 9l-6-5v7ZM24 9l6-5v7Z"],
    [PINK, oval(19, 25, 1.6) + oval(29, 25, 1.6)],
    [STRAW, bar(11, 39, 5, 5)],
  ],
  umegae: [
    ...bust(PINK, RED),
    [INK, HAIR + oval(17, 9, 4.5)],
    [GOLD, "M37 40 27 27q10-9 21 1Z"],
    [RED, oval(37.5, 29.5, 3) + oval(6, 18, 2.6)],
    [BLUE, oval(8, 8, 2.6)],
  ],
  yoshiyasu: [
    ...bust(INK),
    [BLUE, "M2 33l16-2 4 16H11ZM46 33l-16-2-4 16h11Z"],
    [WHITE, oval(13, 37, 2) + oval(35, 37, 2)],
    ...TOPKNOT,
    [INK, "M18 13l4-10 9 4-1 6Z"],
  ],
  zen_emon: [
    ...bust(BROWN, STRAW),
    ...TOPKNOT,
    [STRAW, "M12 38v9M16 35v12", 1],
    ...lined(GOLD, oval(38, 37, 7)),
    [INK, bar(36, 35, 4, 4)],
  ],
};

const guide = (robe: string, emblem: string): Drawing => [
  [BROWN, "M36 47V2", 1.8],
  [robe, bar(36, 2, 12, 13)],
  [WHITE, emblem, 1.5],
  ...bust(robe),
  ...lined(STRAW, "M9 18C11 5 37 5 39 18q-15-4-30 0Z"),
];

export const ENCOUNTERS: Record<string, Drawing> = {
  shokunin: [
    ...bust(BROWN),
    [INK, HAIR],
    [WHITE, "M16 15.5h16", 2.6],
    [GOLD, "M37 46l3-18", 2.4],
    [INK, "M34 22l13 2-1 7-13-2Z"],
  ],
  annaibito_paddy: guide(GREEN, "M42 13V5M42 13l-3.5-6M42 13l3.5-6"),
  annaibito_mountain: guide(PLUM, "M38 12l4-7 4 7Z"),
  annaibito_sea: guide(BLUE, "M38 7q2-3 4 0t4 0M38 11q2-3 4 0t4 0"),
  samurai: [
    ...bust(RED, INK),
    [INK, "M8 28l6-11c0-12 20-12 20 0l6 11-8-2v-8H16v8Z"],
    [GOLD, "M24 16C16 14 13 8 14 1c2 6 5 9 10 10 5-1 8-4 10-10 1 7-2 13-10 15Z"],
    [GOLD, "M9 41h8M31 41h8M8 45h9M31 45h9", 1.3],
  ],
  kuge: [
    ...bust(PLUM, GOLD, WHITE),
    [INK, "M16 17c0-8 16-8 16 0ZM21 12V4q3-3 6 0v8Z"],
    [INK, "M26 8c10-8 14 0 13 12", 1.8],
    ...lined(GOLD, oval(11, 40, 5)),
    [INK, bar(9.5, 38.5, 3, 3)],
  ],
  miko: [
    [INK, "M14 36C8 2 40 2 34 36Z"],
    ...bust(WHITE, RED),
    [INK, HAIR],
    [RED, "M8 43h32l1 4H7Z"],
    [RED, "M40 42V30", 1.8],
    [GOLD, oval(40, 23, 2.3) + oval(37, 27.5, 2.3) + oval(43, 27.5, 2.3) + oval(24, 10, 3, 2)],
  ],
};
