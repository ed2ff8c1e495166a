import { SeatMark } from "../../ui/board/SeatMark";
import styles from "./Pad.module.css";
import { Name, seatsOf } from "./parts";
import type { LivePad } from "./usePad";

type Category = [label: string, bySeat: (number | undefined)[]];

/** The final scores, the winner first. Players run across, unless they outnumber the categories. */
export function Scores({ pad }: { pad: LivePad }) {
  const { players, ranks, totals, categories, breakdown } = pad.state;
  const seats = seatsOf(pad).sort((one, other) => (ranks[one] ?? 0) - (ranks[other] ?? 0));
  const parts = Object.entries(categories)
    .map(([key, label]): Category => [label, breakdown.map((points) => points[key])])
    .filter(([, points]) => points.some(Boolean));
  const sums: Category[] = [
    ["Total", totals],
    ["Rank", ranks],
  ];
  const cell = ([label, points]: Category, seat: number) => (
    <td key={`${label} ${seat}`}>{points[seat]?.toLocaleString("en")}</td>
  );

  if (seats.length > Math.max(4, Object.keys(categories).length)) {
    const columns = [...parts, ...sums];
    return (
      <table className={styles.scores}>
        <thead>
          <tr>
            <td />
            {columns.map(([label]) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat}>
              <th scope="row">
                <Name pad={pad} seat={seat} />
              </th>
              {columns.map((category) => cell(category, seat))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }
  const row = (category: Category) => (
    <tr key={category[0]}>
      <th scope="row">{category[0]}</th>
      {seats.map((seat) => cell(category, seat))}
    </tr>
  );
  return (
    <table className={styles.scores}>
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col">
              <SeatMark seat={seat} />
              <bdi>{players[seat]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{parts.map(row)}</tbody>
      <tfoot>{sums.map(row)}</tfoot>
    </table>
  );
}
