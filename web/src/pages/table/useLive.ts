import { useCallback, useEffect, useState } from "react";
import { follow } from "../../api/live";
import type { TableState } from "../../api/types";

/** A table's latest state, and how the line to it stands. */
export function useLive(id: string, token: string | null) {
  const [shown, setShown] = useState<{ state: TableState; skew: number }>();
  const [dropped, setDropped] = useState<{ reason: string }>();
  const [gone, setGone] = useState<string>();

  // A call's answer and the socket's frames race, so the older of the two is let go.
  const accept = useCallback((state: TableState, surely = false) => {
    const skew = state.now - Date.now() / 1000;
    setShown((last) => (surely || !last || isNewer(state, last.state) ? { state, skew } : last));
  }, []);

  useEffect(
    () =>
      follow(id, token, {
        onState(state, first) {
          setDropped(undefined);
          accept(state, first);
        },
        onDrop: (reason) => setDropped({ reason }),
        onGone: setGone,
      }),
    [id, token, accept],
  );
  return { shown, dropped, gone, accept };
}

function isNewer(state: TableState, last: TableState): boolean {
  return state.version === last.version ? state.now >= last.now : state.version > last.version;
}
