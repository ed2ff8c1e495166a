/**
 * Hexes of 100 units from centre to corner. Sides run clockwise from 0, the south. A pointed hex is
 * a flat one turned by half a side: its `tilt` is 0.5, which is added to each side's number.
 */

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

interface Grid {
  pointed: boolean;
}
interface Place {
  column: number;
  row: number;
}

export const tiltOf = ({ pointed }: Grid) => (pointed ? 0.5 : 0);

export const hexCentre = ({ pointed }: Grid, { column, row }: Place): Point =>
  pointed
    ? { x: column * APOTHEM, y: row * RADIUS * 1.5 }
    : { x: column * RADIUS * 1.5, y: row * APOTHEM };

export const hexOutline = (tilt: number, radius = RADIUS) =>
  `M${[0, 1, 2, 3, 4, 5].map((corner) => spelled(polar(60 * (corner + tilt), radius))).join("L")}Z`;

/** One side of a hex, from corner to corner. */
export const edge = (side: number) =>
  line(polar(sideAngle(side) - 30, RADIUS), polar(sideAngle(side) + 30, RADIUS));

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

/** Track between two opposite sides that swings out around a city at the centre. */
export function bypass(from: number, to: number): Curve {
  const straight = line(sidePoint(from), sidePoint(to));
  const at = (t: number) =>
    polar(sideAngle(Math.min(from, to)) + 90, 52 * Math.sin(Math.PI * t) ** 2, straight.at(t));
  const path = (t = 1) =>
    `M${Array.from({ length: 33 }, (_, step) => spelled(at((t * step) / 32))).join("L")}`;
  return { at, path };
}

/** The box around a map's hexes, or some of them, with a margin. */
export function mapBounds(map: Grid & { hexes: Place[] }, hexes = map.hexes) {
  const centres = hexes.map((hex) => hexCentre(map, hex));
  const margin = 12;
  const [across, down] = map.pointed ? [APOTHEM, RADIUS] : [RADIUS, APOTHEM];
  const x = Math.min(...centres.map((centre) => centre.x)) - across - margin;
  const y = Math.min(...centres.map((centre) => centre.y)) - down - margin;
  const width = Math.max(...centres.map((centre) => centre.x)) + across + margin - x;
  const height = Math.max(...centres.map((centre) => centre.y)) + down + margin - y;
  return { x, y, width, height };
}
