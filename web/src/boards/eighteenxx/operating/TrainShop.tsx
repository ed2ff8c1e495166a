import { useState } from "react";
import { Dialog } from "../../../ui/controls/Dialog";
import { Offer } from "../offers/Offer";
import offers from "../offers/Offer.module.css";
import { PriceDialog } from "../offers/PriceDialog";
import { Train } from "../pieces/Pieces";
import { Token } from "../pieces/Token";
import type { RailTrainChoice, Table } from "../types";
import { byId, money, playerName } from "../words";

/** The bank's and the pool's trains and the trades as buttons; other corporations' behind one more. */
export function TrainShop(table: Table) {
  const { components, view, choices } = table;
  const [stage, setStage] = useState<"closed" | "list" | RailTrainChoice>("closed");
  const close = () => setStage("closed");
  const all = choices?.trains ?? [];
  // Those that need nobody's consent come first.
  const used = all
    .filter(({ source }) => source === "corporation")
    .sort((a, b) => Number(a.consent !== null) - Number(b.consent !== null));
  const origin = ({ source, traded }: RailTrainChoice) =>
    traded ? `Trade a ${traded} and pay` : source === "pool" ? "From the pool" : "From the bank";
  return (
    <>
      {all
        .filter(({ source }) => source !== "corporation")
        .map((choice) => {
          const adds = choice.president_adds;
          const notes = [
            ...(adds ? [`you add ${money(components, adds)}`] : []),
            ...choice.effects,
            ...(choice.source === "bank" &&
            !choice.traded &&
            view.bank_trains[choice.train] !== null
              ? [`${view.bank_trains[choice.train]} left`]
              : []),
          ];
          return (
            <Offer
              key={`${choice.train} ${origin(choice)}`}
              choice={choice}
              art={<Train name={choice.train} />}
              note={choice.move && notes.join(" · ")}
            >
              {origin(choice)} {money(components, choice.cost)}
            </Offer>
          );
        })}
      <Offer choice={used} onOpen={() => setStage("list")}>
        From a corporation
      </Offer>
      {stage === "list" && (
        <Dialog title={`${view.acting} buys a train`} onClose={close}>
          <div className={offers.list}>
            {used.map((choice) => {
              const seller = byId(components.corporations, choice.seller ?? "");
              const { range, consent } = choice;
              const prices = (range ? [range.least, range.most] : [choice.cost])
                .map((price) => money(components, price))
                .join(" to ");
              const agrees = consent === null ? "" : `, if ${playerName(view, consent)} agrees`;
              return (
                <Offer
                  key={`${seller.id} ${choice.train}`}
                  choice={choice}
                  art={<Token corporation={seller} size={32} />}
                  note={choice.forbidden?.text ?? `${prices}${agrees}`}
                  onOpen={() => setStage(choice)}
                >
                  {choice.train} train from {seller.name}
                </Offer>
              );
            })}
          </div>
        </Dialog>
      )}
      {typeof stage === "object" && <TrainDeal {...table} choice={stage} onClose={close} />}
    </>
  );
}

function TrainDeal({
  components,
  view,
  choice,
  onClose,
}: Table & { choice: RailTrainChoice; onClose: () => void }) {
  const treasury = byId(view.corporations, view.acting ?? "").cash;
  return (
    <PriceDialog
      {...{ components, choice, onClose }}
      title={`${choice.train} train from ${choice.seller}`}
      verb={choice.consent === null ? "Buy for" : "Offer"}
    >
      {(price) => (
        <p>
          {view.acting} has {money(components, treasury)}, and pays {money(components, price)} to{" "}
          {choice.seller}.
          {price > treasury && ` Its president adds ${money(components, price - treasury)}.`}
          {choice.consent !== null && ` ${playerName(view, choice.consent)} must agree.`}
        </p>
      )}
    </PriceDialog>
  );
}
