/** Where a tile's track, stops and lettering go, worked out from its data alone. */

import type { Point } from "../../../ui/board/camera";
import type { RailFace, RailStop } from "../types";
import {
  APOTHEM,
  bearing,
  bypass,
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
  tilt: number;
  /** Path data of the plain track, by its two sides as the tile lies: "1,4". */
  track: Map<string, string>;
  /** Whether two pieces of plain track share a side. */
  junction: boolean;
  stops: PlacedStop[];
  names: { at: Point; lines: string[] }[];
  label: Point | null;
  cost: Point | null;
  badge: Point | null;
  id: Point | null;
}

/** What the map prints on a hex besides its face. */
export interface Lettering {
  /** Null for a hex that goes by its id. */
  name?: string | null;
  badge?: boolean;
}

interface Blot extends Point {
  radius: number;
}

const LAID_OUT = new WeakMap<RailFace, Map<string, Layout>>();

/** Kept once worked out: finding room for the lettering is slow, and a move changes one hex. */
export function layOut(face: RailFace, rotation: number, tilt: number, lettering: Lettering = {}) {
  const known = LAID_OUT.get(face) ?? new Map<string, Layout>();
  const key = JSON.stringify([rotation, tilt, lettering]);
  const layout = known.get(key) ?? arrange(face, rotation, tilt, lettering);
  LAID_OUT.set(face, known.set(key, layout));
  return layout;
}

function arrange(face: RailFace, rotation: number, tilt: number, lettering: Lettering): Layout {
  const turned = (sides: number[]) => sides.map((side) => ((side + rotation) % 6) + tilt);
  const plain = face.track.map((sides) => {
    const [from = 0, to = 0] = turned(sides);
    const goesAround = face.stops.some((stop) => stop.sides.includes(sides[0] ?? -1));
    return { key: sidesKey([from, to]), piece: (goesAround ? bypass : curve)(from, to) };
  });
  const blots = plain.flatMap(({ piece }) => trail(piece));
  const shares = spread(face.stops.map((stop) => ({ ...stop, sides: turned(stop.sides) })));
  const stops = face.stops.map((stop, index) => {
    // Two stops that wait for their first track stand side by side.
    const apart = stop.kind === "city" ? 33 : 28;
    const home = face.stops.length > 1 ? polar(180 * (index + 1), apart) : CENTRE;
    return placeStop(stop, turned(stop.sides), shares[index] ?? null, home, blots);
  });

  const rim = [
    ...[180, 0, 240, 300, 120, 60].map((angle) => polar(angle + 60 * tilt, 72)),
    ...[210, 330, 150, 30, 270, 90].map((angle) => polar(angle + 60 * tilt, 63)),
  ];
  const place = (spots: Point[], radius: number, width = 0, lines = 1) =>
    claim(blots, spots, radius, width, lines);
  const offboard = face.stops.some((stop) => stop.kind === "offboard");
  const names = nameParts(lettering.name, face).map((lines) => {
    const letters = Math.max(...lines.map((text) => text.length));
    const heights = offboard
      ? [-34, 36, -60, 60].map((y) => y + Math.sign(y) * 8 * (lines.length - 1))
      : lines.length > 1
        ? [-50, 52]
        : [-56, 58, -44, 46, -66, 68, ...(blots.length ? [] : [0])];
    const spots = (letters < 7 ? [0, -22, 22] : [0]).flatMap((x) => heights.map((y) => ({ x, y })));
    return { lines, at: place(spots, 11, Math.min(letters * 10, 125), lines.length) };
  });
  for (const placed of stops) {
    if (placed.stop.kind === "offboard" || !stopValue(placed.stop, "yellow")) continue;
    const near = [...rim, ...ring(placed.at, placed.slots.length ? 46 : 40)].filter((point) =>
      inside(point, tilt),
    );
    near.sort((a, b) => distance(a, placed.at) - distance(b, placed.at));
    // Two cities of one value share a figure, as they do on cardboard.
    const twin = stops.some((other) => other.value && other.stop.value === placed.stop.value);
    if (!twin || placed.stop.kind === "town") placed.value = place(near, VALUE);
  }
  const [below, above] = [polar(90, 52), polar(270, 52)];
  const idSpots = tilt ? [polar(270, 70)] : BY_THE_SIDES;
  return {
    tilt,
    track: new Map(plain.map(({ key, piece }) => [key, piece.path()])),
    junction: new Set(face.track.flat()).size < 2 * face.track.length,
    stops,
    names,
    label: face.label
      ? place(face.label.length > 1 ? ring(CENTRE, 62) : rim, 10 + 5 * face.label.length)
      : null,
    cost: face.cost ? place([CENTRE, below, above, ...ring(CENTRE, 58)], 25) : null,
    badge: lettering.badge ? place([below, above, ...ring(CENTRE, 60), CENTRE], 15, 45) : null,
    id: lettering.name === null ? place([...idSpots, ...rim], 17) : null,
  };
}

