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
  SKY,
  STRAW,
  WHITE,
} from "./ink";

/** A brocade pouch on its cord. Its colour and its sign tell the amulets apart. */
const pouch = (cloth: string, ...sign: Drawing): Drawing => [
  [RED, "M24 11C13 0 22 0 24 8c2-8 11-8 0 3", 1.5],
  [cloth, "M18 9h12l8 8v27q0 2-2 2H12q-2 0-2-2V17Z"],
  [WHITE, "M19 14q5 3 10 0", 1.6],
  ...sign,
];

/** A hanging scroll, with a brush drawing on it. */
const scroll = (mount: string, ...drawing: Drawing): Drawing => [
  [mount, bar(8, 4, 32, 40)],
  [WHITE, bar(11, 8, 26, 32)],
  [INK, "M6 4h36M5 44h38", 2.6],
  ...drawing,
];

const sword = (grip: string): Drawing => [
  ...lined(WHITE, "M15 30Q32 18 44 3q1 5-2 9Q32 25 18 34Z"),
  [grip, "M15 33 5 42", 5],
  [WHITE, "M11 34l2 3M8 37l2 3", 1],
  [GOLD, "M12 27l8 10", 3],
];

const BLADE: Drawing = [[SKY, "M20 30Q33 20 41 9", 1]];

/** The choices that Crossroads adds. An amulet and a calligraphy are also their cards' backs. */
export const CHOICES: Record<string, Drawing> = {
  cherry_tree: [
    [BROWN, "M24 44V30l-8-9M24 31l9-10M24 30V16", 3.4],
    [PINK, oval(13, 20, 10, 8) + oval(35, 20, 10, 8) + oval(24, 12, 12, 9)],
    [WHITE, petals(13, 20, 2.4) + petals(25, 10, 2.4) + petals(35, 21, 2.4)],
    ["#d9707c", petals(21, 19, 1.7) + oval(10, 35, 1.8, 1.2) + oval(37, 37, 1.8, 1.2)],
    [GREEN, "M13 45q11-5 22 0Z"],
  ],
  gaming_room: [
    [BROWN, "M22 31 26 7q9-4 18 0l3 24Z"],
    [STRAW, "M26 14h18M25 22h20", 1.4],
    ...lined(WHITE, "M4 24 24 19l5 20-20 5Z"),
    [INK, oval(10.5, 27.5, 2) + oval(22.5, 35.5, 2)],
    [RED, oval(16.5, 31.5, 2.4)],
  ],
  bathhouse: [
    [BLUE, "M15 20c-4-5 4-7 0-13M24 19c-4-6 4-9 0-16M33 20c-4-5 4-7 0-13", 2.4],
    [BROWN, "M6 26h36l-3 18H9Z"],
    [SKY, oval(24, 26, 18, 4.5)],
    [BROWN, oval(24, 26, 18, 4.5), 1.6],
    [STRAW, "M16 32v11M24 32v11M32 32v11", 0.9],
    [INK, "M8 35q16 4 32 0M9 41q15 4 30 0", 1.6],
  ],
  legendary_object: [
    [GOLD, "M24 2v6M10 6l4 5M38 6l-4 5", 2],
    [INK, bar(6, 25, 36, 17)],
    [RED, "M4 25c0-8 4-11 9-11h22c5 0 9 3 9 11Z"],
    [GOLD, bar(12, 14, 3, 28) + bar(33, 14, 3, 28) + oval(24, 27, 4.5)],
    [INK, bar(23, 25, 2, 4)],
  ],
  amulet: pouch(RED, [GOLD, bar(19, 20, 10, 21)], [INK, "M22 24h4M24 24v13M22 30h4", 1.2]),
  calligraphy: [
    ...lined(WHITE, bar(6, 7, 29, 36)),
    [INK, "M12 17h16M20 12c0 12-3 18-9 24M20 21q3 10 9 14", 2.6],
    [GOLD, "M45 4 37 29", 3],
    [INK, "M34.5 28l5 1.5q0 7-7 11-1-7 2-12.5Z"],
  ],
};

