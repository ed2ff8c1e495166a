/** Flat-topped hexes, 100 units from centre to corner. Sides run clockwise from 0, the south. */

import type { Point } from "../../../ui/board/camera";

const RADIUS = 100;
export const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
export const CENTRE: Point = { x: 0, y: 0 };

export function polar(degrees: number, distance: number, from = CENTRE): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: from.x + distance * Math.cos(angle), y: from.y + distance * Math.sin(angle) };
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const bearing = (from: Point, to: Point) =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
export const spelled = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
export const moved = (to: Point) => `translate(${spelled(to)})`;

export const sideAngle = (side: number) => 90 + 60 * side;
export const sidePoint = (side: number, reach = APOTHEM) => polar(sideAngle(side), reach);

export const hexCentre = (hex: { column: number; row: number }): Point => ({
  x: hex.column * RADIUS * 1.5,
  y: hex.row * APOTHEM,
});

export const hexOutline = (radius = RADIUS) =>
  `M${[0, 1, 2, 3, 4, 5].map((corner) => spelled(polar(60 * corner, radius))).join("L")}Z`;

/** A piece of track. `t` runs from 0 at its start to 1 at its end. */
export interface Curve {
  at: (t: number) => Point;
  /** SVG path data from the start as far as `t`. */
  path: (t?: number) => string;
}

export function line(from: Point, to: Point): Curve {
  const at = (t: number) => ({ x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t });
  return { at, path: (t = 1) => `M${spelled(from)}L${spelled(at(t))}` };
}

/** The arc that meets both sides squarely, so that track flows from tile to tile. */
export function curve(from: number, to: number): Curve {
  const turn = ((to - from + 9) % 6) - 3;
  if (turn === -3) return line(sidePoint(from), sidePoint(to));
  const sharp = Math.abs(turn) === 1;
  const radius = sharp ? RADIUS / 2 : RADIUS * 1.5;
  const pivot = polar(sideAngle(from) + 30 * turn, sharp ? RADIUS : 2 * APOTHEM);
  const start = bearing(pivot, sidePoint(from));
  const sweep = -Math.sign(turn) * (sharp ? 120 : 60);
  const at = (t: number) => polar(start + sweep * t, radius, pivot);
  const flag = sweep > 0 ? 1 : 0;
  return {
    at,
    path: (t = 1) => `M${spelled(at(0))}A${radius} ${radius} 0 0 ${flag} ${spelled(at(t))}`,
  };
}

/** The box around a map's hexes, with a margin. */
export function mapBounds(hexes: { column: number; row: number }[]) {
  const centres = hexes.map(hexCentre);
  const margin = 12;
  const x = Math.min(...centres.map((centre) => centre.x)) - RADIUS - margin;
  const y = Math.min(...centres.map((centre) => centre.y)) - APOTHEM - margin;
  const width = Math.max(...centres.map((centre) => centre.x)) + RADIUS + margin - x;
  const height = Math.max(...centres.map((centre) => centre.y)) + APOTHEM + margin - y;
  return { x, y, width, height };
}
