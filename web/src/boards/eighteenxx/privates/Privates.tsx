import { type CSSProperties, useState } from "react";
import { marks } from "../../../ui/board/clickable";
import { Dialog } from "../../../ui/controls/Dialog";
import { usePhone } from "../../../ui/media";
import { Offer } from "../offers/Offer";
import offers from "../offers/Offer.module.css";
import { PriceDialog } from "../offers/PriceDialog";
import { Emblem, Player } from "../pieces/Pieces";
import { Token } from "../pieces/Token";
import { movesOf, usePowers } from "../powers";
import type { RailPrivateChoice, RailPrivateState, Table } from "../types";
import { byId, money, playerName } from "../words";
import { Exchanges } from "./Powers";
import styles from "./Privates.module.css";

const choicesFor = ({ choices }: Table, id: string) =>
  choices?.privates.filter((choice) => choice.private === id) ?? [];

const ownerOf = ({ view }: Table, held: RailPrivateState) =>
  held.player === null ? held.corporation : playerName(view, held.player);

/** All that a private's card says. */
function Terms({ components, held }: Table & { held: RailPrivateState }) {
  return (
    <>
      <b>
        Price {money(components, held.price)} · income {money(components, held.income)}
      </b>
      <p>
        {byId(components.privates, held.id).text} {held.spent && <b>Its power is spent.</b>}
      </p>
      {held.presidency && (
        <p className={styles.gift}>
          <Token corporation={byId(components.corporations, held.presidency)} />
          {byId(components.corporations, held.presidency).name}
        </p>
      )}
    </>
  );
}

/** The privates in full, for the draft and the auction. */
export function PrivateCards(table: Table) {
  const { components, view, changed } = table;
  const [bidding, setBidding] = useState<RailPrivateChoice | null>(null);
  const isOwned = (held: RailPrivateState) => Number(ownerOf(table, held) !== null);
  // A phone shows a few cards at a time, so those still on sale come first.
  const cards = usePhone()
    ? view.privates.toSorted((a, b) => isOwned(a) - isOwned(b))
    : view.privates;
  const across = cards.length > 5 ? Math.ceil(cards.length / 2) : cards.length;
  return (
    <div className={styles.cards} style={{ "--across": across } as CSSProperties}>
      {cards.map((held) => {
        const company = byId(components.privates, held.id);
        return (
          <article
            key={held.id}
            aria-label={company.name}
            className={marks({
              changed: changed.includes(held.id),
              className: `${styles.card} ${isOwned(held) ? styles.owned : ""}`,
            })}
          >
            <header>
              <Emblem company={company} size={32} />
              <h3>{company.name}</h3>
              <span className={styles.id}>{company.id}</span>
            </header>
            <Terms {...table} held={held} />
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

interface ShelfProps extends Table {
  onHand?: (id: string) => void;
}

/** The privates in brief. Each opens to its card, with its purchase or its power. */
export function PrivateShelf({ onHand, ...table }: ShelfProps) {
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
        const note = `${held.id} · ${ownerOf(table, held) ?? money(components, held.price)}`;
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
      {opened && (
        <PrivateSheet {...table} onHand={onHand} held={opened} onClose={() => setOpen(null)} />
      )}
    </section>
  );
}

function PrivateSheet({
  held,
  onHand,
  onClose,
  ...table
}: ShelfProps & { held: RailPrivateState; onClose: () => void }) {
  const power = usePowers(table).find((each) => each.private === held.id);
  const company = byId(table.components.privates, held.id);
  const [choice] = choicesFor(table, held.id);
  if (choice?.move) return <PrivateDeal {...table} choice={choice} onClose={onClose} />;
  return (
    <Dialog title={company.name} onClose={onClose}>
      <div className={offers.form}>
        <Terms {...table} held={held} />
        {power && <Exchanges {...table} power={power} onDone={onClose} />}
        {power && onHand && power.track.length > 0 && (
          <Offer
            choice={{ move: movesOf(power)[0] ?? null, forbidden: power.forbidden }}
            note={power.forbidden?.text}
            onOpen={() => {
              onClose();
              onHand(company.id);
            }}
          >
            Use it: {power.label}
          </Offer>
        )}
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
          <Terms {...table} held={held} />
          {held.player !== null && (
            <p>
              {view.acting ?? playerName(view, view.to_move ?? 0)} pays {money(components, price)}{" "}
              to {playerName(view, held.player)}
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
