import { type CSSProperties, type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Schemas } from "../../../api/types";
import { SeatMark } from "../../../ui/board/SeatMark";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls/Button";
import { Row } from "../../../ui/controls/Form";
import { counted } from "../../../ui/words";
import { reviewLink } from "../../table/links";
import { useTable } from "../../table/table";
import { listed } from "../../words";
import { exactly } from "../figures";
import type { Review } from "../review";
import { Section } from "./Section";
import styles from "./Tables.module.css";

type Cell = Schemas["Table"]["rows"][number][number];

interface Props {
  review: Review;
  table: Schemas["Table"];
}

const WORST_RUNS = 10;

/** A railway game's exact accounts; nothing for another game. */
export function Accounts({ review }: { review: Review }) {
  const section = (name: string, Body: (props: Props) => ReactNode) => {
    const table = review.tables.find((each) => each.name === name);
    return (
      table && (
        <Section title={table.title} note={table.note} csv={name}>
          {table.rows.length ? <Body {...{ review, table }} /> : <p>None yet.</p>}
        </Section>
      )
    );
  };
  return (
    review.tables.length > 0 && (
      <>
        {section("prices", Prices)}
        <div className={styles.pair}>
          {section("money", Money)}
          {section("runs", Runs)}
        </div>
      </>
    )
  );
}

function Wide({ label, look, children }: { label: string; look?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone
    <section className={styles.wide} aria-label={`The table: ${label}`} tabIndex={0}>
      <table className={classes(styles.table, look)}>{children}</table>
    </section>
  );
}

const largest = (rows: Cell[][]) =>
  Math.max(1, ...rows.flat().map((cell) => (typeof cell === "number" ? Math.abs(cell) : 0)));

function Shaded({ value, most, text }: { value: Cell | undefined; most: number; text: string }) {
  if (typeof value !== "number" || !value) return <td />;
  return (
    <td
      className={classes(styles.shaded, value < 0 && styles.loss)}
      style={{ "--depth": Math.abs(value) / most } as CSSProperties}
    >
      {text}
    </td>
  );
}

/** Turned on its side, so that a price is read from left to right as on the charts. */
function Prices({ table: { title, columns, rows } }: Props) {
  const most = largest(rows);
  return (
    <Wide label={title} look={styles.prices}>
      <thead>
        <tr>
          <td />
          {rows.map(([round]) => (
            <th key={round} scope="col">
              {round}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...columns.entries()].slice(1).map(([column, corporation]) => (
          <tr key={corporation}>
            <th scope="row">{corporation}</th>
            {rows.map((row) => (
              <Shaded key={row[0]} value={row[column]} most={most} text={`${row[column]}`} />
            ))}
          </tr>
        ))}
      </tbody>
    </Wide>
  );
}

function Money({ review, table: { title, rows } }: Props) {
  const sources = rows.slice(0, -1);
  const [total, ...worths] = rows.at(-1) ?? [];
  const seats = [...review.players.keys()];
  const most = largest(sources);
  return (
    <Wide label={title}>
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col">
              <SeatMark seat={seat} size={14} /> {review.players[seat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sources.map(([source, ...sums]) => (
          <tr key={source}>
            <th scope="row">{source}</th>
            {seats.map((seat) => (
              <Shaded
                key={seat}
                value={sums[seat]}
                most={most}
                text={exactly(review, Number(sums[seat]))}
              />
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{total}</th>
          {seats.map((seat) => (
            <td key={seat}>{exactly(review, Number(worths[seat]))}</td>
          ))}
        </tr>
      </tfoot>
    </Wide>
  );
}

/** At first only the runs that missed the most. Each opens the board with the best run drawn. */
function Runs({ review, table: { title, columns, rows } }: Props) {
  const { state } = useTable();
  const [all, showAll] = useState(false);
  const runs = rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
  const short = runs.filter((run) => run.Missed);
  const missedBy = (name: string) =>
    short.reduce((sum, run) => sum + (run.President === name ? Number(run.Missed) : 0), 0);
  const totals = review.players
    .filter(missedBy)
    .map((name) => `${exactly(review, missedBy(name))} by ${name}`);
  const worst = short.toSorted((a, b) => Number(b.Missed) - Number(a.Missed)).slice(0, WORST_RUNS);
  const shown = all ? runs : worst;
  return (
    <>
      <p>
        {short.length
          ? `${short.length} of ${counted(runs.length, "run")} fell short. Missed in all: ${listed(totals)}.`
          : `Every run was the best: ${runs.length} of ${runs.length}.`}
      </p>
      {shown.length > 0 && (
        <Wide label={title} look={styles.runs}>
          <thead>
            <tr>
              {["Round", "Run by", "Earned", "Best", "Missed"].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((run) => (
              <tr key={run.At}>
                <th scope="row">
                  <Link href={`${reviewLink(state.id, Number(run.At))}&try`}>{run.Round}</Link>
                </th>
                <td>
                  {run.Corporation} <span className="soft">{run.President}</span>
                </td>
                <td>{exactly(review, Number(run.Earned))}</td>
                <td>{exactly(review, Number(run.Best))}</td>
                <td>{Boolean(run.Missed) && <b>{exactly(review, Number(run.Missed))}</b>}</td>
              </tr>
            ))}
          </tbody>
        </Wide>
      )}
      {worst.length < runs.length && (
        <Row>
          <Button aria-expanded={all} onClick={() => showAll(!all)}>
            {all ? "Show fewer" : "Show every run"}
          </Button>
        </Row>
      )}
    </>
  );
}
