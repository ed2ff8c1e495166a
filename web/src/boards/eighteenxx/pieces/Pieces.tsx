/** The small pictures that stand for trains, stations, privates and presidents. */

import { SeatMark } from "../../../ui/board/SeatMark";
import { keyed } from "../../../ui/keyed";
import type { RailCharter, RailComponents, RailCorporation, RailPrivate, RailView } from "../types";
import { money, playerName } from "../words";
import styles from "./Pieces.module.css";
import { livery } from "./Token";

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

/** A drawing for each kind of private's power. */
const EMBLEMS: Record<RailPrivate["power"], string> = {
  none: "M5 4h14v16H5ZM9 9h6M9 13h6",
  block: "M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  mountain: "M2 20 10 5l4 7 2-3 6 11ZM8 20v-3a3 3 0 0 1 6 0v3",
  port: "M2 12q7-9 15 0-8 9-15 0ZM17 12l5-4v8ZM7 11.5v.1",
  station: "M5 4l4 4h6l4-4v10a7 6 0 0 1-14 0ZM9.5 13v.5M14.5 13v.5M11 16.5h2",
  tile: "M12 2l9 5v10l-9 5-9-5V7ZM3 12q9 0 13 7",
  share: "M3 6h18v12H3ZM9 15l6-6M9 9.5v.1M15 14.5v.1",
  presidency: "M3 7l5 5 4-7 4 7 5-5-2 12H5Z",
  cities: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10ZM17 4v4M15 6h4",
};

export function Emblem({ company, size = 24 }: { company: RailPrivate; size?: number }) {
  return (
    <svg viewBox="0 0 24 24" width={size} className={styles.emblem} aria-hidden="true">
      <path d={EMBLEMS[company.power]} />
    </svg>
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
