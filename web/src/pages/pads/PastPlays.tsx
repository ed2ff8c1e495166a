import { useState } from "react";
import { Link } from "wouter";
import { useLoaded } from "../../api/hooks";
import { myPads } from "../../api/pads";
import type { GameEntry, Schemas } from "../../api/types";
import { Button } from "../../ui/controls/Button";
import { Problem } from "../../ui/controls/Form";
import { Manage } from "./Manage";
import styles from "./Pads.module.css";

type Summary = Schemas["PadSummary"];

function standing({ players, totals, ranks }: Summary): string {
  return players
    .map((name, seat) => ({ text: `${name} ${totals[seat]}`, rank: ranks[seat] ?? 0 }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ text }) => text)
    .join(" · ");
}

/** This browser's pads of these games, the latest first. */
export function PastPlays({ games }: { games: GameEntry[] }) {
  const { data = [], refusal, reload } = useLoaded("pads", myPads);
  const [all, setAll] = useState(false);
  const [managed, setManaged] = useState<Summary | null>(null);
  const titles = new Map(games.map(({ name, title }) => [name, title]));
  const pads = data.filter(({ game }) => titles.has(game));
  if (pads.length === 0) return <Problem of={refusal} />;
  return (
    <section className={styles.past} aria-label="Your plays">
      <h2>Your plays</h2>
      <ul>
        {pads
          .filter(({ hidden }) => all || !hidden)
          .map((pad) => {
            const name = pad.name ?? titles.get(pad.game);
            const day = new Date(pad.created * 1000).toLocaleDateString("en", {
              dateStyle: "medium",
            });
            return (
              <li key={pad.id}>
                <Link href={`/pad/${pad.id}`}>
                  <b>{name}</b>
                  <span>{standing(pad)}</span>
                  <span className="soft">
                    {day} · {pad.is_over ? "finished" : "under way"}
                    {pad.hidden && " · hidden"}
                  </span>
                </Link>
                <Button
                  kind="quiet"
                  icon="more"
                  label={`Name, hide or delete ${name}`}
                  onClick={() => setManaged(pad)}
                />
              </li>
            );
          })}
      </ul>
      {pads.some(({ hidden }) => hidden) && (
        <Button kind="quiet" icon="eye" onClick={() => setAll(!all)}>
          {all ? "Leave out hidden plays" : "Show hidden plays"}
        </Button>
      )}
      {managed && <Manage pad={managed} onChanged={reload} onClose={() => setManaged(null)} />}
    </section>
  );
}
