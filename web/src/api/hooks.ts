import { useQuery } from "@tanstack/react-query";
import { useId, useMemo, useRef, useState } from "react";
import { queries, type Refusal, refusalOf } from "./client";

/**
 * What `load` gives, asked again whenever `key` changes; a null key asks nothing. The last answer
 * stays until the next arrives, so that nothing flickers. While the server is away, `refusal` says
 * so and the call is repeated. `refreshMs` says when to ask again after an answer, if at all.
 */
export function useLoaded<Data>(
  key: string | number | null,
  load: () => Promise<Data>,
  refreshMs?: (data: Data) => number | false,
) {
  const interval = ({ state }: { state: { data?: Data } }) =>
    state.data !== undefined && refreshMs?.(state.data);
  const { data, error, failureReason, refetch } = useQuery(
    {
      // Answers depend on the table and the token, so no two components share one.
      queryKey: [useId(), key],
      queryFn: load,
      enabled: key !== null,
      gcTime: 0,
      refetchInterval: interval,
      // A tab in the background still tells in its title that a turn has come.
      refetchIntervalInBackground: true,
      refetchOnWindowFocus: (query) => Boolean(interval(query)),
    },
    queries,
  );
  const [last, setLast] = useState(data);
  const shown = key === null ? undefined : data === undefined ? last : data;
  if (shown !== last) setLast(shown);
  const failure = failureReason ?? error;
  const refusal = useMemo(() => (failure ? refusalOf(failure) : undefined), [failure]);
  return { data: shown, refusal, reload: () => refetch() };
}

/** Runs one action at a time, and keeps why the last one failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const running = useRef(false);
  async function run(action: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(undefined);
    try {
      await action();
    } catch (error) {
      setRefusal(refusalOf(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy, refusal };
}
