import type { Box, Point } from "../../../ui/board/camera";

/** A tile's size, and the distance from one to the next. */
export const TILE = { width: 146, height: 128 };
export const PITCH = { x: 152, y: 134 };
export const MARGIN = 6;
const WIDEST_ROW = 6;

/** The height on a tile at which pieces stand and presidents walk. */
export const STREET = 83;

/** The top left corner of each tile: widest row first, each set half a tile in. */
export function corners(rows: number[], layout: string[]): Map<string, Point> {
  const places = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, at) => ({ x: (at + row / 2) * PITCH.x, y: row * PITCH.y })),
  );
  return new Map(layout.map((id, place) => [id, places[place] ?? { x: 0, y: 0 }]));
}

export function around(points: Point[]): Box {
  const x = Math.min(...points.map((point) => point.x)) - MARGIN;
  const y = Math.min(...points.map((point) => point.y)) - MARGIN;
  return {
    x,
    y,
    width: Math.max(...points.map((point) => point.x)) + TILE.width + MARGIN - x,
    height: Math.max(...points.map((point) => point.y)) + TILE.height + MARGIN - y,
  };
}

export function townBox(rows: number[]): Box {
  const far = { x: ((rows[0] ?? 1) - 1) * PITCH.x, y: (rows.length - 1) * PITCH.y };
  return around([{ x: 0, y: 0 }, far]);
}

/** The middle of a seat's own stretch of the street. */
export const stand = (seat: number, seats: number) => 3 + ((TILE.width - 6) * (seat + 0.5)) / seats;

/** The town with room beside it for the small boards: as wide as the largest town, at any size. */
export function tableBox(rows: number[]): Box {
  const box = townBox(rows);
  const spare = (WIDEST_ROW - (rows[0] ?? 0)) * PITCH.x;
  return { ...box, x: box.x - spare / 2, width: box.width + spare };
}

/** Four firms fit the street only if their pieces are a little smaller. */
export const crowding = (seats: number) => (seats > 3 ? 0.87 : 1);
