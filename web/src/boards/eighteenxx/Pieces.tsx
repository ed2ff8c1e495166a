/** The small pictures that stand for trains, stations and presidents. */

import { SeatMark } from "../../ui/SeatMark";
import styles from "./pieces.module.css";
import { livery } from "./Token";
import type { RailCharter, RailComponents, RailCorporation, RailView } from "./types";
import { keyed, money, playerName } from "./words";

/** A locomotive with its number on the boiler. */
export function Train({ name, size = 34 }: { name: string; size?: number }) {
  return (
    <svg
      viewBox="0 0 34 24"
      width={size}
      height={(size * 24) / 34}
      className={styles.train}
      role="img"
      aria-label={`${name} train`}
    >
      <path d="M0 0h12v2h-1v3h14l-1-4h6l-1 4q3 1 3 6v5l2 4H1V2H0Z" />
      <circle cx={7} cy={20} r={3.6} />
      <circle cx={19} cy={21} r={2.8} />
      <circle cx={26} cy={21} r={2.8} />
      <text x={17} y={17}>
        {name}
      </text>
    </svg>
  );
}

export function Trains({ names }: { names: string[] }) {
  if (names.length === 0) return <span className="soft">no train</span>;
  return (
    <span className={styles.row}>
      {keyed(names).map(([key, name]) => (
        <Train key={key} name={name} size={30} />
      ))}
    </span>
  );
}

interface StationsProps {
  components: Pick<RailComponents, "currency">;
  corporation: RailCorporation;
  charter: RailCharter;
}

/** The stations still on the charter, each with its cost. */
export function Stations({ components, corporation, charter }: StationsProps) {
  const costs = charter.station_costs;
  if (costs.length === 0) return <span className="soft">no station left</span>;
  const { fill, ink } = livery(corporation);
  const label = `Stations left: ${costs.map((cost) => money(components, cost)).join(", ")}`;
  return (
    <span className={styles.row} role="img" aria-label={label} title={label}>
      {keyed(costs).map(([key, cost]) => (
        <span key={key} className={styles.station} style={{ background: fill, color: ink }}>
          {cost}
        </span>
      ))}
    </span>
  );
}

export function Crown() {
  return (
    <svg viewBox="0 0 12 10" width={11} className={styles.crown} role="img" aria-label="president">
      <path d="M0 1l3 3 3-4 3 4 3-3-1 9H1Z" />
    </svg>
  );
}

export function Player({ view, seat }: { view: Pick<RailView, "players">; seat: number }) {
  return (
    <span className={styles.player}>
      <SeatMark seat={seat} size={14} />
      <span>{playerName(view, seat)}</span>
    </span>
  );
}
