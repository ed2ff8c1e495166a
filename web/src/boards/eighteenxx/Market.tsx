import type { CSSProperties } from "react";
import { classes } from "../../ui/touch";
import styles from "./market.module.css";
import { livery } from "./Token";
import type { RailComponents, RailView, RailZone } from "./types";
import { byId } from "./words";

const WIDTH = 58;
const HEIGHT = 38;
const FEWEST_COLUMNS = 8;

/** Each zone's sign, about 10 units across, so that its colour need not be seen. */
const SIGNS: Record<RailZone, string> = {
  par: "M0-5.5 1.6-1.8 5.4-1.5 2.5 1 3.4 4.8 0 2.8-3.4 4.8-2.5 1-5.4-1.5-1.6-1.8Z",
  yellow: "M0-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8Z",
  orange: "M0-4.5 5 4H-5Z",
  brown: "M-4-4H4V4H-4Z",
  end: "M-4-5H5L2-2 5 1H-2.5V5H-4Z",
};

/** A cell to which a move would take a marker. */
export interface Aim {
  cell: number[];
  label: string;
}

interface Props {
  components: Pick<RailComponents, "market" | "zones" | "corporations">;
  view: Pick<RailView, "stacks">;
  aims?: Aim[];
  /** Leaves out the columns that no marker is near, to fit a narrow place. */
  compact?: boolean;
}

const corner = ([row = 0, column = 0]: number[]) => ({ x: column * WIDTH, y: row * HEIGHT });

export function Market({ components, view, aims = [], compact }: Props) {
  const widest = Math.max(...components.market.map((row) => row.length));
  const used = [...view.stacks, ...aims].map(({ cell }) => (cell[1] ?? 0) + 2);
  const columns = compact ? Math.min(widest, Math.max(FEWEST_COLUMNS, ...used)) : widest;
  const [width, height] = [columns * WIDTH, components.market.length * HEIGHT];
  const markers = view.stacks.flatMap(({ cell, corporations }) =>
    corporations.map((id, depth) => ({ id, cell, depth, of: corporations.length })),
  );
  const spoken = view.stacks.map(({ cell: [row = 0, column = 0], corporations }) => {
    const { price, zone } = components.market[row]?.[column] ?? {};
    return `${corporations.join(" over ")} at ${price}${zone ? `, ${zone} zone` : ""}`;
  });
  return (
    <figure
      className={classes(styles.market, compact ? styles.compact : styles.whole)}
      style={{ "--columns": columns } as CSSProperties}
    >
      <div className={styles.scroller} tabIndex={compact ? 0 : undefined}>
        <svg
          viewBox={`-1 -1 ${width + 2} ${height + 2}`}
          preserveAspectRatio="xMinYMin"
          role="img"
          aria-label={`The market. ${spoken.join("; ") || "No corporation has started"}.`}
        >
          {components.market.map((cells, row) =>
            cells.slice(0, columns).map(({ price, zone }, column) => {
              const { x, y } = corner([row, column]);
              return (
                <g
                  key={`${x} ${y}`}
                  transform={`translate(${x} ${y})`}
                  className={classes(styles.cell, zone && styles[zone])}
                >
                  <rect width={WIDTH} height={HEIGHT} />
                  <text x={3} y={14}>
                    {price}
                  </text>
                  {zone && <path d={SIGNS[zone]} transform={`translate(10 ${HEIGHT - 10})`} />}
                </g>
              );
            }),
          )}
          {aims.map(({ cell, label }, index) => {
            const { x, y } = corner(cell);
            const first = aims.findIndex((aim) => `${aim.cell}` === `${cell}`) === index;
            return (
              first && (
                <g key={label} transform={`translate(${x} ${y})`} className={styles.aim}>
                  <rect x={1} y={1} width={WIDTH - 2} height={HEIGHT - 2} rx={3} />
                  <text x={4} y={HEIGHT - 6}>
                    {label}
                  </text>
                </g>
              )
            );
          })}
          {markers
            .toSorted((a, b) => b.depth - a.depth)
            .map(({ id, cell, depth, of }) => {
              const { x, y } = corner(cell);
              const { fill, ink } = livery(byId(components.corporations, id));
              const step = Math.min(12, (HEIGHT - 14) / Math.max(1, of - 1));
              const top = y + (HEIGHT - step * (of - 1)) / 2 + step * depth;
              return (
                <g
                  key={id}
                  className={styles.marker}
                  style={{ transform: `translate(${x + WIDTH - 16.5}px, ${top}px)` }}
                >
                  <rect
                    x={-15}
                    y={of > 1 ? -6.5 : -14}
                    width={30}
                    height={of > 1 ? 13 : 28}
                    rx={of > 1 ? 6.5 : 14}
                    fill={fill}
                  />
                  <text fill={ink}>{id}</text>
                </g>
              );
            })}
        </svg>
      </div>
      <figcaption>
        {components.zones.map(({ zone, text }) => (
          <span key={zone}>
            <svg
              viewBox="-9 -9 18 18"
              className={classes(styles.key, styles.cell, styles[zone])}
              role="img"
              aria-label={zone}
            >
              <rect x={-9} y={-9} width={18} height={18} />
              <path d={SIGNS[zone]} />
            </svg>
            {text}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
