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
import { useHint } from "./hint/useHint";
import { Join } from "./online/Join";
import { LinkQuestion } from "./online/LinkQuestion";
import { Lobby } from "./online/Lobby";
import { useArrival } from "./online/useArrival";
import { useAttention } from "./online/useAttention";
import { Curtain } from "./prompt/Curtain";
import styles from "./TablePage.module.css";
import { Toast } from "./Toast";
import { type Table as Context, type Remark, TableContext, useTable } from "./table";
import { useCurtain } from "./useCurtain";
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
export function Table(props: Props) {
  const arrival = useArrival(props.id);
  if (arrival.ready) return <Following {...props} arrival={arrival} />;
  return <Page fill>{arrival.refusal ? <Problem of={arrival.refusal} /> : <Waiting />}</Page>;
}

type Arrival = { arrival: ReturnType<typeof useArrival> };

function Following(props: Props & Arrival) {
  const { shown, dropped, gone, accept } = useLive(props.id, props.arrival.token);
  const { data: offer, refusal } = useLoaded("catalogue", catalogue);
  const game = offer?.games.find((entry) => entry.name === shown?.state.game);
  if (gone !== undefined) return <Trouble title="No such table">{gone}</Trouble>;
  const notice = dropped && (
    <p role="alert" className={styles.dropped}>
      {dropped.reason || "The connection is lost."} Trying again…
    </p>
  );
  if (!shown || !offer || !game)
    return <Page fill>{notice ?? (refusal ? <Problem of={refusal} /> : <Waiting />)}</Page>;
  return <Shown {...props} {...shown} {...{ game, accept, notice }} bots={offer.bots} />;
}

type Loaded = Pick<Context, "state" | "skew" | "game" | "bots" | "accept"> & { notice: ReactNode };

function Shown({
  id,
  header,
  subject,
  children,
  arrival,
  notice,
  ...loaded
}: Props & Arrival & Loaded) {
  const { token, invitation, pending, settle } = arrival;
  const { game, accept } = loaded;
  const { state, curtain } = useCurtain(loaded.state);
  const calls = useMemo(() => tableCalls(id, token), [id, token]);
  const [remark, tell] = useState<Remark | null>(null);
  const [dialog, show] = useState<ReactNode>(null);
  const close = useCallback(() => show(null), []);
  const title = useAttention(state, game.title, tell);
  const hints = useHint({ state, curtain, calls, tell });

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

  const table = { ...loaded, state, curtain, hints, token, calls, act, tell, show, close };
  return (
    <TableContext value={table}>
      <Page fill title={subject ? `${subject} · ${title}` : title} header={header}>
        {notice}
        <div
          className={styles.table}
          data-number={state.number}
          data-status={state.status}
          data-may-move={Boolean(loaded.state.choices)}
        >
          {children ? <AllSecrets>{children}</AllSecrets> : state.view ? <Game /> : <Lobby />}
        </div>
        {invitation && <Join invitation={invitation} onDone={settle} />}
        {pending && <LinkQuestion pending={pending} onDone={settle} />}
        {dialog}
        {remark && <Toast remark={remark} game={game.name} tell={tell} />}
      </Page>
    </TableContext>
  );
}

/** Another page about a running game, such as its review, may show the secrets of every seat. */
function AllSecrets({ children }: { children: ReactNode }) {
  const { state, game } = useTable();
  const [lifted, setLifted] = useState(false);
  if (lifted || !game.has_secrets || !state.shared_screen || state.is_over) return children;
  return (
    <div className={styles.curtained}>
      <p>This game is still being played, and this page shows every player's secrets.</p>
      <Curtain text="Show them all" onLift={() => setLifted(true)} />
    </div>
  );
}
