import type { Point } from "../../ui/board/camera";
import type { Space } from "./types";

/** Where everything lies on a print of one shape. */
export interface Layout {
  width: number;
  height: number;
  upright: boolean;
  /** Whether it is drawn for a phone, with smaller figures and labels. */
  small: boolean;
  /** The radius of a space. */
  radius: number;
  /** The level of each stretch of the road. */
  rows: number[];
  /** The road, as points about a unit apart. */
  line: Point[];
  /** For each space's index, its place in `line`. */
  stations: Map<number, number>;
}

// A day is one stretch of a wide print, and two of an upright one. Inns stand at the bends.
const WIDE = {
  width: 1010,
  least: 560,
  most: 860,
  rows: 4,
  radius: 25,
  margin: 66,
  bend: 58,
  sway: 9,
  sky: 0.28,
  sea: 108,
  innGap: 1.55,
};
const UPRIGHT = {
  width: 390,
  least: 540,
  most: 720,
  rows: 8,
  radius: 17.5,
  margin: 33,
  bend: 36,
  sway: 3,
  sky: 0.15,
  sea: 70,
  innGap: 1.2,
};
// Where a phone is short or on its side, the sky and the sea give way so that the spaces need not.
const SHORT = { ...UPRIGHT, least: 400, sky: 0.1, sea: 32 };
const SIDEWAYS = {
  ...SHORT,
  width: 560,
  least: 300,
  rows: 4,
  sky: 0.18,
  sea: 42,
  radius: 16,
  bend: 28,
};

/** Winds the road over a print with the proportions of its window. */
export function layOut(road: Space[], aspect: number, sideways: boolean): Layout {
  const upright = aspect > 0.95 && !sideways;
  const shape = sideways ? SIDEWAYS : !upright ? WIDE : aspect < 1.35 ? SHORT : UPRIGHT;
  const { width, margin, bend, radius } = shape;
  const height = Math.min(shape.most, Math.max(shape.least, Math.round(width * aspect)));
  const top = height * shape.sky;
  const pitch = (height - shape.sea - top) / (shape.rows - 1);
  const rows = Array.from({ length: shape.rows }, (_, row) => top + row * pitch);

  const line: Point[] = [];
  const apexes = [0];
  rows.forEach((y, row) => {
    const across = (along: number) => (row % 2 ? width - along : along);
    const last = row === rows.length - 1;
    const from = row === 0 ? margin : margin + bend;
    const to = last ? width - margin : width - margin - bend;
    for (let along = from; along < to; along++) {
      const part = (along - from) / (to - from);
      const sway = Math.sin(part * Math.PI) * Math.sin(across(along) / (width / 15) + row * 0.8);
      line.push({ x: across(along), y: y + shape.sway * 1.4 * sway });
    }
    if (last) return;
    const steps = Math.round((Math.PI * (bend + pitch / 2)) / 2);
    apexes.push(line.length + Math.round(steps / 2));
    for (let step = 0; step < steps; step++) {
      const angle = (step / steps) * Math.PI;
      line.push({
        x: across(to + bend * Math.sin(angle)),
        y: y + (pitch / 2) * (1 - Math.cos(angle)),
      });
    }
  });
  apexes.push(line.length - 1);

  const inns = road.flatMap((space, place) => (space.kind === "inn" ? [place] : []));
  const rowsEachDay = shape.rows / (inns.length - 1);
  const stations = new Map<number, number>();
  inns.slice(1).forEach((end, day) => {
    const start = inns[day] ?? 0;
    const from = apexes[day * rowsEachDay] ?? 0;
    const to = apexes[(day + 1) * rowsEachDay] ?? 0;
    const spaces = road.slice(start, end + 1);
    const steps = spaces
      .slice(1)
      .map((_, step) => (step === 0 || step === end - start - 1 ? shape.innGap : 1));
    const places = spread(line, from, to, steps);
    for (const [step, space] of spaces.entries()) stations.set(space.index, places[step] ?? to);
  });
  return { width, height, upright, small: shape !== WIDE, radius, rows, line, stations };
}

/** Places of `line`, as far apart as `steps` say. As the crow flies, or a bend would crowd them. */
function spread(line: Point[], from: number, to: number, steps: number[]): number[] {
  const apart = (a?: Point, b?: Point) => (a && b ? Math.hypot(a.x - b.x, a.y - b.y) : Infinity);
  for (let gap = (to - from) / steps.length; ; gap -= 0.25) {
    const places = [from];
    let along = from;
    for (const step of steps) {
      const last = line[along];
      while (apart(last, line[along]) < gap * step) along++;
      places.push(along);
    }
    if (along <= to) return places.with(-1, to);
  }
}

export function pointAt(layout: Layout, along: number): Point {
  return layout.line[Math.min(along, layout.line.length - 1)] ?? { x: 0, y: 0 };
}

export const stationOf = (layout: Layout, space: number) => layout.stations.get(space) ?? 0;

/** The road between two places of `line`, as a path. */
export function stretch(layout: Layout, from = 0, to = layout.line.length): string {
  const points = layout.line.slice(from, to + 1).filter((_, place) => place % 4 === 0);
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}
