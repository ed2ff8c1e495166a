import { useActs } from "./acts";
import type { RailPowerChoice, Table } from "./types";

export const movesOf = ({ track, exchanges }: RailPowerChoice) =>
  [...track.flatMap(({ lays }) => lays), ...exchanges].flatMap(({ move }) => move ?? []);

/** The powers of this screen's seats, in turn or out of it. Some may be forbidden just now. */
export function usePowers({ view, choices }: Table): RailPowerChoice[] {
  const { outOfTurn = [] } = useActs();
  const isOurs = (power: RailPowerChoice) =>
    movesOf(power).some((move) => outOfTurn.includes(move));
  return [...(choices?.powers ?? []), ...view.out_of_turn.filter(isOurs)];
}
