import { useMemo, useState } from "react";
import { refusalOf } from "../../../api/client";
import { useAction } from "../../../api/hooks";
import type { Schemas } from "../../../api/types";
import { wasSent } from "../prompt/usePlay";
import type { Table } from "../table";

type Held = Schemas["Hint"] & {
  seat: number | null;
  /** Which of the candidates the board points out. */
  chosen: number;
};

export type ShownHint = Held & { advice: Schemas["Advice"]; step: number; suggested: string[] };

export interface Hints {
  shown: ShownHint | undefined;
  /** A hint rests on the seat's secrets, so it waits behind the curtain. */
  curtained: boolean;
  busy: boolean;
  ask: () => void;
  choose: (chosen: number) => void;
  close: () => void;
}

type Needs = Pick<Table, "state" | "curtain" | "calls" | "tell">;

/** A hint stays for as long as the player follows its plan, and goes with any other change. */
export function useHint({ state, curtain, calls, tell }: Needs): Hints {
  const { run, busy } = useAction();
  const [held, hold] = useState<Held>();

  const step = held ? state.number - held.number : 0;
  const advice = held?.candidates[held.chosen];
  const next = advice?.plan[step];
  const suggested = useMemo(() => (next ? [next] : []), [next]);
  const followed = advice?.plan
    .slice(0, step)
    .every((move, place) => wasSent(state.id, state.number - step + place, move));
  const onCourse = held && followed && state.to_move === held.seat;
  const curtained = Boolean(onCourse && next) && curtain.position === "down";
  // A draw may have spoilt a later move. The first may name a price, which `legal` does not.
  const shown =
    onCourse && !curtained && advice && next && (step === 0 || state.legal.includes(next))
      ? { ...held, advice, step, suggested }
      : undefined;

  return {
    shown,
    curtained,
    busy,
    ask: () =>
      run(async () => {
        try {
          const hint = await calls.hint(state.number);
          hold({ ...hint, seat: state.to_move, chosen: 0 });
        } catch (error) {
          tell(refusalOf(error));
        }
      }),
    choose: (chosen: number) => hold(held && { ...held, chosen }),
    close: () => hold(undefined),
  };
}
