import type { GameEntry, Schemas } from "../../api/types";
import { Check } from "../../ui/controls/Form";
import styles from "./NewTable.module.css";

/** The options that are ticked, by name, each with its value if it takes one. */
export type Ticked = Record<string, string>;

function whyNot(option: Schemas["GameOption"], game: GameEntry, players: number, ticked: Ticked) {
  if (!fits(option, players)) return `Only for ${option.players.join(" or ")} players.`;
  const rival = game.options.find(
    (other) =>
      other.name in ticked &&
      fits(other, players) &&
      (other.excludes.includes(option.name) || option.excludes.includes(other.name)),
  );
  return rival && !(option.name in ticked) ? `Not with ${rival.title}.` : null;
}

function fits(option: Schemas["GameOption"], players: number): boolean {
  return option.players.length === 0 || option.players.includes(players);
}

/** The ticked options that fit this many players, as the server spells them. */
export function spelledOptions(game: GameEntry, players: number, ticked: Ticked): string[] {
  return game.options
    .filter((option) => option.name in ticked && fits(option, players))
    .map(({ name, takes_value }) => (takes_value ? `${name}:${ticked[name]}` : name));
}

interface Props {
  game: GameEntry;
  players: number;
  ticked: Ticked;
  onChange: (ticked: Ticked) => void;
}

export function Options({ game, players, ticked, onChange }: Props) {
  return (
    <fieldset className={styles.options}>
      <legend>Options</legend>
      {game.options.map((option) => {
        const { [option.name]: value, ...others } = ticked;
        const reason = whyNot(option, game, players, ticked);
        const checked = value !== undefined && !reason;
        return (
          <div key={option.name}>
            <Check
              label={option.title}
              hint={`${option.text} ${reason ?? ""}`}
              checked={checked}
              disabled={Boolean(reason)}
              onChange={(on) =>
                onChange(on ? { ...others, [option.name]: option.values[0] ?? "" } : others)
              }
            />
            {checked && option.takes_value && (
              <select
                className={styles.value}
                aria-label={`${option.title}: which`}
                value={value}
                onChange={(event) => onChange({ ...others, [option.name]: event.target.value })}
              >
                {option.values.map((each) => (
                  <option key={each}>{each}</option>
                ))}
              </select>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}
