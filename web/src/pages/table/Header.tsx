import { useSearchParams } from "wouter";
import { SeatMark } from "../../ui/board/SeatMark";
import { Button } from "../../ui/controls/Button";
import styles from "./Header.module.css";
import { Invite } from "./online/Invite";
import { Presence, Time } from "./online/Time";
import { MoveList } from "./prompt/MoveList";
import { isOnline, seatsOf, useTable } from "./table";

export function Header() {
  const { state, game, show } = useTable();
  const [search] = useSearchParams();
  const aside = search.has("move") || search.has("plan");
  const people = seatsOf(state).filter((seat) => !seat.bot && !seat.open);
  return (
    <>
      <h1 className={styles.title}>
        {state.name ?? game.title}
        {state.name && <small> {game.title}</small>}
        {state.site_number && <small> #{state.site_number}</small>}
        {!state.member && <small> Watching</small>}
      </h1>
      {state.status === "playing" && (isOnline(state) || state.clock) && (
        <ul className={styles.people} aria-label="Who is here">
          {people.map((seat) => (
            <li key={seat.index} aria-current={seat.index === state.to_move}>
              <SeatMark seat={seat.index} size={14} />
              <b>{seat.name}</b>
              <Presence seat={seat} />
              {state.clock && <Time seat={seat} />}
            </li>
          ))}
        </ul>
      )}
      <div className={styles.tools}>
        {state.invitation && state.view && (
          <Button kind="quiet" onClick={() => show(<Invite />)}>
            Invite
          </Button>
        )}
        {state.status === "playing" && state.member && !aside && (
          <Button
            kind="quiet"
            aria-label="Moves: all legal moves"
            onClick={() => show(<MoveList />)}
          >
            Moves
          </Button>
        )}
        <a href={`/learn/${game.name}`} target="_blank" rel="noreferrer">
          Rules
        </a>
      </div>
    </>
  );
}
