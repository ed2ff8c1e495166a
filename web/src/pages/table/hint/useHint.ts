import { useMemo, useState } from "react";
import { refusalOf } from "../../../api/client";
import { useAction } from "../../../api/hooks";
import type { Schemas } from "../../../api/types";
import { useTable } from "../table";

type Held = Schemas["Hint"] & {
  seat: number | null;
  /** Which of the candidates the board points out. */
  chosen: number;
  /** How many moves of its plan the player has sent. */
  followed: number;
};

export type Hints = ReturnType<typeof useHint>;
export type ShownHint = NonNullable<Hints["shown"]>;

/** A hint stays for as long as the player follows its plan, and goes with any other change. */
export function useHint() {
  const { state, calls, tell } = useTable();
  const { run, busy } = useAction();
  const [held, hold] = useState<Held>();

  const step = held ? state.number - held.number : 0;
  const advice = held?.candidates[held.chosen];
  const next = advice?.plan[step];
  const suggested = useMemo(() => (next ? [next] : []), [next]);
  const onCourse = held && state.choices && state.to_move === held.seat && step <= held.followed;
  // A draw may have spoilt a later move. The first may name a price, which `legal` does not.
  const shown =
    onCourse && advice && next && (step === 0 || state.legal.includes(next))
      ? { ...held, advice, step, suggested }
      : undefined;

  return {
    shown,
    busy,
    ask: () =>
      run(async () => {
        try {
          const hint = await calls.hint(state.number);
          hold({ ...hint, seat: state.to_move, chosen: 0, followed: 0 });
        } catch (error) {
          tell(refusalOf(error));
        }
      }),
    choose: (chosen: number) => hold(held && { ...held, chosen, followed: 0 }),
    /** To be told of each move that the board sends. */
    follow: (move: string) =>
      hold(held && shown && { ...held, followed: move === next ? step + 1 : step }),
    close: () => hold(undefined),
  };
}
