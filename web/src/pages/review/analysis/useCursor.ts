import { useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "wouter";

const SETTLE_MS = 200;

/**
 * The stop that the address names, and the way to another. The address follows only once the
 * cursor rests, since a browser refuses to change it as often as a drag would ask.
 */
export function useCursor(stops: number[]) {
  const [search, setSearch] = useSearchParams();
  const [ahead, go] = useState<number | null>(null);
  const settle = useEffectEvent(() => {
    setSearch({ move: String(ahead) }, { replace: true });
    go(null);
  });
  useEffect(() => {
    if (ahead === null) return;
    const timer = setTimeout(() => settle(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [ahead]);

  const named = ahead ?? (Number(search.get("move")) || 0);
  const found = stops.findIndex((stop) => stop >= named);
  const place = found < 0 ? stops.length - 1 : found;
  return {
    at: stops[place] ?? 0,
    /** The stops on either side, if there are any. */
    before: stops[place - 1],
    after: stops[place + 1],
    /** Whether the address asks for the position with its moves on offer. */
    open: ahead === null && search.has("try"),
    puzzle: ahead === null && search.has("puzzle"),
    go: (at: number) => go(at),
  };
}

export type Cursor = ReturnType<typeof useCursor>;
