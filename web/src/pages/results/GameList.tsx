import { useState } from "react";
import { Link } from "wouter";
import type { GameEntry } from "../../api/types";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls/Button";
import { Row } from "../../ui/controls/Form";
import { counted } from "../../ui/words";
import { addressOf, amount, day, place, type Result } from "./figures";
import styles from "./Results.module.css";

const FIRST_FEW = 10;

/** Every finished game, the latest first. Each leads to its table or its pad. */
export function GameList({ results, games }: { results: Result[]; games: GameEntry[] }) {
  const [showAll, setShowAll] = useState(false);
  const shown = showAll ? results : results.slice(0, FIRST_FEW);
  return (
    <section>
      <h2>Finished games</h2>
      <ol className={styles.games} aria-label="Finished games">
        {shown.map((result) => (
          <GameRow
            key={result.id}
            result={result}
            game={games.find((g) => g.name === result.game)}
          />
        ))}
      </ol>
      {shown.length < results.length && (
        <Row>
          <Button kind="quiet" onClick={() => setShowAll(true)}>
            Show {counted(results.length - shown.length, "older game")}
          </Button>
        </Row>
      )}
    </section>
  );
}

function GameRow({ result, game }: { result: Result; game: GameEntry | undefined }) {
  const { title = result.game, unit = "points" } = game ?? {};
  const seats = result.players
    .map((name, seat) => ({ name, seat, rank: result.ranks[seat] ?? 0 }))
    .sort((a, b) => a.rank - b.rank);
  const rank = seats.find(({ seat }) => seat === result.seat)?.rank;
  const notes = [
    day(result.finished),
    result.kind === "pad" && "Score pad",
    result.stopped && "Ended early",
    !rank && "Not counted: none of its players is you",
  ];
  return (
    <li>
      <Link href={addressOf(result)}>
        <span className={classes(styles.place, rank === 1 && styles.won)}>
          {rank ? place(rank) : "–"}
        </span>
        <div>
          <h3>{result.name ? `${title}: ${result.name}` : title}</h3>
          <p className="soft">{notes.filter(Boolean).join(" · ")}</p>
        </div>
        <p className={styles.scores}>
          {seats.map(({ name, seat }) => (
            <span key={seat} className={classes(seat === result.seat && styles.own)}>
              {name}
              {result.bots[seat] && ` (${result.bots[seat]})`}{" "}
              {amount(result.scores[seat] ?? 0, unit)}
            </span>
          ))}
        </p>
      </Link>
    </li>
  );
}
