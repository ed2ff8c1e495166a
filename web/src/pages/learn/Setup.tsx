import { useState } from "react";
import { useLoaded } from "../../api/hooks";
import { checklist } from "../../api/reference";
import type { GameEntry } from "../../api/types";
import { Problem, Segments } from "../../ui/controls/Form";
import { Options, spelledOptions, type Ticked } from "../home/Options";
import styles from "./Learn.module.css";
import { Prose } from "./Prose";
import type { GuideNode } from "./types";

interface Props {
  game: GameEntry;
  usualPlayers: number;
  /** The checklist for the usual table. */
  usual: GuideNode[];
}

/** The checklist, for the players and options that the reader chooses. */
export function Setup({ game, usualPlayers, usual }: Props) {
  const [players, setPlayers] = useState(usualPlayers);
  const [ticked, setTicked] = useState<Ticked>({});
  const options = spelledOptions(game, players, ticked);
  const changed = players !== usualPlayers || options.length > 0;
  const { data, refusal } = useLoaded(changed ? `${players} ${options}` : null, () =>
    checklist(game.name, players, options),
  );
  const titles = game.options
    .filter(({ name }) => options.some((option) => option.split(":")[0] === name))
    .map(({ title }) => title);
  return (
    <>
      <div className={styles.choices}>
        <Segments
          label="Players"
          options={game.players.map((count) => [count, `${count}`] as const)}
          value={players}
          onChange={setPlayers}
        />
        <details>
          <summary>Options: {titles.join(", ") || "none"}</summary>
          <Options {...{ game, players, ticked }} onChange={setTicked} />
        </details>
      </div>
      <p className={styles.printed}>For {[`${players} players`, ...titles].join(", ")}.</p>
      <Problem of={refusal} />
      <Prose nodes={data ?? usual} />
    </>
  );
}
