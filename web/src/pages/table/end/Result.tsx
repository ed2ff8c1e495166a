import { useLocation } from "wouter";
import { useAction, useLoaded } from "../../../api/hooks";
import { SeatMark } from "../../../ui/board/SeatMark";
import { Button, LinkButton } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Problem } from "../../../ui/controls/Form";
import { Print } from "../../art/Print";
import { reviewLink, watchLink } from "../links";
import { seatsOf, useTable } from "../table";
import { Chart } from "./Chart";
import styles from "./Result.module.css";

const PLACES = ["1st", "2nd", "3rd"];

export function RematchButton() {
  const { state, calls } = useTable();
  const [, navigate] = useLocation();
  const { run, refusal } = useAction();
  const go = () => run(async () => navigate(watchLink(await calls.rematch())));
  return (
    <>
      <Problem of={refusal} />
      <Button kind="primary" onClick={go}>
        {state.rematch ? "Join the rematch" : "Rematch"}
      </Button>
    </>
  );
}

export function Result() {
  const { state, game, calls, close } = useTable();
  const chart = useLoaded(state.number, calls.chart);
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
          <LinkButton href={reviewLink(state.id)}>Review</LinkButton>
          {state.member && <RematchButton />}
        </>
      }
    >
      <div className={styles.banner}>
        <Print game={game.name} />
        <h3>{result.verdict.replace(/\.$/, "")}</h3>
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
        {result.explanation.length > 0 && (
          <ul className={styles.explanation} aria-label="How it was decided">
            {result.explanation.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
        <div className={styles.chart}>
          {chart.data && <Chart points={chart.data} seats={seats} />}
          <Problem of={chart.refusal} />
        </div>
      </div>
    </Dialog>
  );
}
