/** Where a tile's track, stops and lettering go, worked out from its data alone. */

import type { Point } from "../../../ui/board/camera";
import type { RailFace, RailStop } from "../types";
import {
  APOTHEM,
  bearing,
  CENTRE,
  type Curve,
  curve,
  distance,
  line,
  polar,
  sidePoint,
} from "./geometry";

export const SLOT = 25;
export const VALUE = 17;
const SPIKE = 30;

export interface PlacedStop {
  stop: RailStop;
  at: Point;
  /** The direction of the track through it, in degrees; null where there is no one direction. */
  heading: number | null;
  slots: Point[];
  /** Path data from each side, as the tile lies, to the stop. */
  arms: Map<number, string>;
  value: Point | null;
}

export interface Layout {
  track: string[];
  /** Whether two pieces of plain track share a side. */
  junction: boolean;
  stops: PlacedStop[];
  name: Point | null;
  label: Point | null;
  mountain: Point | null;
  badge: Point | null;
  id: Point | null;
}

/** What the map prints on a hex besides its face. */
export interface Lettering {
  /** Null for a hex that goes by its id. */
  name?: string | null;
  mountain?: boolean;
  badge?: boolean;
}

interface Blot extends Point {
  radius: number;
}

const LAID_OUT = new WeakMap<RailFace, Map<string, Layout>>();

/** Kept once worked out: finding room for the lettering is slow, and a move changes one hex. */
export function layOut(face: RailFace, rotation: number, lettering: Lettering = {}): Layout {
  const known = LAID_OUT.get(face) ?? new Map<string, Layout>();
  const key = JSON.stringify([rotation, lettering]);
  const layout = known.get(key) ?? arrange(face, rotation, lettering);
  LAID_OUT.set(face, known.set(key, layout));
  return layout;
}

function arrange(face: RailFace, rotation: number, lettering: Lettering): Layout {
  const turned = (sides: number[]) => sides.map((side) => (side + rotation) % 6);
  const plain = face.track.map(turned).map(([from = 0, to = 0]) => curve(from, to));
  const blots = plain.flatMap(trail);
  const stops: PlacedStop[] = [];
  const shares = spread(face.stops.map((stop) => turned(stop.sides)));
  face.stops.forEach((stop, index) => {
    stops.push(placeStop(stop, turned(stop.sides), shares[index] ?? null, blots));
  });

  const place = (spots: Point[], radius: number, width = 0) => claim(blots, spots, radius, width);
  const offboard = face.stops.some((stop) => stop.kind === "offboard");
  const nameSpots = offboard
    ? [-34, 36, -60, 60]
    : [-56, 58, -44, 46, -66, 68, ...(blots.length ? [] : [0])];
  const short = (lettering.name?.length ?? 0) < 7;
  const name = lettering.name
    ? place(
        [0, -22, 22]
          .flatMap((x) => nameSpots.map((y) => ({ x, y })))
          .filter(({ x }) => x === 0 || short),
        11,
        Math.min(lettering.name.length * 10, 125),
      )
    : null;
  for (const placed of stops) {
    if (!placed.stop.value) continue;
    const near = [...RIM, ...ring(placed.at, placed.slots.length ? 46 : 40)].filter(inside);
    near.sort((a, b) => distance(a, placed.at) - distance(b, placed.at));
    // Two cities of one value share a figure, as they do on cardboard.
    const twin = stops.some((other) => other.value && other.stop.value === placed.stop.value);
    if (!twin) placed.value = place(near, VALUE);
  }
  return {
    track: plain.map((piece) => piece.path()),
    junction: new Set(face.track.flat()).size < 2 * face.track.length,
    stops,
    name,
    label: face.label ? place(RIM, 10 + 5 * face.label.length) : null,
    mountain: lettering.mountain ? place([CENTRE, { x: 0, y: 48 }, ...RIM], 26) : null,
    id: lettering.name === null ? place([...BY_THE_SIDES, ...RIM], 17) : null,
    badge: lettering.badge ? place([{ x: 0, y: 52 }, { x: 0, y: -52 }, ...RIM], 18) : null,
  };
}

/** The path data of a route's way through a hex. */
export function legPath(layout: Layout, sides: number[], stop: number | null): string {
  if (stop === null) return curve(sides[0] ?? 0, sides[1] ?? 0).path();
  return sides.map((side) => layout.stops[stop]?.arms.get(side) ?? "").join("");
}

const RIM = [180, 0, 240, 300, 120, 60]
  .map((angle) => polar(angle, 72))
  .concat([210, 330, 150, 30, 270, 90].map((angle) => polar(angle, 63)));

