import { useState } from "react";
import { mediaHook, usePhone } from "../../../ui/media";
import { Charter } from "../pieces/Charter";
import { PrivateCards, PrivateShelf } from "../privates/Privates";
import type { Table } from "../types";
import { type Aim, Market } from "./Market";
import styles from "./StockRound.module.css";
import { Trading, tradesIn } from "./Trading";

const useLowScreen = mediaHook("(max-height: 799px)");

/** The market and every charter, with the moves of a stock round on them. */
export function StockRound({ onHand, ...table }: Table & { onHand?: (id: string) => void }) {
  const { components, view, choices, changed } = table;
  const phone = usePhone();
  const [aim, setAim] = useState<Aim | null>(null);
  const opening = view.round.kind === "draft" || view.round.kind === "auction";
  // A phone shows a few charters at a time, so those in play come first.
  const charters = phone
    ? view.corporations.toSorted((a, b) => Number(a.par === null) - Number(b.par === null))
    : view.corporations;
  const market = (
    <Market
      components={components}
      view={view}
      aims={aim && choices?.pars.some(({ move }) => move) ? [aim] : []}
      compact={phone}
    />
  );
  // Where a deep market would push the charters out of sight, it comes after them.
  const low = useLowScreen() && components.market.length > 8;
  const marketLast = opening || phone || low;
  return (
    <div className={styles.round}>
      {opening ? <PrivateCards {...table} /> : !marketLast && market}
      <div className={styles.charters}>
        {charters.map((charter) => (
          <Charter
            key={charter.id}
            {...{ components, view, charter }}
            changed={changed.includes(charter.id)}
          >
            {view.round.kind === "stock" && choices && tradesIn(choices, charter) && (
              <Trading {...table} choices={choices} charter={charter} onAim={setAim} />
            )}
          </Charter>
        ))}
        {!opening && <PrivateShelf {...table} onHand={onHand} />}
      </div>
      {marketLast && market}
    </div>
  );
}