export const stopValue = ({ value, values }: RailStop, phase: string) => values[phase] ?? value;

const LONGEST_LINE = 13;

/** A name in lines that fit a hex. Two towns' names, as in "Akron & Canton", are placed apart. */
function nameParts(name: string | null | undefined, face: RailFace): string[][] {
  if (!name) return [];
  const pair = name.split(" & ");
  if (face.stops.length > 1 && pair.length > 1) {
    return face.stops[0]?.kind === "town" ? pair.map((one) => [one]) : [pair];
  }
  const gaps = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [gap] = gaps.sort((a, b) => Math.abs(2 * a - name.length) - Math.abs(2 * b - name.length));
  return [gap && name.length > LONGEST_LINE ? [name.slice(0, gap), name.slice(gap + 1)] : [name]];
}

const sidesKey = (sides: number[]) => sides.map(Math.floor).sort().join();

/** The path data of a route's way through a hex. */
export function legPath(layout: Layout, sides: number[], stop: number | null): string {
  if (stop === null) return layout.track.get(sidesKey(sides)) ?? "";
  return sides.map((side) => layout.stops[stop]?.arms.get(side + layout.tilt) ?? "").join("");
}

const BY_THE_SIDES = [0, -38, 38].map((x) => ({ x, y: -68 }));

const ring = (around: Point, reach: number) =>
  Array.from({ length: 12 }, (_, step) => polar(30 * step, reach, around));

const inside = (point: Point, tilt: number) =>
  [0, 1, 2, 3, 4, 5].every((side) => {
    const normal = sidePoint(side + tilt, 1);
    return point.x * normal.x + point.y * normal.y <= APOTHEM - VALUE - 4;
  });

const trail = (piece: Curve): Blot[] =>
  Array.from({ length: 13 }, (_, step) => ({ ...piece.at(step / 12), radius: 6 }));

const ownCurve = ([from = 0, to]: number[]) =>
  to === undefined ? line(sidePoint(from), CENTRE) : curve(from, to);

/** How far along its own track each of two stops lies, so that both stand clear; else nulls. */
function spread([first, second]: RailStop[]): (number | null)[] {
  if (!first?.sides.length || !second?.sides.length) return [];
  if (first.slots > 1 || second.slots > 1) return [0.5, 0.5];
  const [one, other] = [ownCurve(first.sides), ownCurve(second.sides)];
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
  home: Point,
  blots: Blot[],
): PlacedStop {
  const arms = new Map<number, string>();
  let at = home;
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
  const slots = slotPoints(stop.slots, at, heading);
  blots.push({ ...at, radius: 16 }, ...slots.map((slot) => ({ ...slot, radius: SLOT + 2 })));
  return { stop, at, heading, slots, arms, value: null };
}

function slotPoints(count: number, at: Point, heading: number | null): Point[] {
  if (count < 2) return count ? [at] : [];
  const reach = SLOT / Math.sin(Math.PI / count);
  const first = count === 2 ? (heading ?? 180) : count === 4 ? 225 : 270;
  return Array.from({ length: count }, (_, slot) => polar(first + (360 * slot) / count, reach, at));
}

/** The first of the spots that is free, or else the least crowded. It then counts as taken. */
function claim(blots: Blot[], spots: Point[], radius: number, width: number, lines: number): Point {
  const steps = Math.floor(width / (2 * radius));
  const shape = (spot: Point): Blot[] =>
    Array.from({ length: (steps + 1) * lines }, (_, index) => ({
      x: spot.x + ((index % (steps + 1)) - steps / 2) * 1.7 * radius,
      y: spot.y + (Math.floor(index / (steps + 1)) - (lines - 1) / 2) * 1.7 * radius,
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
