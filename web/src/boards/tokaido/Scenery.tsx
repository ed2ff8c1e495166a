import { memo } from "react";
import { oval } from "./art/ink";
import { type Layout, pointAt, stretch } from "./layout";
import styles from "./Print.module.css";

/** The print runs this far past its edges, to fill a window of any shape. */
const BLEED = 700;

/** A fixed scatter from 0 to 1, so that the landscape is the same on every visit. */
const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

const pitchOf = ({ rows }: Layout) => (rows[1] ?? 0) - (rows[0] ?? 0);

function ridge(layout: Layout, level: number, swell: number, seed: number): string {
  let path = `M${-BLEED} ${layout.height + BLEED}`;
  for (let x = -BLEED; x <= layout.width + BLEED; x += 8) {
    const along = (x / layout.width) * (layout.upright ? 5 : 9);
    const rise = Math.sin(along + seed * 2.1) + 0.45 * Math.sin(along * 2.3 + seed * 5);
    path += `L${x} ${(level + swell * rise).toFixed(1)}`;
  }
  return `${path}V${layout.height + BLEED}Z`;
}

const PINE = (
  <>
    <path d="M0 0q3-12-1-20t3-18M0-16q6-1 10-7" className={styles.trunk} />
    <path
      d="M-16-22q2-7 10-6 6-3 10 5-10 3-20 1ZM3-23q4-8 10-5 6 0 7 6-9 2-17-1ZM-10-35q3-8 10-7 9-3 13 7-12 3-23 0Z"
      fill="var(--needles)"
    />
  </>
);
const blossoming = (colour: string) => (
  <>
    <path d="M0 0q1-10-1-16l-6-7M0-13l7-10" className={styles.trunk} />
    <path d={oval(-8, -25, 8, 6) + oval(8, -26, 8, 6) + oval(0, -32, 9, 7)} fill={colour} />
    <path
      d={oval(-7, -27, 1.3) + oval(2, -34, 1.3) + oval(8, -26, 1.3) + oval(0, -28, 1)}
      fill="var(--snow)"
    />
  </>
);
const TREES = [PINE, blossoming("var(--cherry)"), PINE, blossoming("var(--maple)"), PINE];

function Sky({ layout }: { layout: Layout }) {
  const horizon = (layout.rows[0] ?? 0) - layout.radius * 1.7;
  const scale = horizon / 150;
  const at = (part: number) => `translate(${layout.width * part} ${horizon}) scale(${scale})`;
  return (
    <>
      <linearGradient id="tokaido-sky" gradientUnits="userSpaceOnUse" x2="0" y2={horizon}>
        <stop offset="0" stopColor="var(--zenith)" />
        <stop offset="0.3" stopColor="var(--sky)" />
        <stop offset="0.9" stopColor="var(--glow)" />
      </linearGradient>
      <rect
        x={-BLEED}
        y={-BLEED}
        width={layout.width + 2 * BLEED}
        height={layout.height + BLEED}
        fill="url(#tokaido-sky)"
      />
      <g transform={at(0.84)}>
        <circle cy={-84} r={30} fill="var(--sun)" />
        <path d="M-62-68h84M-20-57h96" className={styles.mist} strokeWidth={9} />
      </g>
      <g transform={at(0.6)}>
        <path
          d="M-260 20C-130-10-58-62-22-126l9 3 8-4 9 4 16-4C56-62 130-10 260 20Z"
          fill="var(--fuji)"
        />
        <path
          d="M20-127C56-62 130-10 260 20H70C40-30 22-80 12-125Z"
          fill="var(--zenith)"
          opacity={0.35}
        />
        <path
          d="M-22-126l9 3 8-4 9 4 16-4q14 25 33 46l-17-9 3 20-16-22-5 28-10-30-11 32-4-31-15 24 2-23-19 15 5-15-17 8q17-20 29-42Z"
          fill="var(--snow)"
        />
        <path d="M-190-46h130M-150-33h150M70-40h120" className={styles.mist} strokeWidth={13} />
      </g>
      <g transform={at(0.34)}>
        <path d="M-90-78h110M-40-67h120" className={styles.mist} strokeWidth={10} />
        <path
          d="M40-112q6-4 9 2 4-6 10-3M66-100q5-3 8 2 3-5 8-3M86-116q4-3 7 1 3-4 7-2"
          className={styles.birds}
        />
      </g>
      <path d={ridge(layout, horizon - 12 * scale, 13 * scale, 4)} fill="var(--far-hills)" />
    </>
  );
}

