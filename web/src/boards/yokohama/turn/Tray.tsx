import type { ReactNode } from "react";
import { marks } from "../../../ui/board/clickable";
import { seatColour } from "../../../ui/board/SeatMark";
import { aboutOrder, OrderCard } from "../Cards";
import { Glyph } from "../Glyph";
import { Row } from "../panels/Shelf";
import { type Props, spoken, type Turn } from "../spots";
import type { Choice } from "../types";
import { Terms } from "./Terms";
import styles from "./Turn.module.css";

/** The kinds of move that are laid out as tickets, since they have no large thing of their own. */
export const TICKETED = [
  "pay",
  "buy",
  "sell",
  "church",
  "donate",
  "customs",
  "shop",
  "house",
  "gain",
  "get",
];
const ICONS: Record<string, string> = {
  shop: "shops",
  house: "houses",

  "get:assistant": "assistants",
  "get:shop": "shops",
  "get:house": "houses",
};

interface TicketProps {
  choice: Choice;
  board: Props;
  turn: Turn;
}

/** A move as a card of its own, with what it costs and brings. */
export function Ticket({ choice, board, turn }: TicketProps) {
  const icon = ICONS[choice.kind] ?? ICONS[choice.target ?? ""];
  // These are called by nothing but their terms.
  const nameless = ["pay", "donate", "gain"].includes(choice.kind);
  const suggested = board.suggested.includes(choice.move);
  return (
    <button
      type="button"
      className={marks({ can: true, suggested, className: styles.ticket })}
      aria-label={spoken(choice)}
      data-move={choice.move}
      data-even={!nameless || undefined}
      onClick={() => turn.make(choice)}
      {...turn.weighing(choice)}
    >
      {icon && <Glyph kind={icon} size={28} colour={seatColour(board.view.turn)} />}
      <span>
        {!nameless && <b>{choice.label}</b>}
        <Terms choice={choice} />
      </span>
    </button>
  );
}

/** The question at hand laid out large, or null if it is answered in the town. */
export function trayFor(board: Props, turn: Turn): ReactNode {
  const { components, view, choices } = board;
  if (!choices) return null;
  if (view.action && (view.question === "port" || view.question === "lab")) {
    return <Row area={view.action.area} open {...{ components, view }} />;
  }
  if (view.question === "keep") {
    return (
      <div className={styles.deal}>
        {turn.moves.map(({ target }) => {
          const order = components.orders[target ?? ""];
          const spot = order && target && turn.spot(target, aboutOrder(order), { direct: true });
          return order && <OrderCard key={target} order={order} {...spot} />;
        })}
      </div>
    );
  }
  const tickets = turn.moves.filter((choice) => TICKETED.includes(choice.kind));
  if (tickets.length === 0) return null;
  // What cannot be afforded keeps its place, so that no ticket slips under the pointer.
  const all = [...tickets, ...choices.unavailable].sort((one, other) =>
    one.move.localeCompare(other.move, "en", { numeric: true }),
  );
  return (
    <div className={styles.tickets}>
      {all.map((choice) =>
        "rule" in choice ? (
          <button
            key={choice.move}
            type="button"
            className={styles.ticket}
            data-even
            data-barred
            onClick={() => board.explain(choice.rule)}
          >
            {choice.label}
          </button>
        ) : (
          <Ticket key={choice.move} {...{ choice, board, turn }} />
        ),
      )}
    </div>
  );
}
