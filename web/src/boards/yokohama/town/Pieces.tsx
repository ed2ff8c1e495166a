import { SeatShape, seatColour } from "../../../ui/board/SeatMark";
import { Glyph } from "../Glyph";
import type { Counts } from "../types";
import { CUBE, CUBES_IN_A_ROW, WIDTH } from "./geometry";
import styles from "./Town.module.css";

const MOST_CUBES = 5;

/** A firm's assistants as a stack of cubes, rising from the origin to the right. */
export function Cubes({ seat, count }: { seat: number; count: number }) {
  const cubes = Array.from({ length: Math.min(count, MOST_CUBES) }, (_, at) => ({
    x: CUBE * (at < CUBES_IN_A_ROW ? at : at - CUBES_IN_A_ROW + 0.5),
    y: at < CUBES_IN_A_ROW ? 0 : -12,
  }));
  return (
    <>
      {cubes.map(({ x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(1.17)`}>
          <g className={styles.cube} fill={seatColour(seat)}>
            <path d="M0 0v-10l2.6-3h10v10L10 0Z" />
            <path d="M0-10l2.6-3h10L10-10Z" />
            <path d="M10 0v-10l2.6-3v10Z" />
            <SeatShape seat={seat} size={4.6} x={5} y={-5} />
          </g>
        </g>
      ))}
      {count > MOST_CUBES && (
        <text className={styles.stacked} x={CUBE * 1.5} y={-25}>
          {count}
        </text>
      )}
    </>
  );
}

/** A reward as figures and icons, centred on the origin: on one line, or on two for two kinds. */
export function Reward({ of, size = 1 }: { of: Counts; size?: number }) {
  const parts = Object.entries(of);
  return parts.map(([kind, count], at) => (
    <g key={kind} transform={`translate(0 ${(at - (parts.length - 1) / 2) * 11.5}) scale(${size})`}>
      <text className={styles.count} x={-6} y={4.2}>
        {count}
      </text>
      <Glyph kind={kind} x={4.5} y={0} size={parts.length > 1 ? 11 : 13} />
    </g>
  ));
}

export const PLOTS = 5;
export const PLOT = (WIDTH - 4) / PLOTS;

interface PlotProps {
  at: number;
  reward: Counts;
  owner: number | null;
  height: number;
  /** The size of the reward's print; 0 where it could not be read. */
  print: number;
}

/** One of a site's four shop spaces, or its house: what it brings, or the building on it. */
export function Plot({ at, reward, owner, height, print }: PlotProps) {
  const house = at === PLOTS - 1;
  const [side, top] = [PLOT / 2 - 1, -height / 2 + 2];
  const lot = house
    ? `M${-side} ${height / 2}V${top + 3}L0 ${top - 3}l${side} 6V${height / 2}Z`
    : `M${-side} ${height / 2}V${top}h${2 * side}V${height / 2}Z`;
  return (
    <g transform={`translate(${2 + (at + 0.5) * PLOT} ${height / 2})`}>
      {owner === null ? (
        <>
          <path className={styles.plot} d={lot} />
          {print > 0 && (
            <g transform="translate(0 1)">
              <Reward of={reward} size={print} />
            </g>
          )}
        </>
      ) : (
        <g className={styles.arriving}>
          <Glyph
            kind={house ? "houses" : "shops"}
            x={0}
            y={height / 2 - 13}
            size={house ? 32 : 30}
            colour={seatColour(owner)}
          />
          <SeatShape seat={owner} size={8} x={house ? -7 : 0} y={height / 2 - 7} />
        </g>
      )}
    </g>
  );
}
