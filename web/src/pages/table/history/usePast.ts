import { useEffect, useEffectEvent } from "react";
import { useSearchParams } from "wouter";
import { useLoaded } from "../../../api/hooks";
import { useTable } from "../table";

export type Past = ReturnType<typeof usePast>;

/** The earlier move that the address names, if any, and the board as it was then. */
export function usePast() {
  const { state, calls, tell } = useTable();
  const [search, setSearch] = useSearchParams();
  const named = search.get("move") ?? "";
  const at = /^\d+$/.test(named) ? Math.min(Number(named), state.at) : null;
  const key = at === null ? null : `${at} ${state.number}`;
  const { data, refusal } = useLoaded(key, () => calls.position(at ?? 0));
  const complain = useEffectEvent(tell);
  useEffect(() => refusal && complain(refusal), [refusal]);
  return {
    at,
    position: at === null ? undefined : data,
    /** Steps replace each other in the browser's history, so that Back leaves the past at once. */
    go: (to: number) => setSearch({ move: String(to) }, { replace: true }),
    leave: () => setSearch({}),
  };
}
