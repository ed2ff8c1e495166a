import { useState } from "react";
import { Dialog } from "../../../ui/controls/Dialog";
import { counted } from "../../../ui/words";
import { useActs } from "../acts";
import { Offer } from "../offers/Offer";
import offers from "../offers/Offer.module.css";
import { Token } from "../pieces/Token";
import type { RailCharter, RailChoices, RailSaleChoice, RailShareChoice, Table } from "../types";
import { byId, money, percent, playerName } from "../words";
import { type Aim, Market } from "./Market";
import styles from "./StockRound.module.css";

const ofCorporation =
  ({ id }: RailCharter) =>
  ({ corporation }: { corporation: string }) =>
    corporation === id;

export const tradesIn = ({ pars, shares, sales }: RailChoices, charter: RailCharter) =>
  [...pars, ...shares, ...sales].some(ofCorporation(charter));

interface TradingProps extends Table {
  choices: RailChoices;
  charter: RailCharter;
  onAim: (aim: Aim | null) => void;
}

export const consequences = ({ floats, takes_presidency, removes_share }: RailShareChoice) =>
  [
    floats && "A share from the IPO floats it.",
    takes_presidency && "One more makes you president.",
    removes_share && "A purchase first takes a market share out of the game.",
  ].filter(Boolean);

/** A stock round's moves on one charter. */
export function Trading({ charter, onAim, ...table }: TradingProps) {
  const { components, choices } = table;
  const pars = choices.pars.filter(ofCorporation(charter));
  const purchases = choices.shares.filter(ofCorporation(charter));
  const consequence = purchases.filter(({ move }) => move).flatMap(consequences);
  return (
    <>
      {pars[0] && <p className="soft">Buy {percent(pars[0].shares)} at a par price of</p>}
      <Pars {...table} pars={pars} onAim={onAim} />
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
      <Sale {...table} charter={charter} />
    </>
  );
}

interface ParsProps extends Table {
  pars: RailChoices["pars"];
  onAim?: (aim: Aim | null) => void;
}

export function Pars({ components, pars, onAim }: ParsProps) {
  return pars.map((par) => {
    const [price, cost] = [money(components, par.price), money(components, par.cost)];
    return (
      <Offer
        key={par.price}
        choice={par}
        aria-label={`Start ${par.corporation} at ${price}${par.cost ? `: pay ${cost}` : ""}`}
        note={par.cost > 0 && `pay ${cost}`}
        className={styles.par}
        onPointerEnter={() => onAim?.({ cell: par.cell, label: par.corporation })}
        onPointerLeave={() => onAim?.(null)}
        onPointerUp={() => onAim?.(null)}
      >
        {price}
      </Offer>
    );
  });
}

/** The button that sells one corporation's shares. Away from its charter it is `named`. */
export function Sale({
  charter,
  named,
  ...table
}: Table & { charter: RailCharter; named?: boolean }) {
  const { components, choices } = table;
  const [selling, setSelling] = useState(false);
  const sales = choices?.sales.filter(ofCorporation(charter)) ?? [];
  const most = sales.findLast(({ move }) => move)?.shares;
  return (
    <>
      <Offer
        choice={sales}
        aria-label={`Sell ${charter.id}`}
        art={named && <Token corporation={byId(components.corporations, charter.id)} />}
        note={most && `up to ${percent(most)}`}
        onOpen={() => setSelling(true)}
      >
        Sell{named && ` at ${money(components, charter.price ?? 0)}`}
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