function Sea({ layout }: { layout: Layout }) {
  const { width, height, radius } = layout;
  const shore = (layout.rows.at(-1) ?? 0) + radius * (layout.small ? 2 : 2.45);
  const water = ridge(layout, shore, radius / 6, 7);
  return (
    <>
      <pattern
        id="tokaido-waves"
        width={40}
        height={20}
        patternUnits="userSpaceOnUse"
        patternTransform={`scale(${radius / 25})`}
      >
        {[
          [20, 0],
          [0, 10],
          [40, 10],
          [20, 20],
          [0, 30],
          [40, 30],
        ].map(([x, y]) => (
          <g
            key={`${x} ${y}`}
            transform={`translate(${x} ${y})`}
            fill="var(--water)"
            stroke="var(--ripple)"
          >
            <circle r={20} />
            <circle r={14} />
            <circle r={8} />
          </g>
        ))}
      </pattern>
      <path d={ridge(layout, shore - radius / 3, radius / 5, 7.2)} fill="var(--road)" />
      <path d={water} fill="url(#tokaido-waves)" stroke="var(--snow)" strokeWidth={3} />
      {[0.24, 0.5, 0.58].map((part, boat) => (
        <g
          key={part}
          transform={`translate(${width * part} ${(shore + height) / 2 + radius / 2 - boat * 3}) scale(${radius / 27})`}
        >
          <path d="M-9-27H8q4 11 0 23H-9q4-12 0-23Z" fill="var(--snow)" />
          <path
            d="M-3-27q4 11 0 23M3-27q4 11 0 23"
            fill="none"
            stroke="var(--verge)"
            strokeWidth={0.7}
          />
          <path d="M-18-5q18 5 38-2L13 3h-26Z" fill="var(--bark)" />
        </g>
      ))}
    </>
  );
}

/** Trees line the road, each between two spaces, where no traveller stands. */
function Trees({ layout }: { layout: Layout }) {
  const stations = [...layout.stations.values()];
  return stations.slice(1).map((station, place) => {
    const [from, to] = [pointAt(layout, stations[place] ?? 0), pointAt(layout, station)];
    const chance = scatter(place + 3);
    if (Math.abs(from.y - to.y) > layout.radius * 0.6 || chance < 0.4) return null;
    const size = (pitchOf(layout) / 120) * (0.95 + 0.25 * scatter(place + 70));
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2 - layout.radius * 0.7];
    return (
      <g
        key={station}
        transform={`translate(${x} ${y}) scale(${chance > 0.7 ? -size : size} ${size})`}
      >
        {TREES[Math.floor(scatter(place + 31) * TREES.length)]}
      </g>
    );
  });
}

function Grass({ layout }: { layout: Layout }) {
  const [top = 0, bottom = 0] = [layout.rows[0], layout.rows.at(-1)];
  const tufts = Array.from({ length: layout.small ? 50 : 130 }, (_, tuft) => {
    const [x, y] = [scatter(tuft + 200) * layout.width, top + scatter(tuft + 500) * (bottom - top)];
    return `M${x} ${y}l-3-4m5 4v-6m2 6 3-4`;
  });
  return <path d={tufts.join("")} className={styles.grass} />;
}

/** A few roofs in the meadows that the bends leave free. */
function Hamlets({ layout }: { layout: Layout }) {
  return layout.rows.slice(1, -1).map((y, row) => (
    <g
      key={y}
      transform={
        row % 2
          ? `translate(${layout.width - 52} ${y - 52}) scale(-1 1)`
          : `translate(50 ${y - 40})`
      }
    >
      <g transform="translate(-28 -2) scale(0.9)">{PINE}</g>
      {[
        [12, -7],
        [-8, 0],
        [24, 5],
      ].map(([across, down]) => (
        <g key={across} transform={`translate(${across} ${down})`}>
          <path d="M-10-9h20v9h-20Z" fill="var(--mist)" />
          <path d="M-14-8l7-11H7l7 11Z" fill="var(--bark)" opacity={0.8} />
          <path d="M-6-6h4v4h-4ZM2-6h4v6H2Z" fill="var(--window)" />
        </g>
      ))}
    </g>
  ));
}

/** The title block of the print. */
export function Cartouche({ layout, from, to }: { layout: Layout; from?: string; to?: string }) {
  if (layout.small) return null;
  return (
    <g transform="translate(22 18)" className={styles.cartouche}>
      <rect width={150} height={56} rx={3} />
      <rect x={3} y={3} width={144} height={50} rx={2} strokeWidth={0.5} />
      <text x={75} y={29} fontSize={22}>
        Tokaido
      </text>
      <text x={75} y={45} fontSize={11}>
        from {from} to {to}
      </text>
    </g>
  );
}

/** Everything that never changes: sky, Fuji, hills, the sea, and the road itself. */
export const Scenery = memo(function Scenery({ layout }: { layout: Layout }) {
  const { rows, radius, upright } = layout;
  const pitch = pitchOf(layout);
  const days = rows.filter((_, row) => !upright || row % 2 === 0);
  const road = stretch(layout);
  return (
    <g pointerEvents="none">
      <Sky layout={layout} />
      {days.map((y, day) => {
        const level = day === 0 ? y - radius * 1.6 : y - pitch * 0.56;
        return (
          <g key={y}>
            <linearGradient
              id={`tokaido-land-${day}`}
              gradientUnits="userSpaceOnUse"
              x2="0"
              y1={level}
              y2={level + pitch * (upright ? 2 : 1)}
            >
              <stop offset="0" stopColor={`var(--land-${day})`} />
              <stop offset="1" stopColor="var(--haze)" />
            </linearGradient>
            <path
              d={ridge(layout, level, radius * 0.36, day)}
              fill={`url(#tokaido-land-${day})`}
              className={styles.ridge}
            />
          </g>
        );
      })}
      <Sea layout={layout} />
      <Grass layout={layout} />
      {!layout.small && pitch > radius * 4.4 && <Hamlets layout={layout} />}
      <Trees layout={layout} />
      <path d={road} className={styles.road} stroke="var(--verge)" strokeWidth={radius * 0.95} />
      <path d={road} className={styles.road} stroke="var(--road)" strokeWidth={radius * 0.95 - 3} />
    </g>
  );
});
