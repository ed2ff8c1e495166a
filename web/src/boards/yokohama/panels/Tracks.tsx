import { SeatMark, seatColour } from "../../../ui/board/SeatMark";
import { Amounts, inWords, wordFor } from "../Amounts";
import { capital } from "../Cards";
import { Glyph } from "../Glyph";
import { useSpots } from "../spots";
import type { Scene } from "../types";
import styles from "./Tracks.module.css";

const TRIGGERS: Record<string, string> = {
  houses: "Houses",
  shops: "Shops",
  orders: "Orders",
  church: "Church",
  customs: "Customs",
};

/** The church or customs board: each space's price and reward, or who holds it. */
export function Track({ board, components, view }: Scene & { board: "church" | "customs" }) {
  const { spot } = useSpots();
  const price = board === "church" ? "faith" : "imports";
  return (
    <section className={styles.board} aria-label={`${capital(board)} board`}>
      <h3>
        {capital(board)} <small>most here: {components.prizes[board]?.join(" and ")} points</small>
      </h3>
      <div className={styles.spaces}>
        {components[board].map((space, at) => {
          const holder = view[board][at] ?? null;
          const seat = holder === "dummy" ? null : holder;
          const name = seat === null ? "Dummy" : view.players[seat]?.name;
          const about = [
            `${capital(board)} space for ${inWords({ [price]: space.price })}:`,
            `${inWords(space.reward)}.`,
            holder === null ? "" : `Held by ${name}.`,
          ].join(" ");
          return (
            <div key={space.id} {...spot(space.id, about, { className: styles.space })}>
              <span className={styles.price}>
                <Amounts of={{ [price]: space.price }} brief size={12} />
              </span>
              {holder === null ? (
                <span className={styles.reward}>
                  <Amounts of={space.reward} brief size={11} />
                </span>
              ) : (
                <span className={styles.holder} style={{ color: seatColour(seat) }}>
                  <SeatMark seat={seat} size={17} />
                  <span>{name}</span>
                </span>
              )}
            </div>
          );
        })}
      </div>
    </section>
  );
}

/** The three achievements, with how near this seat is to each, and their claimants. */
export function Achievements({ components, view, seat: own }: Scene & { seat: number | null }) {
  const { spot } = useSpots();
  return (
    <section className={styles.board} aria-label="Achievements">
      <h3>Achievements</h3>
      {view.achievements.map(({ id, claimants, progress }) => {
        const card = components.achievements[id];
        if (!card) return null;
        const needs = Object.entries(card.needs);
        const has = (seat: number) => needs.map(([kind]) => progress[seat]?.[kind]).join("+");
        const standing = view.players.map(
          ({ name }, seat) => `${name} has ${claimants.includes(seat) ? "claimed it" : has(seat)}`,
        );
        const mine = own !== null && !claimants.includes(own) && progress[own];
        const worth = `${card.first} points for the first to claim it, ${card.later} later`;
        const about = `Achievement for ${card.name}: ${worth}. ${standing.join(", ")}.`;
        return (
          <div key={id} {...spot(id, about, { className: styles.achievement })}>
            <span className={styles.needs}>
              {needs.map(([kind, count]) => (
                <span key={kind}>
                  <Glyph kind={kind} size={12} /> {mine && `${mine[kind]}/`}
                  <b>{count}</b> {wordFor(kind, count)}
                </span>
              ))}
            </span>
            <span className={styles.standing}>
              {view.players.map(
                ({ name }, seat) =>
                  seat !== own &&
                  !claimants.includes(seat) && (
                    <span key={name}>
                      <SeatMark seat={seat} size={12} />
                      {has(seat)}
                    </span>
                  ),
              )}
            </span>
            <span className={styles.prize}>
              <Amounts
                of={{ points: claimants.length ? card.later : card.first }}
                brief
                size={12}
              />
              <span>
                {claimants.map((seat) => (
                  <SeatMark key={seat} seat={seat} size={claimants.length > 2 ? 8 : 12} />
                ))}
              </span>
            </span>
          </div>
        );
      })}
    </section>
  );
}

/** How near each of the five ends of the game is. */
export function Triggers({ view }: Scene) {
  return (
    <section className={styles.board} aria-label="The end of the game">
      <h3>{view.last_round ? `Ends after round ${view.last_round}` : "Toward the end"}</h3>
      {view.triggers.map(({ name, text, count, limit }) => (
        <div
          key={name}
          className={styles.trigger}
          data-near={limit - count <= 1 || undefined}
          title={`The end is triggered when ${text}.`}
        >
          {TRIGGERS[name]}
          <span className={styles.meter}>
            <span style={{ width: `${(100 * count) / limit}%` }} />
          </span>
          <span>
            {count}/{limit}
          </span>
        </div>
      ))}
    </section>
  );
}
