import { useState } from "react";
import { marks } from "../../../ui/board/clickable";
import { Dialog } from "../../../ui/controls/Dialog";
import { Offer } from "../offers/Offer";
import offers from "../offers/Offer.module.css";
import { PriceDialog } from "../offers/PriceDialog";
import { Emblem, Player } from "../pieces/Pieces";
import type { RailPrivateChoice, RailPrivateState, Table } from "../types";
import { byId, money, playerName } from "../words";
import styles from "./StockRound.module.css";

const choicesFor = ({ choices }: Table, id: string) =>
  choices?.privates.filter((choice) => choice.private === id) ?? [];

const ownerOf = ({ view }: Table, held: RailPrivateState) =>
  held.player === null ? held.corporation : playerName(view, held.player);

const figures = ({ components }: Table, held: RailPrivateState) =>
  `Price ${money(components, held.price)} · ` +
  `income ${money(components, byId(components.privates, held.id).income)}`;

/** The privates in full, for the draft and the auction. */
export function PrivateCards(table: Table) {
  const { components, view, changed } = table;
  const [bidding, setBidding] = useState<RailPrivateChoice | null>(null);
  return (
    <div className={styles.cards}>
      {view.privates.map((held) => {
        const company = byId(components.privates, held.id);
        const owned = ownerOf(table, held) !== null;
        return (
          <article
            key={held.id}
            aria-label={company.name}
            className={marks({
              changed: changed.includes(held.id),
              className: `${styles.card} ${owned ? styles.owned : ""}`,
            })}
          >
            <header>
              <Emblem company={company} size={32} />
              <h3>{company.name}</h3>
            </header>
            <b>{figures(table, held)}</b>
            <p>{company.text}</p>
            <footer>
              <ul aria-label="Bids">
                {held.bids.toReversed().map(({ seat, price }) => (
                  <li key={seat}>
                    <Player view={view} seat={seat} />
                    <b>{money(components, price)}</b>
                  </li>
                ))}
              </ul>
              {held.player !== null && <Player view={view} seat={held.player} />}
              {choicesFor(table, held.id).map((choice) => (
                <Offer
                  key={choice.kind}
                  choice={choice}
                  onOpen={choice.range ? () => setBidding(choice) : undefined}
                >
                  {choice.kind === "bid" ? "Bid" : "Buy for"} {money(components, choice.cost)}
                  {choice.range && " or more"}
                </Offer>
              ))}
            </footer>
          </article>
        );
      })}
      {bidding && <PrivateDeal {...table} choice={bidding} onClose={() => setBidding(null)} />}
    </div>
  );
}

/** The privates in brief. Touching one tells what it does, and offers it if it can be bought. */
export function PrivateShelf(table: Table) {
  const { components, view, changed } = table;
  const [open, setOpen] = useState<string | null>(null);
  if (view.privates.length === 0) return null;
  const opened = view.privates.find(({ id }) => id === open);
  return (
    <section className={styles.shelf} aria-label="Privates">
      <h3>Privates</h3>
      {view.privates.map((held) => {
        const company = byId(components.privates, held.id);
        const choice = choicesFor(table, held.id).find(({ move }) => move);
        const note = ownerOf(table, held) ?? money(components, held.price);
        const art = <Emblem key={held.id} company={company} size={20} />;
        return choice ? (
          <Offer key={held.id} {...{ choice, art, note }} onOpen={() => setOpen(held.id)}>
            {company.name}
          </Offer>
        ) : (
          <button
            key={held.id}
            type="button"
            className={marks({ changed: changed.includes(held.id), className: styles.held })}
            onClick={() => setOpen(held.id)}
          >
            {art}
            <span>
              <b>{company.name}</b> <small>{note}</small>
            </span>
          </button>
        );
      })}
      {opened && <PrivateSheet {...table} held={opened} onClose={() => setOpen(null)} />}
    </section>
  );
}

function PrivateSheet({
  held,
  onClose,
  ...table
}: Table & { held: RailPrivateState; onClose: () => void }) {
  const company = byId(table.components.privates, held.id);
  const [choice] = choicesFor(table, held.id);
  if (choice?.move) return <PrivateDeal {...table} choice={choice} onClose={onClose} />;
  return (
    <Dialog title={company.name} onClose={onClose}>
      <div className={offers.form}>
        <b>{figures(table, held)}</b>
        <p>{company.text}</p>
        {choice && (
          <Offer choice={choice} note={choice.forbidden?.text}>
            It cannot be bought now
          </Offer>
        )}
      </div>
    </Dialog>
  );
}

function PrivateDeal({
  choice,
  onClose,
  ...table
}: Table & { choice: RailPrivateChoice; onClose: () => void }) {
  const { components, view } = table;
  const company = byId(components.privates, choice.private);
  const held = byId(view.privates, choice.private);
  const verb = choice.kind === "bid" ? "Bid" : choice.consent === null ? "Buy for" : "Offer";
  return (
    <PriceDialog {...{ components, choice, verb, onClose }} title={company.name}>
      {(price) => (
        <>
          <b>{figures(table, held)}</b>
          <p>{company.text}</p>
          {held.player !== null && (
            <p>
              {view.acting} pays {money(components, price)} to {playerName(view, held.player)}
              {choice.consent !== null && ", who must agree"}.
            </p>
          )}
        </>
      )}
    </PriceDialog>
  );
}

/** The operating corporation's way to buy a private from a player. */
export function BuyPrivate(table: Table) {
  const { components, view, choices } = table;
  const [stage, setStage] = useState<"closed" | "list" | RailPrivateChoice>("closed");
  const close = () => setStage("closed");
  const all = choices?.privates ?? [];
  if (!all.some(({ move }) => move)) return null;
  return (
    <>
      <Offer choice={all} onOpen={() => setStage("list")}>
        Buy a private
      </Offer>
      {stage === "list" && (
        <Dialog title={`${view.acting} buys a private`} onClose={close}>
          <div className={offers.list}>
            {all.map((choice) => {
              const company = byId(components.privates, choice.private);
              return (
                <Offer
                  key={company.id}
                  choice={choice}
                  art={<Emblem company={company} size={28} />}
                  note={choice.forbidden?.text ?? company.text}
                  onOpen={() => setStage(choice)}
                >
                  {company.name}, from {ownerOf(table, byId(view.privates, company.id))}
                </Offer>
              );
            })}
          </div>
        </Dialog>
      )}
      {typeof stage === "object" && <PrivateDeal {...table} choice={stage} onClose={close} />}
    </>
  );
}