const BY_THE_SIDES = [0, -38, 38].map((x) => ({ x, y: -68 }));

const ring = (around: Point, reach: number) =>
  Array.from({ length: 12 }, (_, step) => polar(30 * step, reach, around));

const inside = (point: Point) =>
  [0, 1, 2, 3, 4, 5].every((side) => {
    const normal = sidePoint(side, 1);
    return point.x * normal.x + point.y * normal.y <= APOTHEM - VALUE - 4;
  });

const trail = (piece: Curve): Blot[] =>
  Array.from({ length: 13 }, (_, step) => ({ ...piece.at(step / 12), radius: 6 }));

const ownCurve = ([from = 0, to]: number[]) =>
  to === undefined ? line(sidePoint(from), CENTRE) : curve(from, to);

/** How far along its own track each of two stops lies, so that both stand clear; else nulls. */
function spread(sides: number[][]): (number | null)[] {
  const [first, second] = sides;
  if (!first || !second) return [];
  const [one, other] = [ownCurve(first), ownCurve(second)];
  const clear = (point: Point, piece: Curve) =>
    Math.min(...trail(piece).map((blot) => distance(blot, point)));
  let best = { merit: -Infinity, shares: [0.5, 0.5] };
  for (const s of [0.5, 0.27, 0.73]) {
    for (const t of [0.5, 0.27, 0.73]) {
      const [a, b] = [one.at(s), other.at(t)];
      const room = Math.min(clear(a, other), clear(b, one), SLOT + 12);
      const merit = Math.min(distance(a, b), 3 * SLOT) + 3 * room;
      if (merit > best.merit + 1) best = { merit, shares: [s, t] };
    }
  }
  return best.shares;
}

function placeStop(
  stop: RailStop,
  sides: number[],
  share: number | null,
  blots: Blot[],
): PlacedStop {
  const arms = new Map<number, string>();
  let at = CENTRE;
  let heading: number | null = null;
  const [from, to] = sides;
  if (stop.kind === "offboard") {
    for (const side of sides) {
      const spike = line(sidePoint(side), sidePoint(side, APOTHEM - SPIKE));
      arms.set(side, spike.path());
      blots.push(...trail(spike));
    }
    blots.push(...[-45, -15, 15, 45].map((x) => ({ x, y: 0, radius: 16 })));
  } else if (from !== undefined && (share !== null || (stop.kind === "town" && sides.length < 3))) {
    const piece = ownCurve(sides);
    const t = share ?? 0.5;
    at = piece.at(t);
    heading = bearing(piece.at(t - 0.01), piece.at(t + 0.01));
    arms.set(from, piece.path(t));
    if (to !== undefined) arms.set(to, curve(to, from).path(1 - t));
    blots.push(...trail(piece));
  } else {
    for (const side of sides) {
      const spoke = line(sidePoint(side), CENTRE);
      arms.set(side, spoke.path());
      blots.push(...trail(spoke));
    }
  }
  const slots = slotPoints(stop.slots, at);
  blots.push({ ...at, radius: 16 }, ...slots.map((slot) => ({ ...slot, radius: SLOT + 2 })));
  return { stop, at, heading, slots, arms, value: null };
}

function slotPoints(count: number, at: Point): Point[] {
  if (count < 2) return count ? [at] : [];
  const reach = SLOT / Math.sin(Math.PI / count);
  const first = count === 2 ? 180 : 270;
  return Array.from({ length: count }, (_, slot) => polar(first + (360 * slot) / count, reach, at));
}

/** The first of the spots that is free, or else the least crowded. It then counts as taken. */
function claim(blots: Blot[], spots: Point[], radius: number, width: number): Point {
  const steps = Math.floor(width / (2 * radius));
  const shape = (spot: Point): Blot[] =>
    Array.from({ length: steps + 1 }, (_, step) => ({
      x: spot.x + (step - steps / 2) * 1.7 * radius,
      y: spot.y,
      radius,
    }));
  const crowding = (spot: Point) =>
    shape(spot)
      .flatMap((own) =>
        blots.map(
          (blot) => Math.max(0, own.radius + blot.radius - distance(own, blot)) * blot.radius,
        ),
      )
      .reduce((sum, overlap) => sum + overlap, 0);
  const { spot } = spots
    .map((spot) => ({ spot, crowded: crowding(spot) }))
    .reduce((best, next) => (next.crowded < best.crowded - 1 ? next : best));
  blots.push(...shape(spot));
  return spot;
}
