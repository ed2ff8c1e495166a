import { Fragment, memo, useEffect, useEffectEvent, useRef } from "react";
import { Link, useLocation } from "wouter";
import type { LogLine } from "../../../api/types";
import { SeatMark } from "../../../ui/board/SeatMark";
import { Button } from "../../../ui/controls/Button";
import { when } from "../../words";
import { nameOf, useTable } from "../table";
import { CommentButtons, Quotes, useComments } from "./Comments";
import styles from "./Log.module.css";
import type { Logbook } from "./useLog";

const MINUTE = 60;

/** The game in sentences, the latest last. Each line opens the board as it was then. */
export function Log({ log, at }: { log: Logbook; at: number | null }) {
  const { state } = useTable();
  const [page] = useLocation();
  const comments = useComments();
  const { lines, more, readOlder } = log;
  const scroller = useRef<HTMLDivElement>(null);
  const shown = at === null ? null : (lines.findLast((line) => line.at <= at) ?? lines[0])?.at;
  useEffect(() => {
    if (shown === null) scroller.current?.scrollTo(0, 0);
    else scroller.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }, [shown]);
  // Where turns are folded, the latest lines may leave the panel half empty.
  const fill = useEffectEvent(() => {
    const { scrollHeight = 0, clientHeight = 0 } = scroller.current ?? {};
    if (clientHeight > 0 && scrollHeight <= clientHeight) readOlder();
  });
  useEffect(() => {
    if (more) fill();
  }, [more]);

  const entries = lines.map((line, place) => {
    const until = lines[place + 1]?.at ?? Infinity;
    const current = line.at === shown;
    const own = comments.filter((comment) => comment.at >= line.at && comment.at < until);
    const timed = minuteOf(line) !== minuteOf(lines[place - 1]);
    const item = (
      <li key={line.index} className={line.heading ? styles.heading : undefined}>
        <Line {...{ page, line, current, timed }} />
        <Quotes comments={own} />
        {current && until > line.at && <CommentButtons at={at ?? line.at} />}
      </li>
    );
    return { line, item, wanted: current || own.length > 0 };
  });
  return (
    <div ref={scroller} className={styles.scroller}>
      <ol className={styles.log} aria-label="The log">
        {turns(entries).map((turn, place, all) => {
          const main = turn.map(({ line }) => line).filter((line) => !line.minor);
          const [first, items] = [main[0], turn.map(({ item }) => item)];
          const underWay = place === all.length - 1 && !state.is_over;
          const key = turn[0]?.line.index;
          if (!first || first.turn < 0 || main.length === turn.length || underWay) {
            return <Fragment key={key}>{items}</Fragment>;
          }
          return (
            <li key={key}>
              <details open={turn.some(({ wanted }) => wanted)}>
                <summary>
                  <i>{first.seat !== null && <SeatMark seat={first.seat} size={13} />}</i>
                  <span>{summary(main, nameOf(state, first.seat ?? 0))}</span>
                </summary>
                <ol>{items}</ol>
              </details>
            </li>
          );
        })}
      </ol>
      {more && (
        <Button kind="quiet" onClick={readOlder}>
          Show earlier lines
        </Button>
      )}
    </div>
  );
}

/** The runs of entries that belong to one turn. A heading stands alone. */
function turns<Entry extends { line: LogLine }>(entries: Entry[]): Entry[][] {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    const last = run?.at(-1)?.line;
    if (last?.turn === entry.line.turn && !last.heading && !entry.line.heading) run?.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

/** A turn's main lines, with its player named once for a run of their deeds. */
function summary(lines: LogLine[], name: string): string {
  const isDeed = (line?: LogLine) => line?.text.startsWith(`${name} `);
  return lines.reduce(
    (told, line, place) =>
      isDeed(line) && isDeed(lines[place - 1])
        ? `${told.replace(/\.$/, ";")}${line.text.slice(name.length)}`
        : `${told} ${line.text}`,
    "",
  );
}

const minuteOf = (line: LogLine | undefined) => Math.floor((line?.time ?? 0) / MINUTE);

interface LineProps {
  page: string;
  line: LogLine;
  current: boolean;
  timed: boolean;
}

const Line = memo(({ page, line, current, timed }: LineProps) => (
  <Link href={`${page}?move=${line.at}`} aria-current={current ? "step" : undefined}>
    {!line.heading && <i>{line.seat !== null && <SeatMark seat={line.seat} size={13} />}</i>}
    <span>{line.text}</span>
    {timed && line.time !== null && <time>{when(line.time)}</time>}
  </Link>
));