export const CARDS: Record<string, Drawing> = {
  devotion: pouch(RED, [WHITE, "M14 23q10 2 20 0M16 28h16M19 24l-1 16M29 24l1 16", 2.4]),
  fortune: pouch(GOLD, ...lined(WHITE, bar(16, 23, 16, 16)), [
    INK,
    oval(20, 27, 1.6) + oval(28, 27, 1.6) + oval(20, 35, 1.6) + oval(28, 35, 1.6),
  ]),
  friendship: pouch(PLUM, [WHITE, oval(20, 31, 6), 2.2], [GOLD, oval(28, 31, 6), 2.2]),
  health: pouch(
    GREEN,
    [WHITE, oval(24, 26, 4) + oval(24, 36, 7, 6.5)],
    [RED, "M20 30h8M24 22v-2", 1.8],
  ),
  hospitality: pouch(
    BROWN,
    [WHITE, "M14 31h20q-1 7-6 8v2h-8v-2q-5-1-6-8Z"],
    [STRAW, "M20 28q-2-3 0-6M27 28q-2-3 0-6", 1.8],
  ),
  vitality: pouch(INDIGO, [WHITE, "M16 23l7 8-7 8", 2.8], [GOLD, "M25 23l7 8-7 8", 2.8]),

  contemplation: scroll(
    INDIGO,
    [RED, oval(31, 15, 3.5)],
    [INK, "M12 34q6-6 9-15h4q3 9 11 15Z"],
    [WHITE, "M21 20h4l2 6-4-2-4 2Z"],
  ),
  fasting: scroll(
    GREY,
    [INK, "M14 24h20q-1 8-7 9v3h-6v-3q-6-1-7-9Z", 2],
    [RED, "M14 16l20-3M14 19h20", 1.5],
  ),
  foresight: scroll(GOLD, ...lined(GOLD, oval(21, 19, 7)), ...lined(GOLD, oval(27, 29, 7)), [
    INK,
    bar(19, 17, 4, 4) + bar(25, 27, 4, 4),
  ]),
  nostalgia: scroll(
    PLUM,
    [PLUM, "M24 34 12 21q12-13 24 0Z"],
    [WHITE, "M24 34l-6-17M24 34V15M24 34l6-17", 0.9],
    [INK, "M24 33v4", 2],
  ),
  patience: scroll(
    PINE,
    [GREY, "M13 35h17q4 0 4-9M34 26l-2-5M34 26l2-5", 2.2],
    [BROWN, oval(21, 26, 8)],
    [WHITE, "M21 26q3-1 2 2c-3 4-8-1-5-5s9-1 8 4", 1.1],
  ),
  perfection: scroll(RED, [INK, "M29 16a9.5 9.5 0 1 0 4 7", 3.4], [RED, bar(31, 35, 4, 4)]),

  shodo: [
    [INK, "M5 30l22-3 3 15-22 3Z"],
    [GREY, "M10 33l14-2 1 7-14 2Z"],
    [GOLD, "M43 4 29 24", 3.4],
    [INK, "M27 22l5 3q-3 7-11 9 1-7 6-12Z"],
    [RED, bar(36, 30, 6, 13)],
  ],
  emaki: [
    ...lined(WHITE, bar(8, 14, 32, 20)),
    [INDIGO, "M12 30l7-11 5 7 3-4 7 8Z"],
    [RED, oval(32, 19, 2.4)],
    [PINE, bar(3, 11, 7, 26) + bar(38, 11, 7, 26)],
    [GOLD, "M6.5 8v3M6.5 37v3M41.5 8v3M41.5 37v3", 3],
  ],
  buppatsu: [
    [SKY, oval(24, 16, 12)],
    [GOLD, `${oval(24, 16, 6, 7)}${oval(24, 8, 3)}M9 39q2-6 7-7c0-12 16-12 16 0q5 1 7 7Z`],
    [BROWN, "M21 17h2M25 17h2M20 26l7 7M19 35h10", 1],
    [PINK, "M6 38q5 9 12 7h12q7 2 12-7-6 0-9 3-4-4-9 0-5-4-9 0-3-3-9-3Z"],
  ],
  ema: [
    [RED, "M24 14C14 2 34 2 24 14", 1.8],
    ...lined(STRAW, "M6 20 24 11l18 9v21H6Z"),
    [BROWN, "M3 21 24 10l21 11", 3],
    [INK, "M15 37v-8h13l3-7 5 4-4 1-1 10h-2v-5H18v5Z"],
    [INK, "M15 29q-4 0-4 5", 1.4],
  ],
  murasame: [
    [BLUE, "M13 5l-3 7M22 4l-3 7M14 16l-3 7M38 28l-3 7M31 35l-3 7M43 36l-3 7", 1.8],
    ...sword(INDIGO),
    ...BLADE,
  ],
  masamune: [[GOLD, "M14 4a11 11 0 1 0 12 12A10 10 0 0 1 14 4Z"], ...sword(RED), ...BLADE],
};
