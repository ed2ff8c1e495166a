import { memo, useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import type { LogLine } from "../../../api/types";
import { SeatMark } from "../../../ui/board/SeatMark";
import { Button } from "../../../ui/controls/Button";
import { when } from "../../words";
import styles from "./Log.module.css";
import type { Logbook } from "./useLog";

const MINUTE = 60;

/** The game in sentences, the latest last. Each line opens the board as it was then. */
export function Log({ log, at }: { log: Logbook; at: number | null }) {
  const [page] = useLocation();
  const { lines, more, readOlder } = log;
  const scroller = useRef<HTMLDivElement>(null);
  const shown = at === null ? null : (lines.findLast((line) => line.at <= at) ?? lines[0])?.at;
  useEffect(() => {
    if (shown === null) scroller.current?.scrollTo(0, 0);
    else scroller.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }, [shown]);
  return (
    <div ref={scroller} className={styles.scroller}>
      <ol className={styles.log} aria-label="The log">
        {lines.map((line, place) => (
          <Line
            key={line.index}
            page={page}
            line={line}
            current={line.at === shown}
            timed={minuteOf(line) !== minuteOf(lines[place - 1])}
          />
        ))}
      </ol>
      {more && (
        <Button kind="quiet" onClick={readOlder}>
          Show earlier lines
        </Button>
      )}
    </div>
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
  <li className={line.heading ? styles.heading : undefined}>
    <Link href={`${page}?move=${line.at}`} aria-current={current ? "step" : undefined}>
      {!line.heading && <i>{line.seat !== null && <SeatMark seat={line.seat} size={13} />}</i>}
      <span>{line.text}</span>
      {timed && line.time !== null && <time>{when(line.time)}</time>}
    </Link>
  </li>
));
