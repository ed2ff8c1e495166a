import { type ReactNode, useState } from "react";
import { Figure } from "../../../ui/board/Figure";
import { SeatMark } from "../../../ui/board/SeatMark";
import { classes } from "../../../ui/classes";
import { Crown, Emblem } from "../pieces/Pieces";
import { livery } from "../pieces/Token";
import type { RailCharter, RailComponents, RailPlayer, RailView } from "../types";
import { byId, percent } from "../words";
import styles from "./Spreadsheet.module.css";

interface Props {
  components: Pick<RailComponents, "currency" | "corporations" | "privates">;
  view: RailView;
  changed?: string[];
}

interface Column {
  /** Unique in the sheet. */
  id: string;
  label: ReactNode;
  className?: string;
  title?: string;
  /** What it sorts by. */
  figure: (charter: RailCharter) => number;
}

/** Who holds what: a row for each corporation, and under each player's column their totals. */
export function Spreadsheet({ components, view, changed = [] }: Props) {
  const seated = view.player_order.flatMap((seat) => {
    const player = view.players[seat];
    const className = classes(seat === view.to_move && styles.acting);
    return player ? [{ seat, player, className }] : [];
  });
  // Five or six players' columns have no room for signs and units.
  const crowded = seated.length > 4;
  const held = (shares: number | undefined) =>
    shares ? (crowded ? shares * 10 : percent(shares)) : "";
  const { narrow, wide } = styles;
  const columns: Column[] = [
    { id: "price", label: "Price", className: narrow, figure: ({ price }) => price ?? 0 },
    ...seated.map(({ seat, player, className }) => ({
      id: `seat ${seat}`,
      label: (
        <>
          <SeatMark seat={seat} />
          <span className={styles.name}>{player.name}</span>
        </>
      ),
      className,
      title: player.name,
      figure: ({ id }: RailCharter) => player.shares[id] ?? 0,
    })),
    { id: "ipo", label: "IPO", className: narrow, figure: ({ ipo }) => ipo },
    { id: "market", label: "Mkt", title: "Market", className: narrow, figure: (c) => c.market },
    { id: "cash", label: "Cash", className: wide, figure: ({ cash }) => cash },
    { id: "trains", label: "Trains", className: wide, figure: ({ trains }) => trains.length },
  ];
  const [order, setOrder] = useState({ by: "price", rising: false });
  const sortedBy = columns.find(({ id }) => id === order.by)?.figure ?? (() => 0);
  // Ties stay in the order in which the corporations would operate.
  const started = view.stacks
    .flatMap(({ corporations }) => corporations.map((id) => byId(view.corporations, id)))
    .concat(
      view.corporations.filter(
        ({ id, par }) => par === null && view.players.some(({ shares }) => shares[id]),
      ),
    )
    .sort((a, b) => (sortedBy(b) - sortedBy(a)) * (order.rising ? -1 : 1));
  const total = (
    label: string,
    cell: (player: RailPlayer, seat: number) => ReactNode,
    note = "",
  ) => (
    <tr>
      <th scope="row" colSpan={2}>
        {label}
      </th>
      {seated.map(({ seat, player, className }) => (
        <td key={seat} className={className}>
          {cell(player, seat)}
        </td>
      ))}
      <td colSpan={4} className={styles.note}>
        {note}
      </td>
    </tr>
  );
  const figure = (value: number) => (
    <Figure value={value} unit={crowded ? "" : components.currency} />
  );
  const privatesOf = (seat: number) =>
    view.privates
      .filter(({ player }) => player === seat)
      .map(({ id }) => byId(components.privates, id));
  return (
    <table className={classes(styles.sheet, crowded && styles.crowded)} aria-label="Who holds what">
      <thead>
        <tr>
          <td className={styles.corporation}>{crowded && <small>in %</small>}</td>
          {columns.map(({ id, label, className, title }) => (
            <th
              key={id}
              scope="col"
              {...{ className, title }}
              aria-sort={id !== order.by ? undefined : order.rising ? "ascending" : "descending"}
            >
              <button
                type="button"
                onClick={() => setOrder({ by: id, rising: id === order.by && !order.rising })}
              >
                {label}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {started.map((charter) => {
          const { id } = charter;
          const { fill, ink } = livery(byId(components.corporations, id));
          return (
            <tr
              key={id}
              className={classes(
                id === view.acting && styles.operating,
                changed.includes(id) && styles.changed,
              )}
            >
              <th scope="row">
                <span className={styles.tag} style={{ background: fill, color: ink }}>
                  {id}
                </span>
              </th>
              <td>{charter.price !== null && <Figure value={charter.price} />}</td>
              {seated.map(({ seat, player, className }) => (
                <td key={seat} className={className}>
                  <span className={classes(seat === charter.president && styles.president)}>
                    {seat === charter.president && <Crown />}
                    {held(player.shares[id])}
                  </span>
                  {player.sold.includes(id) && <small>sold</small>}
                </td>
              ))}
              <td>{held(charter.ipo)}</td>
              <td>{held(charter.market)}</td>
              <td>{charter.floated && <Figure value={charter.cash} />}</td>
              <td>{charter.trains.join(" ")}</td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        {total("Cash", ({ cash }) => (
          <b>{figure(cash)}</b>
        ))}
        {total("Worth", ({ worth }) => figure(worth))}
        {total("Certificates", (player) => player.certificates, `of ${view.certificate_limit}`)}
        {view.privates.some(({ player }) => player !== null) &&
          total("Privates", (_, seat) =>
            privatesOf(seat).map((company) => (
              <span key={company.id} role="img" aria-label={company.name} title={company.name}>
                <Emblem company={company} size={18} />
              </span>
            )),
          )}
        {(view.priority !== null || view.players.some(({ passed }) => passed)) &&
          total("Turn", (player, seat) => (
            <small>
              {[seat === view.priority && "priority", player.passed && "passed"]
                .filter(Boolean)
                .join(" ")}
            </small>
          ))}
      </tfoot>
    </table>
  );
}
