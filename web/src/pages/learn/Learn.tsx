import { useMemo, useRef } from "react";
import { useLoaded } from "../../api/hooks";
import { guideTo } from "../../api/reference";
import { catalogue } from "../../api/site";
import type { GameEntry } from "../../api/types";
import { Button, LinkButton } from "../../ui/controls/Button";
import { Page } from "../../ui/layout/Page";
import { Print } from "../art/Print";
import { Trouble } from "../Trouble";
import { Contents } from "./Contents";
import { useAnchor } from "./finding";
import styles from "./Learn.module.css";
import { Prose, Reading } from "./Prose";
import { Setup } from "./Setup";
import type { Art, Read } from "./types";

const ART = import.meta.glob<Art>("./art/*/index.tsx", { import: "default" });

/** All at once, so that nothing shifts under an anchor that has been scrolled to. */
async function load(game: string) {
  const [guide, { games }] = await Promise.all([guideTo(game), catalogue()]);
  const art = (await ART[`./art/${guide.family}/index.tsx`]?.()) as Art;
  return { asked: game, games, guide, art, example: await art.example?.(guide.game) };
}

export default function Learn({ params: { game } }: { params: { game: string } }) {
  const { data, refusal } = useLoaded(game, () => load(game));
  if (refusal) return <Trouble title="The guide cannot be shown">{refusal.message}</Trouble>;
  if (data?.asked !== game) return <Page title="Learn">{null}</Page>;
  return <GuidePage key={game} {...data} />;
}

function GuidePage({ guide, games, art, example }: Read & { games: GameEntry[] }) {
  const article = useRef<HTMLElement>(null);
  const reading = useMemo(() => ({ guide, art, example }), [guide, art, example]);
  const game = games.find(({ name }) => name === guide.game);
  useAnchor();
  const printSummary = () => {
    article.current?.setAttribute("data-brief", "");
    addEventListener("afterprint", () => article.current?.removeAttribute("data-brief"), {
      once: true,
    });
    print();
  };
  return (
    <Page title={`Learn ${guide.title}`}>
      <div className={styles.layout}>
        <Contents {...{ guide, games, article }} />
        <Reading value={reading}>
          <article ref={article} className={styles.guide}>
            <header>
              <Print game={guide.game} className={styles.picture} />
              <h1>{guide.title}</h1>
              <Prose nodes={guide.opening} />
              <div className={styles.actions}>
                {guide.has_lessons ? (
                  <LinkButton kind="primary" href={`/learn/${guide.game}/first-game`}>
                    Play a guided first game
                  </LinkButton>
                ) : (
                  <LinkButton kind="primary" href={`/?play=${guide.game}`}>
                    Play {guide.title}
                  </LinkButton>
                )}
                <Button onClick={() => print()}>Print it all</Button>
                <Button onClick={printSummary}>Print the summary</Button>
              </div>
              <p className="soft">
                A dagger (†) leads to a point on which sources differ.
                {guide.terms.length > 0 && (
                  <span className={styles.hint}> Words with a dotted line explain themselves.</span>
                )}
              </p>
            </header>
            {guide.sections.map(({ id, title, nodes }) => (
              <section key={id} id={id}>
                <h2>{title}</h2>
                {id === "setup" && game ? (
                  <Setup game={game} usualPlayers={guide.usual_players} usual={nodes} />
                ) : (
                  <Prose nodes={nodes} />
                )}
              </section>
            ))}
          </article>
        </Reading>
      </div>
    </Page>
  );
}
