import { useState } from "react";
import { useLoaded } from "../../api/hooks";
import { catalogue } from "../../api/site";
import type { GameEntry } from "../../api/types";
import { Button, LinkButton } from "../../ui/controls/Button";
import { Problem } from "../../ui/controls/Form";
import { Page } from "../../ui/layout/Page";
import { Print } from "../art/Print";
import styles from "./Home.module.css";
import { Import } from "./Import";
import { MyTables, useMyTables } from "./MyTables";
import { NewTable } from "./NewTable";

export function Home() {
  const { data, refusal } = useLoaded("catalogue", catalogue);
  // A guide's link to Play names its game.
  const [name, setName] = useState(() => new URLSearchParams(location.search).get("play"));
  const chosen = data?.games.find((game) => game.name === name);
  const mine = useMyTables();
  const awaited = mine.tables.find((table) => table.awaits_you && !table.hidden);
  const trouble = refusal ?? mine.refusal;
  // The first game of a family has a card, and its relatives share a smaller row.
  const games = data?.games ?? [];
  const leads = games.filter((game) => games.find(({ board }) => board === game.board) === game);
  const relatives = games.filter((game) => !leads.includes(game));
  const cards = (some: GameEntry[]) =>
    some.map((game) => <GameCard key={game.name} game={game} onPlay={() => setName(game.name)} />);
  return (
    <Page title={awaited ? "● Your turn" : undefined}>
      <div className={styles.home}>
        <div className={styles.welcome}>
          <h1>Three games on the road to Edo</h1>
          <p>At one screen, online with friends, or against bots. Every rule kept; no account.</p>
        </div>
        {trouble?.isOutage ? (
          <p role="alert" className={styles.outage}>
            The server cannot be reached. Trying again…
          </p>
        ) : (
          <Problem of={trouble} />
        )}
        {data && <MyTables {...mine} games={games} awaiting />}
        <div className={styles.games}>{cards(leads)}</div>
        {relatives.length > 0 && (
          <section className={styles.relatives} aria-label="More railway games">
            {cards(relatives)}
          </section>
        )}
        {data && <MyTables {...mine} games={games} />}
        <div className={styles.tools}>
          <section>
            <h2>Your results</h2>
            <p>Finished games and pads, your wins, and your record against each rival.</p>
            <LinkButton href="/results">See your results</LinkButton>
          </section>
          <Import onImported={mine.reload} />
          <section>
            <h2>At a real table</h2>
            <p>Score pads and a banker for the games in your cupboard, shared between phones.</p>
            <LinkButton href="/pads">Open the score pads</LinkButton>
          </section>
          <section>
            <h2>18xx dividends</h2>
            <p>How far does the price move? Look up the rule of a title, and compare it.</p>
            <LinkButton href="/dividends">Look up a rule</LinkButton>
          </section>
        </div>
        <p className="soft">
          kaido is unofficial, and its pictures are its own. If you enjoy a game here, buy the box.
        </p>
      </div>
      {data && chosen && <NewTable game={chosen} bots={data.bots} onClose={() => setName(null)} />}
    </Page>
  );
}

function GameCard({ game, onPlay }: { game: GameEntry; onPlay: () => void }) {
  return (
    <article className={styles.game} aria-label={game.title}>
      <div className={styles.picture}>
        <Print game={game.name} />
        <h2>{game.title}</h2>
      </div>
      <p className="soft">
        {game.players[0]} to {game.players.at(-1)} players · by {game.designer}
      </p>
      <p className={styles.blurb}>{game.blurb}</p>
      <div className={styles.buttons}>
        <Button kind="primary" aria-label={`Play ${game.title}`} onClick={onPlay}>
          Play
        </Button>
        <LinkButton href={`/learn/${game.name}`} aria-label={`Learn ${game.title}`}>
          Learn
        </LinkButton>
      </div>
    </article>
  );
}
