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

/** Each kind of space differs in outline, not only in colour. */
export const SPACES: Record<string, Drawing> = {
  paddy: [
    [SKY, oval(24, 39, 16, 4)],
    [PINE, "M24 39V15M22 39C21 29 17 22 9 20M26 39c1-8 5-13 13-14", 2.2],
    [GREEN, "M21 39c-2-6-6-9-12-9 4 3 7 6 9 9ZM27 39c2-4 5-7 11-7-3 2-6 4-8 7Z"],
    [PINE, "M24 16c0-8 7-11 12-4", 1.6],
    [GOLD, oval(27, 8, 2.4, 3) + oval(32, 8, 2.4, 3) + oval(36, 12, 2.4, 3) + oval(37, 18, 2.4, 3)],
    [
      GOLD,
      oval(21, 13, 2.3, 3) + oval(28, 15, 2.3, 3) + oval(15, 18, 2.3, 3) + oval(10, 17, 2.3, 3),
    ],
  ],
  mountain: [
    [RED, oval(35, 13, 5)],
    [INDIGO, "M3 37c9-6 14-16 17-26h8c3 10 8 20 17 26Z"],
    ...lined(WHITE, "M20 11h8c1 4 3 9 5 13l-5-3-2 5-3-5-4 4-1-4-3 2c2-4 4-8 5-12Z"),
    [WHITE, "M9 33h13M27 36h9", 2.4],
  ],
  sea: [
    [
      INDIGO,
      "M5 36C7 20 15 9 27 9c7 0 12 4 12 10-3-3-10-3-12 3-2 7 6 12 16 10-3 7-10 11-19 11-8 0-15-3-19-7Z",
    ],
    [BLUE, "M12 35c1-9 5-16 11-19M19 38c-1-5 0-10 2-14", 2],
    ...lined(WHITE, "M15 15c3-5 8-7 13-7 7 0 13 5 12 13l-3-3-1 4-3-5-3 3-1-5-4 3v-5l-4 3v-3Z"),
    [BLUE, oval(40, 26, 1.5) + oval(35, 27, 1.2)],
  ],
  farm: [
    ...lined(WHITE, bar(10, 25, 22, 12)),
    [BROWN, "M4 27 14 11h14l10 16Z"],
    [INK, bar(12, 8.5, 18, 3.5) + bar(15, 29, 6, 8)],
    [STRAW, "M16 15l-4 9M21 15v9M26 15l3 8", 1.2],
    ...lined(GOLD, oval(34, 33, 8.5)),
    [INK, bar(31.6, 30.6, 4.8, 4.8)],
  ],
  hot_spring: [
    [GREY, oval(24, 34, 19, 8.5)],
    [SKY, oval(24, 33, 14.5, 5)],
    [INK, oval(9, 37, 4.5, 3.2) + oval(18, 41, 5, 3) + oval(37, 38, 5, 3.3)],
    [RED, "M15 29c-5-6 5-9 0-16M24 30c-6-8 6-13 0-23M33 29c-5-6 5-9 0-16", 3],
  ],
  temple: [
    [RED, "M13 15h4.5l-1 26h-5ZM30.5 15H35l1.5 26h-5Z"],
    [RED, bar(8, 21, 32, 3.5) + bar(22, 15, 4, 7) + bar(8, 13, 32, 3.5)],
    [INK, `M3 7c12 4 30 4 42 0l-2 6c-12 2-26 2-38 0Z${bar(10.5, 38, 7, 4)}${bar(30.5, 38, 7, 4)}`],
  ],
  village: [
    ...lined(STRAW, bar(10, 19, 28, 21)),
    [INK, "M3 20c4-2 7-6 9-11h24c2 5 5 9 9 11Z"],
    [PLUM, bar(10, 20, 8.6, 12) + bar(19.7, 20, 8.6, 12) + bar(29.4, 20, 8.6, 12)],
    [WHITE, oval(24, 26, 2.6) + oval(14.3, 26, 1.4) + oval(33.7, 26, 1.4)],
    [BROWN, bar(8, 37, 32, 4)],
  ],
  encounter: [
    [INDIGO, "M5 40c0-11 3-17 10-17s8 7 8 17Z"],
    [RED, "M25 40c0-10 1-17 8-17s10 6 10 17Z"],
    [SKIN, oval(15, 19, 5) + oval(33, 18, 5)],
    ...lined(GOLD, "M4 18 14 8l11 8Z"),
    [INK, `M27.5 17a5.7 5.7 0 1 1 11 3c-1-4-6-5-11-3Z${oval(37, 10, 3)}`],
    [WHITE, "M8 33h13M27 33h13", 2.2],
  ],
  inn: [
    ...lined(WHITE, bar(13, 13, 22, 11) + bar(8, 27, 32, 14)),
    [INDIGO, "M7 15c4-2 7-5 8-9h18c1 4 4 7 8 9ZM1 30c4-2 7-4 9-8h28c2 4 5 6 9 8Z"],
    [GOLD, bar(17, 16.5, 5, 4) + bar(26, 16.5, 5, 4)],
    [BROWN, bar(19, 31, 10, 10)],
    [RED, oval(13, 34.5, 2.7, 3.6) + oval(35, 34.5, 2.7, 3.6)],
  ],
};

/** The tint behind each kind of space. */
export const TINTS: Record<string, string> = {
  paddy: "#e2edc2",
  mountain: "#e3e0ec",
  sea: "#cfe4ee",
  farm: "#f8e7ad",
  hot_spring: "#fdf6ea",
  temple: "#fadfc6",
  village: "#ecd9e4",
  encounter: "#fbe3df",
  inn: "#fbeecb",
  cherry_tree: "#e6efd8",
  gaming_room: "#f8e7ad",
  bathhouse: "#fdf6ea",
  legendary_object: "#f6dfa4",
  amulet: "#fadfc6",
  calligraphy: "#e4e2d8",
};

export const TOKENS: Record<string, Drawing> = {
  coin: [
    [BROWN, oval(24, 24, 21)],
    [GOLD, oval(24, 24, 18)],
    [INK, bar(18, 18, 12, 12)],
  ],
  point: [
    ["#d9707c", petals(24, 25, 12.5)],
    [PINK, petals(24, 25, 7)],
    [WHITE, oval(24, 25, 4)],
  ],
};
