import { Figure } from "../../ui/board/Figure";
import { SeatMark } from "../../ui/board/SeatMark";
import { Button } from "../../ui/controls/Button";
import styles from "./Actions.module.css";
import { useActs } from "./acts";
import { Offer } from "./offers/Offer";
import { RunBar } from "./operating/RunBar";
import type { RunEditor } from "./operating/run";
import { TrainShop } from "./operating/TrainShop";
import { Player, Stations, Train, Trains } from "./pieces/Pieces";
import { Token } from "./pieces/Token";
import { PowerButtons } from "./privates/Powers";
import { BuyPrivate } from "./privates/Privates";
import { Pars, Sale } from "./stock/Trading";
import type { RailDividendChoice, RailEmergency, RailPlainChoice, Table } from "./types";
import { byId, money, playerName } from "./words";

interface Props extends Table {
  editor?: RunEditor;
  /** The private whose power is being used on the map. */
  inHand: string | null;
  onHand: (id: string | null) => void;
}

/** Who acts and with what means, and the moves that are not made on the map or a charter. */
export function Actions({ editor, inHand, onHand, ...table }: Props) {
  const { components, view, choices } = table;
  if (view.to_move === null) return null;
  const powers = (editor?.train ?? null) === null && (
    <PowerButtons {...table} {...{ inHand, onHand }} />
  );
  return (
    <div className={styles.actions}>
      {!choices?.run && <Means {...table} seat={view.to_move} />}
      {!choices && <span className={styles.others}>{powers}</span>}
      {choices && (
        <>
          {choices.emergency && <Emergency {...table} emergency={choices.emergency} />}
          {choices.dividends.map((choice) => (
            <Dividend key={choice.kind} {...table} choice={choice} />
          ))}
          {view.round.kind !== "stock" && <Pars {...table} pars={choices.pars} />}
          <TrainShop {...table} />
          {choices.discards.map((choice) => (
            <Offer key={choice.train} choice={choice} art={<Train name={choice.train} />}>
              Discard
            </Offer>
          ))}
          {choices.run && editor && (
            <RunBar components={components} choice={choices.run} editor={editor} />
          )}
          <span className={styles.others}>
            {view.acting && (editor?.train ?? null) === null && <BuyPrivate {...table} />}
            {powers}
            {choices.bankrupt && Boolean(choices.emergency?.to_raise) && (
              <Plain choice={choices.bankrupt} />
            )}
            {choices.finish && !choices.emergency?.to_raise && <Plain choice={choices.finish} />}
          </span>
        </>
      )}
    </div>
  );
}

function Plain({ choice }: { choice: RailPlainChoice }) {
  const { choose, isSuggested } = useActs();
  return (
    <Button
      kind={choice.move ? "solid" : "plain"}
      aria-disabled={!choice.move}
      suggested={isSuggested(choice)}
      onClick={() => choose(choice)}
    >
      {choice.label}
    </Button>
  );
}

function Means({ components, view, seat }: Table & { seat: number }) {
  const player = view.players[seat];
  if (view.acting) {
    const charter = byId(view.corporations, view.acting);
    const corporation = byId(components.corporations, view.acting);
    return (
      <span className={styles.means}>
        <Token corporation={corporation} size={38} />
        <b>
          <Figure key={charter.id} value={charter.cash} unit={components.currency} />
        </b>
        <Trains names={charter.trains} />
        <Stations {...{ components, corporation, charter }} />
      </span>
    );
  }
  return (
    <span className={styles.means}>
      <Player view={view} seat={seat} />
      <b>
        <Figure key={seat} value={player?.cash ?? 0} unit={components.currency} />
      </b>
      <span className="soft">
        {player?.in_bids
          ? `${money(components, player.in_bids)} of it in bids`
          : `${player?.certificates} of ${view.certificate_limit} certificates`}
      </span>
    </span>
  );
}

function Dividend({ components, view, choice }: Table & { choice: RailDividendChoice }) {
  const gain = (amount: number) => `+${money(components, amount)}`;
  const before = byId(view.corporations, view.acting ?? "").price ?? 0;
  const shares = choice.to_players.map((amount, seat) => ({ amount, seat }));
  return (
    <Offer
      choice={choice}
      className={styles.dividend}
      note={
        <span className={styles.gains}>
          {shares.map(
            ({ amount, seat }) =>
              amount > 0 && (
                <span key={seat}>
                  <SeatMark seat={seat} size={12} /> <span>{playerName(view, seat)}</span>{" "}
                  {gain(amount)}
                </span>
              ),
          )}
          {choice.to_treasury > 0 && <span>Treasury {gain(choice.to_treasury)}</span>}
        </span>
      }
    >
      {choice.kind === "payout" ? "Pay out" : "Withhold"} {money(components, choice.revenue)} ·
      price {before} → {choice.price}
    </Offer>
  );
}

/** What the president must add, with the sales that can raise it. */
function Emergency({ emergency, ...table }: Table & { emergency: RailEmergency }) {
  const { components, view, choices } = table;
  const { price, president_adds: adds, to_raise: lack } = emergency;
  const president = view.players[view.to_move ?? 0];
  if (adds === 0 || !president) return null;
  const held = view.corporations.filter(({ id }) =>
    choices?.sales.some(({ corporation }) => corporation === id),
  );
  const maySell = choices?.sales.some(({ move }) => move);
  return (
    <>
      <p className={styles.emergency}>
        {president.name} must add {money(components, adds)} for the cheapest train (
        {money(components, price)}), and has {money(components, president.cash)}
        {lack > 0 && (
          <>
            : <b>{money(components, lack)} short</b>
          </>
        )}
        . {lack > 0 && maySell && <b>Sell shares to raise it.</b>}
      </p>
      {lack > 0 &&
        held.map((charter) => <Sale key={charter.id} {...table} charter={charter} named />)}
    </>
  );
}
