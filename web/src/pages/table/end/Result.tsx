import { useLocation } from "wouter";
import { useAction, useLoaded } from "../../../api/hooks";
import type { Schemas, TableState } from "../../../api/types";
import { SeatMark } from "../../../ui/board/SeatMark";
import { Button, LinkButton } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Problem } from "../../../ui/controls/Form";
import { Print } from "../../art/Print";
import { listed } from "../../words";
import { reviewLink } from "../links";
import { isMember, seatsOf, useTable } from "../table";
import { Chart } from "./Chart";
import styles from "./Result.module.css";

export function verdict(state: TableState, { ranks }: Schemas["Result"]): string {
  const winners = seatsOf(state).filter((seat) => ranks[seat.index] === 1);
  const names = listed(winners.map((seat) => seat.name));
  return winners.length === 1 ? `${names} wins` : `${names} share the win`;
}

const PLACES = ["1st", "2nd", "3rd"];

export function Result() {
  const { state, game, calls, close } = useTable();
  const [, navigate] = useLocation();
  const chart = useLoaded(state.number, calls.chart);
  const rematch = useAction();
  const { result } = state;
  if (!result) return null;

  const rankOf = (seat: { index: number }) => result.ranks[seat.index] ?? 0;
  const seats = seatsOf(state).sort((a, b) => rankOf(a) - rankOf(b));
  const cells = (points: number[]) =>
    seats.map(({ index }) => <td key={index}>{points[index]?.toLocaleString("en")}</td>);
  return (
    <Dialog
      wide
      title={result.stopped ? "The game was ended early" : "The game is over"}
      onClose={close}
      actions={
        <>
          <Problem of={rematch.refusal} />
          <LinkButton href={reviewLink(state.id)}>Review</LinkButton>
          {isMember(state) && (
            <Button
              kind="primary"
              onClick={() => rematch.run(async () => navigate(`/table/${await calls.rematch()}`))}
            >
              {state.rematch ? "Join the rematch" : "Rematch"}
            </Button>
          )}
        </>
      }
    >
      <div className={styles.banner}>
        <Print game={game.name} />
        <h3>{verdict(state, result)}</h3>
      </div>
      <div className={styles.figures}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: five columns scroll on a phone */}
        <section className={styles.scores} aria-label="Scores" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <td />
                {seats.map((seat) => (
                  <th key={seat.index} scope="col">
                    <small>
                      <SeatMark seat={seat.index} />{" "}
                      {PLACES[rankOf(seat) - 1] ?? `${rankOf(seat)}th`}
                    </small>
                    {seat.name}
                    {seat.resigned && <small>resigned</small>}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {result.categories.map(({ label, points }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  {cells(points)}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">Total</th>
                {cells(result.scores)}
              </tr>
            </tfoot>
          </table>
        </section>
        <div className={styles.chart}>
          {chart.data && <Chart points={chart.data} seats={seats} />}
          <Problem of={chart.refusal} />
        </div>
      </div>
    </Dialog>
  );
}
