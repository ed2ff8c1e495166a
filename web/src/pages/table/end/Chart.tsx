import type { Schemas } from "../../../api/types";
import { SeatShape, seatColour } from "../../../ui/board/SeatMark";
import type { Seat } from "../table";

const [WIDTH, HEIGHT] = [380, 250];
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 356, 12, 222];
const MARK = 13;

/** Round figures that span `low` to `high` in about four steps. */
export function ticks(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** Each player's score through the game. `seats` come best first. */
export function Chart({ points, seats }: { points: Schemas["ChartPoint"][]; seats: Seat[] }) {
  const last = points.at(-1);
  if (!last) return null;
  const scores = points.flatMap((point) => point.scores);
  const levels = ticks(
    scores.reduce((a, b) => Math.min(a, b), 0),
    scores.reduce((a, b) => Math.max(a, b), 0),
  );
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const x = (at: number) => LEFT + ((RIGHT - LEFT) * at) / (last.at || 1);
  const y = (score = 0) => BOTTOM - ((BOTTOM - TOP) * (score - low)) / (high - low);

  // Each line ends in its seat's shape; shapes that would overlap are set one below the other.
  let floor = -Infinity;
  const ends = seats
    .map(({ index }) => ({ index, y: y(last.scores[index]) }))
    .sort((a, b) => a.y - b.y)
    .map((end) => {
      floor = Math.max(end.y, floor + MARK);
      return { ...end, y: floor };
    });

  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="A chart of each player's score through the game"
      fontSize={11}
      fill="var(--ink-soft)"
    >
      {levels.map((level) => (
        <g key={level} transform={`translate(0 ${y(level)})`}>
          <line x1={LEFT} x2={RIGHT} stroke="var(--line)" />
          <text x={LEFT - 6} y={4} textAnchor="end">
            {level.toLocaleString("en")}
          </text>
        </g>
      ))}
      {ticks(0, last.at)
        .filter((at) => at <= last.at)
        .map((at) => (
          <text key={at} x={x(at)} y={BOTTOM + 18} textAnchor="middle">
            {at || "Move"}
          </text>
        ))}
      {seats.toReversed().map(({ index }) => (
        <polyline
          key={index}
          points={points.map(({ at, scores }) => `${x(at)},${y(scores[index])}`).join(" ")}
          fill="none"
          stroke={seatColour(index)}
          strokeWidth={2.2}
          strokeLinejoin="round"
        />
      ))}
      {ends.map((end) => (
        <SeatShape key={end.index} seat={end.index} x={RIGHT + 11} y={end.y} size={MARK} />
      ))}
    </svg>
  );
}
