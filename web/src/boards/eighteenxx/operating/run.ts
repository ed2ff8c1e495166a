import { useEffect, useEffectEvent } from "react";
import { kept as stored } from "../../../api/storage";
import { useDraft } from "../../../ui/board/useDraft";
import { type Question, useActs, useAnswer } from "../acts";
import type { RailEdit, RailRoute, RailRunAnswer } from "../types";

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

type Stop = Pick<RailRoute["legs"][number], "hex" | "stop">;

const NO_CLICKS: Stop[] = [];
const BEST: Question = { name: "best_run", body: {} };
const FRESH: Drawing = { question: BEST, train: null, kept: [], ways: [], best: null };

const routeKey = ({ train, hexes }: RailRoute) => `${train} ${hexes.toSorted()}`;

/** The routes that were last drawn, in their colours' order, which a reload must not change. */
const lastDrawn = stored<string[]>("drawn-routes", []);

export type RunEditor = ReturnType<typeof useRunEditor>;

/** The run being drawn: at first the best, then whatever the player makes of it. */
export function useRunEditor(position: string, active: boolean) {
  const { explain } = useActs();
  const [drawing, setDrawing] = useDraft(position, FRESH);
  const [clicked, setClicked] = useDraft(position, NO_CLICKS);
  const asked = useAnswer<RailRunAnswer>(position, active ? drawing.question : null);
  const run = active ? asked.last : undefined;
  useEffect(() => {
    if (run) lastDrawn.set(run.routes.map(routeKey));
  }, [run]);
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

  /** Changes the picked train's route at this stop, or else picks a train that calls there. */
  const apply = useEffectEvent((answer: RailRunAnswer, { hex, stop }: Stop) => {
    setClicked(clicked.slice(1));
    const here = (at: Stop) => at.hex === hex && at.stop === stop;
    if (train === null) {
      const caller = answer.routes.findIndex(({ legs }) => legs.some(here));
      return change({ train: Math.max(0, caller) });
    }
    const edits = answer.routes[train]?.edits.filter(here) ?? [];
    const legal = edits.filter(({ forbidden }) => !forbidden);
    if (legal.length) take(legal);
    else explain(edits[0]?.forbidden ?? answer.elsewhere);
  });
  // A quick hand is ahead of the server, so each click waits for the answer to the one before.
  useEffect(() => {
    if (asked.answer && clicked[0]) apply(asked.answer, clicked[0]);
  }, [asked.answer, clicked]);

  return {
    run,
    settled: asked.answer !== undefined,
    failure: asked.failure,
    retry: asked.retry,
    /** A run is recorded in another order than it is drawn in, and each route keeps its colour. */
    coloured(made: RailRoute[]) {
      const drawn = lastDrawn.get();
      const lines = made.map((one) => drawn.indexOf(routeKey(one)));
      const known = !lines.includes(-1) && new Set(lines).size === lines.length;
      return made.map((route, index) => ({ ...route, line: (known ? lines[index] : index) ?? 0 }));
    },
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
      const whole = kept.filter((index) => !run?.routes[index]?.forbidden);
      const keep = routes.map((hexes, index) => (whole.includes(index) ? hexes : []));
      const question = { name: "best_run", body: { keep } };
      change({ question, train: null, kept: whole, ways: [] });
    },
    clickStop: (hex: string, stop: number) => setClicked([...clicked, { hex, stop }]),
  };
}
