import { marks } from "../../ui/board/clickable";
import { SeatMark } from "../../ui/board/SeatMark";
import { counted } from "../../ui/words";
import { Picture } from "./art/Picture";
import styles from "./Standings.module.css";
import { crestOf, nameOf, type Props } from "./types";

/** The temple's ranking, and who leads or holds each achievement. */
export function Standings({ components, view, changed }: Props) {
  const donors = view.temple.filter((donor) => donor.coins > 0);
  return (
    <section aria-label="Standings" className={styles.standings}>
      <div
        className={marks({
          changed: changed.some((mark) => mark.endsWith(":temple")),
          className: styles.temple,
        })}
      >
        <span className={styles.emblem}>
          <Picture of="temple" size={28} />
        </span>
        <h3>Temple</h3>
        <ol>
          {donors.map(({ seat, coins, points }) => (
            <li
              key={seat}
              title={`${nameOf(view, seat)} has given ${counted(coins, "coin")}, and ranks for ${points} points`}
            >
              <span className="unseen">{nameOf(view, seat)}</span>
              <span>
                <SeatMark seat={crestOf(view, seat)} size={14} /> {coins}
                <span className="unseen"> given</span>
              </span>
              <b>+{points}</b>
            </li>
          ))}
          {donors.length === 0 && <li>Nobody has given yet</li>}
        </ol>
      </div>
      {view.achievements.map(({ id, counts, leaders, settled }) => {
        const achievement = components.achievements[id];
        const tally = counts.map((count, seat) => `${nameOf(view, seat)} ${count}`).join(", ");
        const fresh = settled && leaders.some((seat) => changed.includes(`${seat}:achievements`));
        return (
          <div
            key={id}
            title={`${achievement?.text}: ${tally}`}
            className={marks({
              changed: fresh,
              className: settled && leaders.length ? styles.won : undefined,
            })}
          >
            <span className={styles.emblem}>
              <Picture of={id} size={28} />
            </span>
            <h3>{achievement?.name}</h3>
            <p>
              {leaders.map((seat) => (
                <span key={seat}>
                  <SeatMark seat={seat} size={14} />
                  <span className="unseen">{nameOf(view, seat)} </span>
                </span>
              ))}{" "}
              {leaders.length === 0
                ? achievement?.text
                : settled
                  ? "won"
                  : `${leaders.length > 1 ? "lead" : "leads"} with\u00a0${Math.max(...counts)}`}
            </p>
          </div>
        );
      })}
    </section>
  );
}

/** The same standings with everyone's figures, where there is no pointer to ask for them. */
export function Tally({ components, view }: Props) {
  const donors = view.temple.toSorted((a, b) => a.seat - b.seat);
  const heading = (id: string, name?: string, text?: string) => (
    <th scope="row">
      <span className={styles.emblem}>
        <Picture of={id} size={28} />
      </span>
      {name}
      <small>{text}</small>
    </th>
  );
  return (
    <table aria-label="Standings" className={styles.tally}>
      <thead>
        <tr>
          <td />
          {donors.map(({ seat }) => (
            <th key={seat} scope="col">
              <SeatMark seat={crestOf(view, seat)} />
              <span className="unseen">{nameOf(view, seat)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          {heading("temple", "Temple", "Coins given, and award")}
          {donors.map(({ seat, coins, points }) => (
            <td key={seat}>
              {coins}
              {points > 0 && <small>+{points}</small>}
            </td>
          ))}
        </tr>
        {view.achievements.map(({ id, counts, leaders, settled }) => (
          <tr key={id}>
            {heading(id, components.achievements[id]?.name, components.achievements[id]?.text)}
            {donors.map(({ seat }) => (
              <td key={seat} className={leaders.includes(seat) ? styles.won : undefined}>
                {counts[seat]}
                {leaders.includes(seat) && <small>{settled ? "won" : "leads"}</small>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
