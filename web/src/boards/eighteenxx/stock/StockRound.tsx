import { useState } from "react";
import { Dialog } from "../../../ui/controls/Dialog";
import { usePhone } from "../../../ui/media";
import { counted } from "../../../ui/words";
import { useActs } from "../acts";
import { Offer } from "../offers/Offer";
import offers from "../offers/Offer.module.css";
import { Charter } from "../pieces/Charter";
import type { RailCharter, RailChoices, RailSaleChoice, Table } from "../types";
import { byId, money, percent, playerName } from "../words";
import { type Aim, Market } from "./Market";
import { PrivateCards, PrivateShelf } from "./Privates";
import styles from "./StockRound.module.css";

/** The market and every charter, with the moves of a stock round or an emergency on them. */
export function StockRound(table: Table) {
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
  return (
    <div className={styles.exchange}>
      {opening ? <PrivateCards {...table} /> : !phone && market}
      <div className={styles.charters}>
        {charters.map((charter) => (
          <Charter
            key={charter.id}
            {...{ components, view, charter }}
            changed={changed.includes(charter.id)}
          >
            {choices && tradesIn(choices, charter) && (
              <Trading {...table} choices={choices} charter={charter} onAim={setAim} />
            )}
          </Charter>
        ))}
        {!opening && <PrivateShelf {...table} />}
      </div>
      {(opening || phone) && market}
    </div>
  );
}

const ofCorporation =
  ({ id }: RailCharter) =>
  ({ corporation }: { corporation: string }) =>
    corporation === id;

const tradesIn = ({ pars, shares, sales }: RailChoices, charter: RailCharter) =>
  [...pars, ...shares, ...sales].some(ofCorporation(charter));

interface TradingProps extends Table {
  choices: RailChoices;
  charter: RailCharter;
  onAim: (aim: Aim | null) => void;
}

function Trading({ charter, onAim, ...table }: TradingProps) {
  const { components, choices } = table;
  const [selling, setSelling] = useState(false);
  const pars = choices.pars.filter(ofCorporation(charter));
  const sales = choices.sales.filter(ofCorporation(charter));
  const most = sales.findLast(({ move }) => move)?.shares;
  const purchases = choices.shares.filter(ofCorporation(charter));
  const consequence = purchases
    .filter(({ move }) => move)
    .flatMap(({ floats, takes_presidency }) => [
      floats && "A share from the IPO floats it.",
      takes_presidency && "One more makes you president.",
    ])
    .filter(Boolean);
  return (
    <>
      {pars.length > 0 && <p className="soft">Buy 20% at a par price of</p>}
      {pars.map((par) => {
        const point = () => onAim({ cell: par.cell, label: charter.id });
        const [price, cost] = [money(components, par.price), money(components, par.cost)];
        return (
          <Offer
            key={par.price}
            choice={par}
            aria-label={`Start ${charter.id} at ${price}: pay ${cost}`}
            note={`pay ${cost}`}
            onPointerEnter={point}
            onPointerLeave={() => onAim(null)}
            onPointerUp={() => onAim(null)}
          >
            {price}
          </Offer>
        );
      })}
      {consequence.length > 0 && (
        <p className={styles.consequence}>{[...new Set(consequence)].join(" ")}</p>
      )}
      {purchases.map((share) => {
        const source = share.source === "ipo" ? "IPO" : "Market";
        const cost = money(components, share.cost);
        const left = charter[share.source];
        return (
          <Offer
            key={source}
            choice={share}
            aria-label={`Buy ${charter.id} from the ${source} for ${cost}`}
            note={left ? `${source} ${percent(left)}` : "empty"}
          >
            {left ? `Buy ${cost}` : source}
          </Offer>
        );
      })}
      <Offer
        choice={sales}
        aria-label={`Sell ${charter.id}`}
        note={most && `up to ${percent(most)}`}
        onOpen={() => setSelling(true)}
      >
        Sell
      </Offer>
      {selling && (
        <SaleDialog {...table} charter={charter} sales={sales} onClose={() => setSelling(false)} />
      )}
    </>
  );
}

interface SaleProps extends Table {
  charter: RailCharter;
  sales: RailSaleChoice[];
  onClose: () => void;
}

function SaleDialog({ components, view, charter, sales, onClose }: SaleProps) {
  const { choose } = useActs();
  const aims = sales
    .filter(({ move }) => move)
    .map(({ cell, shares }) => ({ cell, label: `−${percent(shares)}` }));
  const effect = ({ price, new_president: heir }: RailSaleChoice) =>
    [
      `The price ${price === charter.price ? "stays at" : "falls to"} ${money(components, price)}.`,
      heir !== null && `${playerName(view, heir)} becomes president.`,
    ]
      .filter(Boolean)
      .join(" ");
  return (
    <Dialog title={`Sell ${byId(components.corporations, charter.id).name}`} onClose={onClose}>
      <div className={offers.form}>
        <div className={offers.list}>
          {sales.map((sale) => (
            <Offer
              key={sale.shares}
              choice={sale}
              note={sale.forbidden?.text ?? effect(sale)}
              onOpen={() => {
                onClose();
                choose(sale);
              }}
            >
              Sell {counted(sale.shares, "share")} for {money(components, sale.proceeds)}
            </Offer>
          ))}
        </div>
        <Market components={components} view={view} aims={aims} compact />
      </div>
    </Dialog>
  );
}
