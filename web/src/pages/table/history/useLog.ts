import { useEffect, useEffectEvent, useState } from "react";
import { refusalOf } from "../../../api/client";
import type { LogLine, TableState } from "../../../api/types";
import { useTable } from "../table";

export type Logbook = ReturnType<typeof useLog>;

const PAGE = 1000;

interface Known {
  state: TableState;
  lines: LogLine[];
  whole: boolean;
}

/** A state brings only the latest lines. Older ones are kept if they still lead up to those. */
function joined(known: Known, state: TableState): Known {
  const first = state.log[0];
  const join = known.lines.findLastIndex(
    ({ index, at, text }) => index === first?.index && at === first.at && text === first.text,
  );
  // The end unmasks secrets, and another seat's view may be told other things.
  if (join < 0 || state.is_over !== known.state.is_over || state.seat !== known.state.seat) {
    return { state, lines: state.log, whole: false };
  }
  return { ...known, state, lines: [...known.lines.slice(0, join), ...state.log] };
}

/** The log as far back as it has been read; with `all`, it is read back to its first line. */
export function useLog(all: boolean) {
  const { state, calls, tell } = useTable();
  const [known, setKnown] = useState<Known>({ state, lines: state.log, whole: false });
  if (known.state !== state) setKnown(joined(known, state));
  const oldest = known.lines[0]?.index ?? 0;
  const more = oldest > 0 && !known.whole;

  async function readOlder() {
    try {
      const older = await calls.log(oldest, PAGE);
      setKnown((now) =>
        now.lines[0]?.index === oldest
          ? { ...now, lines: [...older, ...now.lines], whole: older.length < PAGE }
          : now,
      );
    } catch (error) {
      tell(refusalOf(error));
    }
  }
  const readOn = useEffectEvent(readOlder);
  useEffect(() => {
    if (all && more && oldest) readOn();
  }, [all, more, oldest]);

  return { lines: known.lines, more, readOlder };
}
