import { Link } from "wouter";
import { useLoaded } from "../../api/hooks";
import { catalogue } from "../../api/site";
import { Problem } from "../../ui/controls/Form";
import { Page } from "../../ui/layout/Page";
import { Print } from "../art/Print";
import { Trouble } from "../Trouble";
import { NewPad } from "./NewPad";
import styles from "./Pads.module.css";
import { PastPlays } from "./PastPlays";

const OFFERS: Record<string, string> = {
  tokaido: "A running counter in place of the score track: plus and minus, or tap the cards.",
  yokohama: "The final scoring, a category at a time, and a random town to lay out.",
  eighteenxx: "A banker for the money, shares and trains, or a quick sum at the end.",
};

/** The choice of a pad; or with a game, the form that opens its pad. */
export default function Pads({ params }: { params: { game?: string } }) {
  const { data, refusal } = useLoaded("catalogue", catalogue);
  const games = data?.games ?? [];
  const game = games.find(({ name }) => name === params.game);
  if (data && params.game && !game) {
    return <Trouble title="No such pad">There is no game of that name.</Trouble>;
  }
  return (
    <Page title={game ? `${game.title}: score pad` : "Score pads"}>
      <div className={styles.page}>
        <Problem of={refusal} />
        {game && (
          <section className={styles.opening}>
            <Print game={game.name} className={styles.banner} />
            <h1>{game.title} at a real table</h1>
            <p>{OFFERS[game.board]}</p>
            <NewPad key={game.name} game={game} />
          </section>
        )}
        {!params.game && (
          <>
            <h1>Score pads</h1>
            <p>For the box on your table. Every phone that has the link keeps the same score.</p>
            <ul className={styles.games}>
              {games.map(({ name, title, board }) => (
                <li key={name}>
                  <Link href={`/pads/${name}`}>
                    <Print game={name} className={styles.print} />
                    <span>
                      <h2>{title}</h2>
                      {OFFERS[board]}
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
          </>
        )}
        <PastPlays games={game ? [game] : games} />
      </div>
    </Page>
  );
}
