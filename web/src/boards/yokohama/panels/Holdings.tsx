import type { CSSProperties } from "react";
import { Figure } from "../../../ui/board/Figure";
import { SeatMark, seatColour } from "../../../ui/board/SeatMark";
import { Icon } from "../../../ui/controls/Icon";
import { usePhone } from "../../../ui/media";
import { Amounts, any, inWords, wordFor } from "../Amounts";
import { aboutOrder, aboutTechnology, OrderLine } from "../Cards";
import { Flag, Glyph } from "../Glyph";
import { useSpots } from "../spots";
import type { Counts, Player, Scene } from "../types";
import styles from "./Holdings.module.css";

const STOCK = ["yen", "copper", "silk", "tea", "fish", "imports"];
const PIECES = ["assistants", "shops", "houses"] as const;

export function Holdings(props: Scene) {
  const phone = usePhone();
  return (
    <div
      className={styles.players}
      data-roomy={props.view.players.length < 4 || phone || undefined}
    >
      {props.view.players.map((player, seat) => (
        <Firm key={player.name} {...props} {...{ player, seat }} />
      ))}
    </div>
  );
}

function Firm(props: Scene & { player: Player; seat: number }) {
  const { components, view, player, seat } = props;
  const { spot } = useSpots();
  return (
    <section
      className={styles.firm}
      style={{ "--seat": seatColour(seat) } as CSSProperties}
      aria-label={player.name}
      aria-current={view.turn === seat}
    >
      <header>
        <SeatMark seat={seat} />
        <h3>{player.name}</h3>
        {player.president === null && (
          <span title="The president is at home" role="img" aria-label="President at home">
            <Glyph kind="president" size={17} colour="var(--seat)" />
          </span>
        )}
        <span className={styles.points}>
          <Glyph kind="points" size={14} /> <Figure value={player.holdings.points ?? 0} />
          <span className="unseen"> points</span>
        </span>
        <small title="The final score, were the game to end now">
          final <Figure value={player.score.total ?? 0} />
        </small>
      </header>
      <Stock player={player} />
      <Pieces player={player} />
      <p className={styles.icons}>
        {Object.entries(player.icons).map(([country, count]) => (
          <span key={country} title={`Icons: ${components.countries[country]}`}>
            <Flag country={country} size={14} />
            <span className="unseen">{components.countries[country]}</span> {count}
          </span>
        ))}
        <span title="Unused foreign agents">
          <Glyph kind="agents" size={14} /> <b>{player.agents}</b>{" "}
          {player.agents === 1 ? "agent" : "agents"}
        </span>
      </p>
      <Orders {...props} />
      {player.technologies.length > 0 && (
        <div className={styles.technologies}>
          {player.technologies.map((id) => {
            const card = components.technologies[id];
            const about = card && aboutTechnology(card, components.countries[card.country]);
            return (
              <span key={id} {...spot(`${seat}:${id}`, about ?? "", { className: styles.chip })}>
                {card?.name}
              </span>
            );
          })}
          <span title="Production, for the technology majority">
            <Glyph kind="gear" size={12} /> {player.production}
            <span className="unseen"> production</span>
          </span>
        </div>
      )}
    </section>
  );
}

function Stock({ player }: { player: Player }) {
  return (
    <p className={styles.stock}>
      {STOCK.map((kind) => (
        <span key={kind}>
          <b>
            <Glyph kind={kind} size={15} /> <Figure value={player.holdings[kind] ?? 0} />
          </b>
          <small>{kind}</small>
        </span>
      ))}
    </p>
  );
}

function Pieces({ player }: { player: Player }) {
  return (
    <p className={styles.pieces}>
      {(["hand", "warehouse"] as const).map((where) => (
        <span key={where} title={`In the ${where}: ${inWords({ ...player[where] })}`}>
          <small>{where === "hand" ? "hand" : "stored"}</small>
          {PIECES.map((kind) => (
            <span key={kind}>
              <Glyph
                kind={kind}
                size={13}
                colour={where === "hand" ? "var(--seat)" : "var(--line)"}
              />
              {player[where][kind]}
              <span className="unseen"> {wordFor(kind, player[where][kind])}</span>
            </span>
          ))}
        </span>
      ))}
    </p>
  );
}

function Orders({ components, view, player }: Scene & { player: Player }) {
  const { spot } = useSpots();
  // The two starting orders are shown where one of them is chosen.
  const choosing = view.question === "keep" && player.orders.length > 1 && !player.discarded;
  const hidden = choosing ? player.orders.length : player.hidden_orders;
  return (
    <div className={styles.orders}>
      {hidden > 0 && (
        <p className={styles.hidden}>
          <Glyph kind="order" size={13} /> {hidden > 1 ? "Two secret orders" : "A secret order"}
        </p>
      )}
      {(choosing ? [] : player.orders).map(({ id, lacks, secret }) => {
        const order = components.orders[id];
        if (!order) return null;
        const state = any(lacks) ? `Still lacking: ${inWords(lacks)}.` : "All its goods are held.";
        const about = `${aboutOrder(order)} ${state}${secret ? " No rival has seen it." : ""}`;
        const tag = !any(lacks) && (
          <span className={styles.ready}>
            <Icon name="check" size={15} />
          </span>
        );
        return <OrderLine key={id} {...{ order, lacks, tag }} {...spot(id, about)} />;
      })}
    </div>
  );
}

interface GlanceProps {
  components: Scene["components"];
  player: Player;
  seat: number;
}

/** One seat's stock, hand and orders in brief, above the town on a phone. */
export function Glance({ components, player, seat }: GlanceProps) {
  const counts: Counts = { ...player.holdings, ...player.hand };
  const orders = player.orders;
  return (
    <>
      <p className={styles.glance}>
        <SeatMark seat={seat} />
        {["points", ...STOCK, ...PIECES].map((kind) => (
          <span key={kind}>
            <Glyph kind={kind} size={15} colour={seatColour(seat)} />
            <Figure value={counts[kind] ?? 0} />
            <span className="unseen">{wordFor(kind, counts[kind] ?? 0)}</span>
          </span>
        ))}
      </p>
      <p className={styles.wanted}>
        {orders.map(({ id, lacks }) => (
          <span key={id}>
            <Glyph kind="order" size={14} />
            <Amounts of={components.orders[id]?.cost ?? {}} short={lacks} brief size={13} />
          </span>
        ))}
      </p>
    </>
  );
}
