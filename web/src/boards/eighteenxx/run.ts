import { type Question, useActs, useAnswer, useDraft } from "./acts";
import type { RailEdit, RailRunAnswer } from "./types";

interface Drawing {
  question: Question;
  /** The train whose route is being changed, by its place on the charter. */
  train: number | null;
  /** The trains whose routes stay when the rest are filled in. */
  kept: number[];
  /** The ways to the stop last added, from the one that was taken. */
  ways: RailEdit[];
  /** The best run's revenue, once the player has moved on from it. */
  best: number | null;
}

const BEST: Question = { name: "best_run", body: {} };
const FRESH: Drawing = { question: BEST, train: null, kept: [], ways: [], best: null };

export type RunEditor = ReturnType<typeof useRunEditor>;

/** The run being drawn: at first the best, then whatever the player makes of it. */
export function useRunEditor(position: string, active: boolean) {
  const { explain } = useActs();
  const [drawing, setDrawing] = useDraft(position, FRESH);
  const asked = useAnswer<RailRunAnswer>(position, active ? drawing.question : null);
  const run = active ? asked.last : undefined;
  const { train, kept, ways } = drawing;
  const routes = run?.routes.map(({ hexes }) => hexes) ?? [];
  const best = drawing.question === BEST ? (asked.answer?.revenue ?? drawing.best) : drawing.best;
  const change = (changes: Partial<Drawing>) => setDrawing({ ...drawing, best, ...changes });
  const without = (index: number) => kept.filter((other) => other !== index);

  const redraw = (index: number, hexes: string[], ways: RailEdit[] = []) =>
    change({
      question: { name: "routes", body: { routes: routes.with(index, hexes) } },
      train: index,
      kept: hexes.length ? [...without(index), index] : without(index),
      ways,
    });
  const take = (edits: RailEdit[]) => {
    if (train !== null && edits[0]) redraw(train, edits[0].hexes, edits);
  };

  return {
    run,
    settled: asked.answer !== undefined,
    failure: asked.failure,
    retry: asked.retry,
    best,
    train,
    kept,
    pick: (index: number | null) => change({ train: index, ways: [] }),
    keep: (index: number, stays: boolean) =>
      change({ kept: stays ? [...without(index), index] : without(index) }),
    clear: (index: number) => redraw(index, []),
    anotherWay: ways.length > 1 ? () => take([...ways.slice(1), ...ways.slice(0, 1)]) : null,
    showBest: () => setDrawing({ ...FRESH, best }),
    fillIn() {
      const keep = routes.map((hexes, index) => (kept.includes(index) ? hexes : []));
      change({ question: { name: "best_run", body: { keep } }, train: null, ways: [] });
    },
    /** Changes the picked train's route at this stop, or else picks a train that calls there. */
    touchStop(hex: string, stop: number) {
      // Until the last change is answered, the edits on hand are those of the route before it.
      if (!asked.answer) return;
      const here = (at: { hex: string; stop: number | null }) => at.hex === hex && at.stop === stop;
      if (train === null) {
        const caller = asked.answer.routes.findIndex(({ legs }) => legs.some(here));
        return change({ train: Math.max(0, caller) });
      }
      const edits = asked.answer.routes[train]?.edits.filter(here) ?? [];
      const legal = edits.filter(({ forbidden }) => !forbidden);
      if (legal.length) take(legal);
      else explain(edits[0]?.forbidden ?? asked.answer.elsewhere);
    },
  };
}
