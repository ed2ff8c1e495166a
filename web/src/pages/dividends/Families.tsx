import { Fragment } from "react";
import { Link } from "wouter";
import type { Schemas } from "../../api/types";
import styles from "./Dividends.module.css";

interface Props {
  rules: Schemas["DividendCatalogue"];
  chosen: string[];
  onChoose: (title: string) => void;
}

/** Every title, by family, with those that share a rule together. */
export function Families({ rules, chosen, onChoose }: Props) {
  return (
    <section className={styles.families}>
      <h2>All {rules.titles.length} titles, by family</h2>
      {rules.families.map((family) => {
        const members = rules.titles.filter((title) => title.family === family.id);
        const wordings = [...new Set(members.map(({ rule }) => rule.join(" ")))];
        return (
          <details key={family.id}>
            <summary>
              <h3>{family.name}</h3>
              <span>{family.text}</span>
              <b>{members.length}</b>
            </summary>
            {wordings.map((wording) => (
              <div key={wording}>
                <p>{wording}</p>
                <ul>
                  {members
                    .filter(({ rule }) => rule.join(" ") === wording)
                    .map(({ name }) => (
                      <li key={name}>
                        <button
                          type="button"
                          aria-current={chosen.includes(name)}
                          onClick={() => onChoose(name)}
                        >
                          {name}
                        </button>
                      </li>
                    ))}
                </ul>
              </div>
            ))}
          </details>
        );
      })}
      <p>
        Of these, you can play{" "}
        {rules.titles
          .filter(({ game }) => game)
          .map(({ name, game }, place, all) => (
            <Fragment key={name}>
              {place > 0 && (place < all.length - 1 ? ", " : " and ")}
              <Link href={`/?play=${game}`}>{name}</Link>
            </Fragment>
          ))}{" "}
        here.
      </p>
      <p className="soft">
        {rules.credit}{" "}
        <a href={rules.source} target="_blank" rel="noreferrer">
          Read the list
        </a>
        . kaido adds 18Tokaido, which can be played with most of these rules{" "}
        <a href="/learn/18tokaido#house-rule">as a house rule</a>. Withholding, and the edges and
        ledges of each market, are left to the game’s own rules.
      </p>
    </section>
  );
}
