import { type CSSProperties, useEffect } from "react";
import { clamp } from "../../../ui/board/camera";
import { classes } from "../../../ui/classes";
import { useSize } from "../../../ui/useSize";
import { livery } from "../pieces/Token";
import type { RailComponents, RailView, RailZone } from "../types";
import { byId } from "../words";
import styles from "./Market.module.css";

const FEWEST_COLUMNS = 7;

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

/** The size of a cell in pixels. Its text never shrinks, so a market that does not fit scrolls. */
interface Size {
  width: number;
  height: number;
}

const placed = ([row = 0, column = 0]: number[], { width, height }: Size) => ({
  transform: `translate(${column * width}px, ${row * height}px)`,
});

export function Market({ components, view, aims = [], compact }: Props) {
  const { market, zones, corporations } = components;
  const [scroller, room] = useSize<HTMLDivElement>();
  const widest = Math.max(...market.map((row) => row.length));
  const used = [...view.stacks, ...aims].map(({ cell }) => (cell[1] ?? 0) + 2);
  const columns = compact ? Math.min(widest, Math.max(FEWEST_COLUMNS, ...used)) : widest;
  const size = {
    // Two pixels are the border, and the room may have been rounded up by one.
    width: clamp((room.width - 3) / columns, compact ? 48 : 46, 74),
    height: compact ? 30 : clamp((room.height - 2) / market.length, 21, 36),
  };
  const [width, height] = [columns * size.width + 2, market.length * size.height + 2];
  const flat = size.height < 30;
  const furthest = Math.max(
    0,
    ...(aims.length ? aims : view.stacks).map(({ cell }) => cell[1] ?? 0),
  );
  const left = (furthest + 1.5) * size.width - room.width;
  useEffect(() => {
    scroller.current?.scrollTo({ left });
  }, [scroller, left]);
  const markers = view.stacks.flatMap(({ cell, corporations: ids }) =>
    ids.map((id, depth) => ({ corporation: byId(corporations, id), cell, depth, of: ids.length })),
  );
  const spoken = view.stacks.map(({ cell: [row = 0, column = 0], corporations: ids }) => {
    const { price, zone } = market[row]?.[column] ?? {};
    return `${ids.join(" over ")} at ${price}${zone ? `, ${zone} zone` : ""}`;
  });
  // Of several moves that end in one cell, the first is named.
  const aimed = aims.filter((aim) => aims.find(({ cell }) => `${cell}` === `${aim.cell}`) === aim);
  return (
    <figure
      className={classes(styles.market, compact ? styles.compact : styles.whole)}
      style={{ "--rows": market.length } as CSSProperties}
    >
      <div
        ref={scroller}
        className={styles.scroller}
        tabIndex={width > room.width + 1 ? 0 : undefined}
      >
        <svg
          viewBox={`-1 -1 ${width} ${height}`}
          {...{ width, height }}
          role="img"
          aria-label={`The market. ${spoken.join("; ") || "No corporation has started"}.`}
        >
          {market.map((cells, row) =>
            cells.slice(0, columns).map(
              (cell, column) =>
                cell && (
                  <g
                    key={`${[row, column]}`}
                    style={placed([row, column], size)}
                    className={classes(styles.cell, cell.zone && styles[cell.zone])}
                  >
                    <rect {...size} />
                    <text x={2.5} y={flat ? size.height / 2 + 4.5 : 14}>
                      {cell.price}
                    </text>
                    {cell.zone && (
                      <path
                        d={SIGNS[cell.zone]}
                        transform={`translate(${flat ? `30 ${size.height / 2}` : `9 ${size.height - 8}`})`}
                      />
                    )}
                  </g>
                ),
            ),
          )}
          {markers
            .toSorted((a, b) => b.depth - a.depth)
            .map((marker) => (
              <Marker key={marker.corporation.id} {...marker} size={size} />
            ))}
          {aimed.map(({ cell, label }) => (
            <g key={label} style={placed(cell, size)} className={styles.aim}>
              <rect x={1} y={1} width={size.width - 2} height={size.height - 2} rx={3} />
              <text x={size.width - 4} y={size.height - 6}>
                {label}
              </text>
            </g>
          ))}
        </svg>
      </div>
      <figcaption>
        {zones.map(({ zone, text }) => (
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

interface MarkerProps {
  corporation: RailComponents["corporations"][number];
  cell: number[];
  /** Its place in a stack `of` so many, from the top. */
  depth: number;
  of: number;
  size: Size;
}

/** A lone marker is seen from above, and a stack from the side. */
function Marker({ corporation, cell, depth, of, size }: MarkerProps) {
  const { fill, ink } = livery(corporation);
  const width = clamp(size.width - 26, 24, 38);
  const height = of > 1 ? 12 : Math.min(24, size.height - 4);
  const step = Math.min(11, (size.height - 8) / Math.max(1, of - 1));
  const y = (size.height - step * (of - 1)) / 2 + step * depth;
  return (
    <g className={styles.marker} style={placed(cell, size)}>
      <title>{corporation.name}</title>
      <rect
        x={size.width - width - 1}
        y={y - height / 2}
        width={width}
        height={height}
        rx={height / 2}
        fill={fill}
      />
      <text
        x={size.width - width / 2 - 1}
        y={y}
        fill={ink}
        textLength={Math.min(width - 4, 7.5 * corporation.id.length)}
        lengthAdjust="spacingAndGlyphs"
      >
        {corporation.id}
      </text>
    </g>
  );
}
