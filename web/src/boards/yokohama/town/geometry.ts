import type { Box, Point } from "../../../ui/board/camera";

export const WIDTH = 146;
/** The streets between the tiles. */
export const STREET = 10;
export const MARGIN = STREET;
export const USUAL_HEIGHT = 138;
const TALLEST = 268;
const WIDEST_ROW = 6;

/** The top left corner of each tile: widest row first, each set half a tile in. */
export function corners(rows: number[], layout: string[], height: number): Map<string, Point> {
  const places = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, at) => ({
      x: (at + row / 2) * (WIDTH + STREET),
      y: row * (height + STREET),
    })),
  );
  return new Map(layout.map((id, place) => [id, places[place] ?? { x: 0, y: 0 }]));
}

export function around(points: Point[], height: number): Box {
  const x = Math.min(...points.map((point) => point.x)) - MARGIN;
  const y = Math.min(...points.map((point) => point.y)) - MARGIN;
  return {
    x,
    y,
    width: Math.max(...points.map((point) => point.x)) + WIDTH + MARGIN - x,
    height: Math.max(...points.map((point) => point.y)) + height + MARGIN - y,
  };
}

export function townBox(rows: number[], height = USUAL_HEIGHT): Box {
  const last = {
    x: ((rows[0] ?? 1) - 1) * (WIDTH + STREET),
    y: (rows.length - 1) * (height + STREET),
  };
  return around([{ x: 0, y: 0 }, last], height);
}

/** The town with room beside it for the small boards: as wide as the largest town, at any size. */
export function tableBox(rows: number[], height: number): Box {
  const box = townBox(rows, height);
  const spare = (WIDEST_ROW - (rows[0] ?? 0)) * (WIDTH + STREET);
  return { ...box, x: box.x - spare / 2, width: box.width + spare };
}

/** The height of tile with which a drawing of this width fills a window. */
export function fillingHeight(
  rows: number[],
  width: number,
  window: Pick<Box, "width" | "height">,
) {
  const spare = (width * window.height) / (window.width || 1) - STREET;
  const height = Math.floor((spare / rows.length - STREET) / 4) * 4;
  return Math.min(TALLEST, Math.max(USUAL_HEIGHT, height));
}

/** How much a tile's print is enlarged, so that it stays 11 pixels high at this scale. */
export const printFor = (scale: number) =>
  [1, 1.2, 1.5, 1.8].find((print) => 12.5 * print * scale >= 11) ?? 2.2;

/** A tile from top to bottom: its scene, its row of plots, and the forecourt where pieces stand. */
export function bands(height: number, print: number) {
  const pieces = Math.min(print, height / 128, 1.8);
  const forecourt = height - 29 * pieces;
  return { height, print, pieces, plots: forecourt - 26 * Math.min(pieces, 1.2), forecourt };
}

export type Bands = ReturnType<typeof bands>;

export const CUBE = 15;
export const CUBES_IN_A_ROW = 3;
const PRESIDENT = 22;
const APART = 5;

/** Where each firm's president and cubes stand in a forecourt, and how large they can be. */
export function forecourtPlaces(assistants: number[], presidents: boolean[], size: number) {
  let taken = 0;
  const firms = assistants.map((count, seat) => {
    const start = taken + (presidents[seat] ? PRESIDENT : 0);
    const end = start + CUBE * Math.min(count, CUBES_IN_A_ROW);
    const place = { president: taken + PRESIDENT / 2, cubes: start };
    if (end > taken) taken = end + APART;
    return place;
  });
  const scale = Math.min(size, (WIDTH - 6) / Math.max(1, taken - APART));
  const left = (WIDTH - scale * (taken - APART)) / 2;
  const places = firms.map(({ president, cubes }) => ({
    president: left + scale * president,
    cubes: left + scale * cubes,
  }));
  return { scale, places };
}
