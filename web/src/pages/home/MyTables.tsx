import { useState } from "react";
import { Link } from "wouter";
import { useLoaded } from "../../api/hooks";
import { myTables } from "../../api/site";
import { tableCalls } from "../../api/table";
import { ownToken } from "../../api/tokens";
import type { GameEntry, Schemas } from "../../api/types";
import { SeatMark } from "../../ui/board/SeatMark";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls/Button";
import { Row } from "../../ui/controls/Form";
import { counted } from "../../ui/words";
import { Print } from "../art/Print";
import { ManageTable } from "../ManageTable";
import { listed, when } from "../words";
import styles from "./MyTables.module.css";

type Summary = Schemas["TableSummary"];

const REFRESH_MS = 20_000;
const FIRST_FEW = 6;

/** The visitor's tables, kept fresh while the page is open. */
export function useMyTables() {
  const { data: tables = [], refusal, reload } = useLoaded("tables", myTables, () => REFRESH_MS);
  return { tables, refusal, reload };
}

interface Props extends ReturnType<typeof useMyTables> {
  games: GameEntry[];
  /** Lists the tables that wait for the visitor, and otherwise all the rest. */
  awaiting?: boolean;
}

export function MyTables({ tables: all, reload, games, awaiting = false }: Props) {
  const tables = all.filter((table) => (table.awaits_you && !table.hidden) === awaiting);
  const [showAll, setShowAll] = useState(false);
  const [managed, setManaged] = useState<Summary>();
  if (!tables.length) return null;
  const usual = tables
    .filter((table) => !table.hidden)
    .filter((_, index) => awaiting || index < FIRST_FEW);
  const heading = awaiting ? "Waiting for you" : "Your tables";
  const titleOf = (table: Summary) => games.find((game) => game.name === table.game)?.title ?? "";
  return (
    <section className={styles.tables} aria-label={heading}>
      <h2>{heading}</h2>
      <ul>
        {(showAll ? tables : usual).map((table) => (
          <TableRow
            key={table.id}
            table={table}
            title={titleOf(table)}
            onManage={() => setManaged(table)}
          />
        ))}
      </ul>
      {usual.length < tables.length && (
        <Row>
          <Button kind="quiet" onClick={() => setShowAll(!showAll)}>
            {showAll
              ? "Show fewer"
              : `Show ${counted(tables.length - usual.length, "older or hidden table")}`}
          </Button>
        </Row>
      )}
      {managed && (
        <ManageTable
          table={managed}
          title={titleOf(managed)}
          calls={tableCalls(managed.id, ownToken.get())}
          onChanged={reload}
          onClose={() => setManaged(undefined)}
        />
      )}
    </section>
  );
}

function standing({ status, winners, players, prompt }: Summary): string {
  if (status === "open") return "Waiting for players";
  if (status === "playing" || !winners.length) return prompt;
  return `Won by ${listed(winners.map((seat) => players[seat] ?? ""))}`;
}

function TableRow(props: { table: Summary; title: string; onManage: () => void }) {
  const { table, title, onManage } = props;
  const name = [table.name ?? title, table.site_number].filter(Boolean).join(" #");
  return (
    <li className={classes(table.awaits_you && styles.waiting)}>
      <Link href={`/table/${table.id}`}>
        <Print game={table.game} />
        <div>
          <h3>
            {name} {table.awaits_you && <mark>Your turn</mark>}
          </h3>
          <p className={styles.players}>
            {[...table.players.entries()].map(([seat, player]) => (
              <span key={seat}>
                <SeatMark seat={seat} size={13} /> {player ?? "Open"}
              </span>
            ))}
          </p>
          <p className="soft">
            {table.hidden && "Hidden · "}
            {when(table.updated)} · {standing(table)}
          </p>
        </div>
      </Link>
      <Button kind="quiet" icon="more" label={`Manage ${name}`} onClick={onManage} />
    </li>
  );
}
