import { type ReactNode, useCallback, useMemo, useState } from "react";
import { refusalOf } from "../../api/client";
import { useLoaded } from "../../api/hooks";
import { catalogue } from "../../api/site";
import { tableCalls } from "../../api/table";
import type { TableState } from "../../api/types";
import { Problem } from "../../ui/controls/Form";
import { Page } from "../../ui/layout/Page";
import { Waiting } from "../../ui/layout/Waiting";
import { Trouble } from "../Trouble";
import { Game } from "./Game";
import { Header } from "./Header";
import { useArrival } from "./links";
import { Join } from "./online/Join";
import { Lobby } from "./online/Lobby";
import { useAttention } from "./online/useAttention";
import styles from "./TablePage.module.css";
import { Toast } from "./Toast";
import { type Remark, TableContext } from "./table";
import { useLive } from "./useLive";

export default function TablePage({ params }: { params: { id: string } }) {
  return <Table key={params.id} id={params.id} header={<Header />} />;
}

interface Props {
  id: string;
  header: ReactNode;
  /** For another page about the table: its name in the browser's tab, and what it shows. */
  subject?: string;
  children?: ReactNode;
}

/** Follows a table, and gives it to every part within. */
export function Table({ id, header, subject, children }: Props) {
  const { token, invitation, settle } = useArrival(id);
  const { shown, dropped, gone, accept } = useLive(id, token);
  const calls = useMemo(() => tableCalls(id, token), [id, token]);
  const { data: offer, refusal } = useLoaded("catalogue", catalogue);
  const [remark, tell] = useState<Remark | null>(null);
  const [dialog, show] = useState<ReactNode>(null);
  const close = useCallback(() => show(null), []);
  const game = offer?.games.find((entry) => entry.name === shown?.state.game);
  const title = useAttention(shown?.state, game?.title ?? "", tell);

  const act = useCallback(
    async (call: Promise<TableState>) => {
      tell(null);
      try {
        accept(await call);
        return true;
      } catch (error) {
        tell(refusalOf(error));
        return false;
      }
    },
    [accept],
  );

  if (gone !== undefined) return <Trouble title="No such table">{gone}</Trouble>;
  const line = dropped && (
    <p role="alert" className={styles.dropped}>
      {dropped.reason || "The connection is lost."} Trying again…
    </p>
  );
  if (!shown || !offer || !game)
    return <Page fill>{line ?? (refusal ? <Problem of={refusal} /> : <Waiting />)}</Page>;

  const { state } = shown;
  const { bots } = offer;
  return (
    <TableContext value={{ ...shown, game, bots, token, calls, accept, act, tell, show, close }}>
      <Page fill title={subject ? `${subject} · ${title}` : title} header={header}>
        {line}
        <div
          className={styles.table}
          data-number={state.number}
          data-status={state.status}
          data-may-move={Boolean(state.choices)}
        >
          {children ?? (state.view ? <Game /> : <Lobby />)}
        </div>
        {invitation && <Join invitation={invitation} onDone={settle} />}
        {dialog}
        {remark && <Toast remark={remark} game={game.name} tell={tell} />}
      </Page>
    </TableContext>
  );
}
