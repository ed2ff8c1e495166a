import type { ReactNode } from "react";
import { marks } from "../../../ui/board/clickable";
import { Figure } from "../../../ui/board/Figure";
import { counted } from "../../../ui/words";
import type { RailCharter, RailComponents, RailView } from "../types";
import { byId, money, percent } from "../words";
import styles from "./Charter.module.css";
import { Crown, Player, Stations, Trains } from "./Pieces";
import { livery } from "./Token";

interface Props {
  components: Pick<RailComponents, "currency" | "corporations" | "privates">;
  view: Pick<RailView, "players" | "privates">;
  charter: RailCharter;
  changed?: boolean;
  /** Buttons, at its foot. */
  children?: ReactNode;
}

export function Charter({ components, view, charter, changed, children }: Props) {
  const corporation = byId(components.corporations, charter.id);
  const { fill, ink } = livery(corporation);
  const { par, price, last_run: run } = charter;
  const holders = view.players
    .map((player, seat) => ({ seat, shares: player.shares[charter.id] ?? 0 }))
    .filter(({ shares }) => shares > 0)
    .sort((a, b) => b.shares - a.shares);
  const privates = view.privates.filter((held) => held.corporation === charter.id);
  return (
    <article className={marks({ changed, className: styles.charter })} aria-label={charter.id}>
      <header style={{ background: fill, color: ink }}>
        <h3>{charter.id}</h3>
        <span title={corporation.name}>{corporation.name}</span>
        {price !== null && <strong>{money(components, price)}</strong>}
      </header>
      <div className={styles.body}>
        {holders.length > 0 && (
          <ul className={styles.holders}>
            {holders.map(({ seat, shares }) => (
              <li key={seat}>
                <Player view={view} seat={seat} />
                {seat === charter.president && <Crown />}
                <b>{percent(shares)}</b>
              </li>
            ))}
          </ul>
        )}
        {par === null ? (
          <p className={styles.line}>
            <span className="soft">Home: {corporation.home}</span>
            <Stations {...{ components, corporation, charter }} />
          </p>
        ) : (
          <>
            <p className={styles.line}>
              {charter.floated ? (
                <span>
                  <span className="soft">Treasury </span>
                  <b>
                    <Figure value={charter.cash} unit={components.currency} />
                  </b>
                </span>
              ) : (
                <span>{counted(charter.to_float, "more share")} to float</span>
              )}
              {charter.floated && <Trains names={charter.trains} />}
            </p>
            <p className={styles.line}>
              <span className="soft">
                {run
                  ? `${run.paid ? "Paid" : "Withheld"} ${money(components, run.revenue)}`
                  : corporation.home}
              </span>
              <Stations {...{ components, corporation, charter }} />
            </p>
            {privates.length > 0 && (
              <p className="soft">
                {privates.map(({ id }) => byId(components.privates, id).name).join(", ")}
              </p>
            )}
          </>
        )}
      </div>
      <footer>
        {children ||
          (par !== null && (
            <p className="soft">
              IPO {percent(charter.ipo)} at {money(components, par)} · Market{" "}
              {percent(charter.market)}
            </p>
          ))}
      </footer>
    </article>
  );
}
