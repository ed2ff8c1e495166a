import { useState } from "react";
import { useAction, useLoaded } from "../../api/hooks";
import { myResults, myResultsCsv } from "../../api/results";
import { catalogue } from "../../api/site";
import { kept } from "../../api/storage";
import type { GameEntry, Schemas } from "../../api/types";
import { Button, LinkButton } from "../../ui/controls/Button";
import { Field, Problem } from "../../ui/controls/Form";
import { Page } from "../../ui/layout/Page";
import { counted } from "../../ui/words";
import { Print } from "../art/Print";
import { saveFile } from "../saveFile";
import { capitalised } from "../words";
import { amount } from "./figures";
import { GameList } from "./GameList";
import { Progress } from "./Progress";
import styles from "./Results.module.css";

const chosenName = kept<string | null>("results-name", null);

/** The visitor's finished tables and pads. */
export default function Results() {
  const [name, setName] = useState(chosenName.get);
  const { data, refusal } = useLoaded(`results ${name}`, () => myResults(name));
  const games = useLoaded("catalogue", catalogue).data?.games;
  const saving = useAction();
  const save = async () => saveFile("kaido-results.csv", await myResultsCsv(name));
  function choose(chosen: string) {
    chosenName.set(chosen);
    setName(chosen);
  }
  return (
    <Page title="Results">
      <div className={styles.results}>
        <header>
          <h1>Your results</h1>
          {data?.name && data.names.length > 0 && (
            <Field label="On pads and one screen, you are">
              <select value={data.name} onChange={(event) => choose(event.target.value)}>
                {[...new Set([data.name, ...data.names])].toSorted().map((each) => (
                  <option key={each}>{each}</option>
                ))}
              </select>
            </Field>
          )}
          {data?.results[0] && <Button onClick={() => saving.run(save)}>Download CSV</Button>}
        </header>
        <Problem of={refusal ?? saving.refusal} />
        {data?.results.length === 0 && (
          <section className={styles.empty}>
            <p>
              You have not finished a game in this browser yet. When you do, at a table or on a
              score pad, your wins, scores and record against each rival will be here.
            </p>
            <LinkButton kind="primary" href="/">
              Choose a game
            </LinkButton>
          </section>
        )}
        {games && data?.results[0] && (
          <>
            <div className={styles.totals}>
              {data.totals.map((total) => (
                <Total key={total.game} total={total} games={games} />
              ))}
            </div>
            <Progress {...data} games={games} />
            <div className={styles.pair}>
              <HeadToHead title="Regular rivals" heading="Rival" rows={data.rivals}>
                {data.rivals[0]
                  ? "People you have met twice or more, known by their names."
                  : "A person appears here once you have finished two games together."}
              </HeadToHead>
              <HeadToHead
                title="Bots"
                heading="Bot"
                rows={data.bots.map((row) => ({ ...row, name: capitalised(row.name) }))}
              >
                {data.bots[0]
                  ? "Against the best-placed bot of that level in each game."
                  : "You have not finished a game against a bot."}
              </HeadToHead>
            </div>
            <GameList results={data.results} games={games} />
          </>
        )}
      </div>
    </Page>
  );
}

function Total({ total, games }: { total: Schemas["GameTotal"]; games: GameEntry[] }) {
  const { title = total.game, unit = "points" } = games.find((g) => g.name === total.game) ?? {};
  const figures = {
    "Mean score": amount(total.mean_score, unit),
    Best: amount(total.best_score, unit),
    "Mean place": total.mean_rank.toFixed(1),
  };
  return (
    <article aria-label={title}>
      <Print game={total.game} />
      <div>
        <h2>{title}</h2>
        <p>
          <b>{counted(total.wins, "win")}</b> in {counted(total.played, "game")} (
          {Math.round((100 * total.wins) / total.played)}%)
        </p>
      </div>
      <dl>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt className="soft">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </article>
  );
}

interface HeadToHeadProps {
  title: string;
  heading: string;
  rows: Schemas["HeadToHead"][];
  children: string;
}

function HeadToHead({ title, heading, rows, children }: HeadToHeadProps) {
  return (
    <section>
      <h2>{title}</h2>
      <p className="soft">{children}</p>
      {rows[0] && (
        <table aria-label={title}>
          <thead>
            <tr>
              {[heading, "Games", "Ahead", "Tied", "Behind"].map((text) => (
                <th key={text} scope="col">
                  {text}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, played, ahead, level, behind }) => (
              <tr key={name}>
                <th scope="row">
                  {name}
                  <span className={styles.bar} aria-hidden="true">
                    <i style={{ flexGrow: ahead }} />
                    <i style={{ flexGrow: level }} />
                    <i style={{ flexGrow: behind }} />
                  </span>
                </th>
                <td>{played}</td>
                <td>{ahead}</td>
                <td>{level}</td>
                <td>{behind}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
