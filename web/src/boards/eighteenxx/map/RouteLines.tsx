import type { RailRoute } from "../types";
import { moved } from "./geometry";
import type { DrawnHex } from "./HexMap";
import { legPath } from "./layout";
import styles from "./map.module.css";

/** Each train has a colour and, for those who cannot tell them apart, a pattern of its own. */
const LINES = [
  { colour: "#d4145a", dashes: null },
  { colour: "#1553d6", dashes: "14 15" },
  { colour: "#7b2cbf", dashes: "0.1 14.4" },
  { colour: "#00796b", dashes: "18 12 0.1 13" },
] as const;

function Line({ d, index }: { d: string; index: number }) {
  const { colour, dashes } = LINES[index % LINES.length] ?? LINES[0];
  return (
    <>
      <path d={d} className={styles.routeEdge} />
      <path d={d} className={styles.route} stroke={colour} />
      {dashes && <path d={d} className={styles.routePattern} strokeDasharray={dashes} />}
    </>
  );
}

/** `line` picks its colour, where that is not its place in the list. */
export type ShownRoute = RailRoute & { line?: number };

interface Props {
  hexes: DrawnHex[];
  routes: ShownRoute[];
  picked: number | null;
}

export function RouteLines({ hexes, routes, picked }: Props) {
  const byId = new Map(hexes.map((drawn) => [drawn.hex.id, drawn]));
  return routes.map((route, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two trains may be alike in all but their order
    <g key={index} opacity={picked === null || picked === index ? 1 : 0.45}>
      {route.legs.map(({ hex, sides, stop }) => {
        const drawn = byId.get(hex);
        return (
          drawn && (
            <g key={`${hex} ${sides}`} transform={moved(drawn.centre)}>
              <Line d={legPath(drawn.layout, sides, stop)} index={route.line ?? index} />
            </g>
          )
        );
      })}
    </g>
  ));
}

/** A short length of a train's line, as the key to it. */
export function RouteSwatch({ index }: { index: number }) {
  return (
    <svg viewBox="0 -12 60 24" width={32} height={13} aria-hidden="true">
      <Line d="M0 0H60" index={index} />
    </svg>
  );
}
