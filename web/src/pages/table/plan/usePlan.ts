import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { useSearchParams } from "wouter";
import { type Refusal, refusalOf } from "../../../api/client";
import { useAction, useLoaded } from "../../../api/hooks";
import { kept } from "../../../api/storage";
import type { Schemas } from "../../../api/types";
import { useTable } from "../table";

export type Planner = ReturnType<typeof usePlan>;

type Plan = Schemas["Plan"];

/** A planned move, its seat, and the place in the game from which it was planned. */
interface Kept {
  move: string;
  seat: number;
  since?: number;
}

/** A private copy of the game on which to try moves. The browser keeps it until it is played. */
export function usePlan() {
  const { state, game, curtain, calls, act, tell } = useTable();
  // At a shared screen, each player's plan is their own.
  const name = `plan.${state.id}${state.shared_screen && game.has_secrets ? `.${state.seat}` : ""}`;
  const store = useMemo(() => kept<Kept[]>(name, []), [name]);
  const [search, setSearch] = useSearchParams();
  const leave = () => setSearch({}, { replace: true });
  const [edited, setEdited] = useState<{ from: unknown; plan: Plan }>();
  const { run } = useAction();
  const wanted = search.has("plan") && !state.is_over;
  const active = wanted && curtain.position !== "down";

  const { data: loaded, refusal } = useLoaded(active ? state.number : null, () => {
    const steps = store.get();
    const [moves, seats] = [steps.map(({ move }) => move), steps.map(({ seat }) => seat)];
    return calls.fitPlan(moves, seats, steps[0]?.since ?? state.at);
  });
  const giveUp = useEffectEvent((refusal: Refusal) => {
    tell(refusal);
    leave();
  });
  useEffect(() => refusal && giveUp(refusal), [refusal]);
  const plan = active && loaded ? (edited?.from === loaded ? edited.plan : loaded) : undefined;
  const moves = plan?.moves ?? [];

  const change = (moves: string[]) =>
    run(async () => {
      try {
        const plan = await calls.tryPlan(moves);
        // As recorded: a bare `run` comes back with its routes, and is not searched for again.
        const steps = plan.steps.map(({ move, seat }) => ({ move, seat, since: plan.at }));
        store.set(steps.length ? steps : null);
        setEdited({ from: loaded, plan });
      } catch (error) {
        tell(refusalOf(error));
      }
    });

  return {
    wanted,
    plan,
    leave,
    add: (move: string) => void change([...moves, move]),
    undo: () => change(moves.slice(0, -1)),
    clear: () => change([]),
    /** Plays what can be played, and offers a rival the purchase that comes next, if one does. */
    play: ({ number, moves, steps, playable }: Plan) =>
      run(async () => {
        const next = steps[playable];
        if (playable && !(await act(calls.playPlan(number, moves.slice(0, playable))))) return;
        leave();
        if (!next) store.set(null);
        if (next?.obstacle === "consent") {
          await act(calls.propose({ kind: "sale", number: number + playable, move: next.move }));
        }
      }),
  };
}
