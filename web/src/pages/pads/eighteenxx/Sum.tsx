import { useState } from "react";
import type { Schemas } from "../../../api/types";
import { Token } from "../../../boards/eighteenxx/pieces/Token";
import { money } from "../../../boards/eighteenxx/words";
import { Count } from "../Count";
import { Block, type EntryProps, Holders, Line, Name, seatsOf } from "../parts";
import { Steps } from "../Steps";
import { SHARE } from "../typing";
import { figureOf } from "../usePad";

type Props = EntryProps<Schemas["PadSum"], Schemas["RailComponents"]>;

/** The end of an 18xx game, summed from prices, shares and cash. */
export default function Sum({ pad, view, components, finish }: Props) {
  const [step, setStep] = useState("prices");
  const sent = (kind: string, item: string) =>
    pad.pending.findLast((touch) => touch.kind === kind && touch.item === item);
  const priceOf = (id: string) => sent("price", id)?.amount ?? view.prices[id] ?? 0;
  const priced = components.corporations.filter(({ id }) => priceOf(id));
  const figures = (item: string, label: string) =>
    seatsOf(pad).map((seat) => (
      <Line key={seat} label={<Name pad={pad} seat={seat} />}>
        <Count
          label={`${pad.state.players[seat]}: ${label}`}
          pad={pad}
          {...figureOf(pad, view.figures, seat, item)}
          share={item === "cash" ? undefined : SHARE}
          wide={item === "cash"}
          onSet={(amount) => pad.touch({ kind: "set", seat, item, amount })}
          onAdd={
            item === "cash" ? undefined : (amount) => pad.touch({ kind: "add", seat, item, amount })
          }
        />
      </Line>
    ));

  const prices = (
    <Block title="Final prices" hint="Leave out a corporation that never started.">
      {components.corporations.map((corporation) => (
        <Line
          key={corporation.id}
          label={
            <>
              <Token corporation={corporation} size={36} /> {corporation.name}
            </>
          }
        >
          <select
            aria-label={`The price of ${corporation.id}`}
            value={priceOf(corporation.id)}
            onChange={({ target }) =>
              pad.touch({ kind: "price", item: corporation.id, amount: Number(target.value) })
            }
          >
            <option value={0}>None</option>
            {view.market.map((price) => (
              <option key={price} value={price}>
                {money(components, price)}
              </option>
            ))}
          </select>
        </Line>
      ))}
    </Block>
  );
  const shares = (
    <>
      <p className="soft">
        {priced.length
          ? "Count in shares of 10%: a president's certificate of 20% is 2. You can also type 60%."
          : "Give a corporation its price first."}
      </p>
      {priced.map((corporation) => (
        <Block
          key={corporation.id}
          title={
            <>
              <Token corporation={corporation} /> {corporation.name}
            </>
          }
          aside={<b>{money(components, priceOf(corporation.id))}</b>}
        >
          {figures(corporation.id, `shares of ${corporation.id}`)}
        </Block>
      ))}
    </>
  );
  const cash = (
    <>
      <Block title="Cash" hint="The players' own. Treasuries count for nothing.">
        {figures("cash", "cash")}
      </Block>
      <Block title="Privates" hint="Only if the game ended while a player still owned one.">
        {components.privates.map(({ id, name }) => {
          const owner = (sent("hold", id) ?? { seat: view.owners[id] }).seat;
          return (
            <div key={id}>
              {name}
              <Holders
                pad={pad}
                of={name}
                holders={typeof owner === "number" ? [owner] : []}
                onChange={(seat, holds) =>
                  pad.touch({ kind: "hold", item: id, seat: holds ? seat : null })
                }
              />
            </div>
          );
        })}
      </Block>
    </>
  );
  return (
    <Steps
      {...{ pad, finish }}
      unit={components.currency}
      current={step}
      onChange={setStep}
      panels={[
        { id: "prices", label: "Prices", content: prices },
        { id: "shares", label: "Shares", content: shares },
        { id: "cash", label: "Cash", content: cash },
      ]}
    />
  );
}
