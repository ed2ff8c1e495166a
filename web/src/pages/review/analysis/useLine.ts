import { useEffect, useEffectEvent, useState } from "react";
import type { Refusal } from "../../../api/client";
import { useLoaded } from "../../../api/hooks";
import { useDraft } from "../../../ui/board/useDraft";
import { useTable } from "../../table/table";

const NONE: string[] = [];

export type Line = NonNullable<ReturnType<typeof useLine>["shown"]>;

/** The board after `at` moves of the game, and then any that are tried from there. */
export function useLine(at: number, puzzle: boolean) {
  const { calls, tell } = useTable();
  const [moves, setMoves] = useDraft(`${at} ${puzzle}`, NONE);
  const wanted = { at, moves, key: JSON.stringify([at, moves]) };

  // One question at a time, so that a drag along the chart skips what the server has no time for.
  const [asked, ask] = useState(wanted);
  const { data, refusal, reload } = useLoaded(asked.key, async () => ({
    ...asked,
    plan: await calls.tryPlan(asked.moves, asked.at),
  }));
  if (asked.key !== wanted.key && (data?.key === asked.key || refusal)) ask(wanted);

  const complain = useEffectEvent((refusal: Refusal) => {
    tell(refusal);
    setMoves(data?.at === at ? data.moves : NONE);
  });
  useEffect(() => refusal && complain(refusal), [refusal]);

  return { shown: data, settled: data?.key === wanted.key, refusal, reload, setMoves };
}
