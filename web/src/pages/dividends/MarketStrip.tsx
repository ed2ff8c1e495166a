import type { Schemas } from "../../api/types";
import { classes } from "../../ui/classes";
import styles from "./Answer.module.css";

const [WIDTH, HEIGHT, COLUMNS] = [60, 46, 6];
const VECTORS = { right: [1, 0], up: [0, -1], left: [-1, 0], down: [0, 1], none: [0, 0] } as const;

interface Props {
  /** Null while a fact is missing. */
  move: Schemas["DividendResult"] | null;
  price: number;
}

/** A scrap of market, on which the marker makes the move. */
export function MarketStrip({ move, price }: Props) {
  const jumps = move?.to_price != null;
  const trail = [{ x: 0, y: 0 }];
  for (const direction of move?.path.slice(0, COLUMNS - 1) ?? []) {
    const [across, down] = VECTORS[direction];
    const { x = 0, y = 0 } = trail.at(-1) ?? {};
    trail.push({ x: jumps ? COLUMNS - 1 : x + across, y: y + down });
  }
  const end = trail.at(-1) ?? { x: 0, y: 0 };
  const [top, rows] = [Math.min(0, end.y), Math.abs(end.y) + 1];
  const cells = Array.from({ length: rows * COLUMNS }, (_, index) => ({
    x: index % COLUMNS,
    y: top + Math.floor(index / COLUMNS),
  }));
  const label = (x: number, y: number) => {
    if (x === 0 && y === 0) return price;
    if (x !== end.x || y !== end.y) return "";
    return move?.to_price ?? `+${move?.steps}`;
  };
  const centre = ({ x, y }: typeof end) => [(x + 0.5) * WIDTH, (y + 0.63) * HEIGHT];
  return (
    <svg
      className={styles.strip}
      viewBox={`-1 ${top * HEIGHT - 1} ${COLUMNS * WIDTH + 2} ${rows * HEIGHT + 2}`}
      aria-hidden="true"
    >
      {cells.map(({ x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${x * WIDTH} ${y * HEIGHT})`}>
          <rect
            width={WIDTH}
            height={HEIGHT}
            className={classes(x === end.x && y === end.y && move?.covered && styles.reached)}
          />
          <text x={4} y={13}>
            {label(x, y)}
          </text>
        </g>
      ))}
      <polyline points={trail.map(centre).join(" ")} strokeDasharray={jumps ? "2 6" : undefined} />
      {trail.map((cell) => (
        <circle key={`${centre(cell)}`} cx={centre(cell)[0]} cy={centre(cell)[1]} r={4} />
      ))}
      <g
        className={styles.marker}
        style={{ transform: `translate(${centre(end).join("px, ")}px)` }}
      >
        <circle r={12} />
        {!move?.covered && <text y={4.5}>?</text>}
      </g>
    </svg>
  );
}
