import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { useSearchParams } from "wouter";
import { type Refusal, refusalOf } from "../../../api/client";
import { useAction, useLoaded } from "../../../api/hooks";
import { kept } from "../../../api/storage";
import type { TableCalls } from "../../../api/table";
import type { Schemas } from "../../../api/types";
import { useTable } from "../table";

export type Planner = ReturnType<typeof usePlan>;

/** A planned move, and the seat for which it was made. */
interface Planned {
  move: string;
  seat: number | null;
}

const ILLEGAL = 422;

export const planLink = (id: string) => `/table/${id}?plan`;

/**
 * Fits a plan to the game as it now stands. Moves that were guessed for rivals who have since moved
 * fall away, and so does everything from the first move that is no longer legal.
 */
async function fitted(calls: TableCalls, wanted: Planned[], toMove: number | null) {
  const start = wanted.findIndex(({ seat }) => seat === toMove);
  const ahead = start < 0 ? [] : wanted.slice(start);
  for (let steps = ahead; ; steps = steps.slice(0, -1)) {
    try {
      const plan = await calls.tryPlan(steps.map(({ move }) => move));
      return { plan, steps, lost: ahead.length - steps.length };
    } catch (error) {
      if (!steps.length || refusalOf(error).status !== ILLEGAL) throw error;
    }
  }
}

/** A private copy of the game on which to try moves. The browser keeps it until it is played. */
export function usePlan() {
  const { state, calls, act, tell } = useTable();
  const store = useMemo(() => kept<Planned[]>(`plan.${state.id}`, []), [state.id]);
  const [search, setSearch] = useSearchParams();
  const leave = () => setSearch({}, { replace: true });
  const [edited, setEdited] = useState<{
    from: unknown;
    plan: Schemas["Plan"];
    steps: Planned[];
  }>();
  const { run } = useAction();
  const active = search.has("plan") && !state.is_over;
  const { data: loaded, refusal } = useLoaded(active ? state.number : null, () =>
    fitted(calls, store.get(), state.to_move),
  );
  const giveUp = useEffectEvent((refusal: Refusal) => {
    tell(refusal);
    leave();
  });
  useEffect(() => refusal && giveUp(refusal), [refusal]);
  const shown = active && loaded ? (edited?.from === loaded ? edited : loaded) : undefined;
  const steps = shown?.steps ?? [];

  const change = (wanted: Planned[]) =>
    run(async () => {
      try {
        const plan = await calls.tryPlan(wanted.map(({ move }) => move));
        // As recorded: a bare `run` comes back with its routes, and is not searched for again.
        const steps = wanted.map((step, index) => ({
          ...step,
          move: plan.moves[index] ?? step.move,
        }));
        store.set(steps.length ? steps : null);
        setEdited({ from: loaded, plan, steps });
      } catch (error) {
        tell(refusalOf(error));
      }
    });

  return {
    plan: shown?.plan,
    /** How many moves of a kept plan no longer fit the game. */
    lost: shown === loaded ? (loaded?.lost ?? 0) : 0,
    leave,
    add: (move: string) => void change([...steps, { move, seat: shown?.plan.to_move ?? null }]),
    undo: () => change(steps.slice(0, -1)),
    clear: () => change([]),
    play: ({ number, moves, playable }: Schemas["Plan"]) =>
      run(async () => {
        if (!(await act(calls.playPlan(number, moves.slice(0, playable))))) return;
        store.set(steps.length > playable ? steps.slice(playable) : null);
        leave();
      }),
  };
}
