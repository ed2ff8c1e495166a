import { SeatMark } from "../../../ui/board/SeatMark";
import { Flag, Glyph } from "../Glyph";
import type { Scene } from "../types";
import styles from "./Score.module.css";

const KEY = {
  president: "President: acts where it stops",
  assistants: "Assistants: in town, a firm's crest with their number",
  shops: "Shop: built at power 4, on a square space",
  houses: "Trading house: on the roofed space",
  goods: "Any good of your choice",
  warehouse: "Take a piece from your warehouse",
  moves: "Shift an assistant anywhere",
  gear: "A technology's production",
  faith: "Faith: power plus donations",
  production: "Production area",
  commercial: "Commercial area",
  station: "The Station: 1 power for everyone",
};

/** The final score as things stand, what is left in the supply, and a key to the icons. */
export function Score({ components, view }: Scene) {
  const row = (category: string, label: string) => (
    <tr key={category}>
      <th scope="row">{label}</th>
      {view.players.map(({ name, score }) => (
        <td key={name}>{score[category]}</td>
      ))}
    </tr>
  );
  return (
    <div className={styles.score}>
      <table>
        <caption>{view.phase === "over" ? "Final score" : "If the game ended now"}</caption>
        <thead>
          <tr>
            <td />
            {view.players.map(({ name }, seat) => (
              <th key={name} scope="col" title={name}>
                <SeatMark seat={seat} />
                <span className="unseen">{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{Object.entries(components.categories).map(([id, label]) => row(id, label))}</tbody>
        <tfoot>{row("total", "Total")}</tfoot>
      </table>
      <h3>In the supply</h3>
      <p>
        {view.decks.orders} orders, {view.decks.technologies} technologies, and these foreign
        agents:
      </p>
      <p className={styles.agents}>
        {Object.entries(view.agents).map(([country, count]) => (
          <span key={country} title={components.countries[country]}>
            <Flag country={country} size={18} />
            <span className="unseen">{components.countries[country]}</span> {count}
          </span>
        ))}
      </p>
      <h3>Key</h3>
      <p>
        The dots on an area are powers 1 to 5, and the figure below is what each gives. Your own
        power there is filled in. The round token goes to the first to act at power 5. A blue corner
        marks an area that changed since your last turn.
      </p>
      <ul>
        {Object.entries(KEY).map(([kind, text]) => (
          <li key={kind}>
            <Glyph kind={kind} size={18} colour="var(--seat-neutral)" /> {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
