import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls/Button";
import styles from "../Actions.module.css";
import { useActs } from "../acts";
import { RouteSwatch } from "../map/RouteLines";
import { Train } from "../pieces/Pieces";
import type { RailComponents, RailRunChoice } from "../types";
import { money } from "../words";
import type { RunEditor } from "./run";

interface Props {
  components: RailComponents;
  choice: RailRunChoice;
  editor: RunEditor;
}

/** A chip for each train's route, the tools that change them, and the button that runs them. */
export function RunBar({ components, choice, editor }: Props) {
  const { choose, suggested } = useActs();
  const { run, best, train, kept, settled } = editor;
  const hinted = suggested.some((move) => move.startsWith(choice.stem));
  const empty = run?.routes.every(({ hexes }) => hexes.length === 0);
  const short = run && best !== null && settled ? best - run.revenue : 0;
  const improvable = short > 0 || Boolean(run?.forbidden);
  // The search may be slow or fail, and the game's own `run` finds the best one regardless.
  const go = !run ? choice.best : empty ? choice.nothing : run;
  return (
    <>
      {run?.routes.map((route, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a train is known by its place on the charter
        <span key={index} className={classes(styles.route, train === index && styles.picked)}>
          <button
            type="button"
            aria-pressed={train === index}
            aria-label={`Change the route of the ${route.train} train: ${route.stops.join(", ") || "idle"}`}
            title={route.stops.join(" – ")}
            onClick={() => editor.pick(train === index ? null : index)}
          >
            <Train name={route.train} size={30} />
            <span>
              <b>{route.forbidden ? "…" : money(components, route.revenue)}</b>
              <RouteSwatch index={index} />
            </span>
          </button>
          {run.routes.length > 1 && (
            <label>
              <input
                type="checkbox"
                aria-label={`Keep the route of the ${route.train} train`}
                checked={kept.includes(index)}
                disabled={route.hexes.length === 0}
                onChange={(event) => editor.keep(index, event.target.checked)}
              />
              keep
            </label>
          )}
        </span>
      ))}
      {editor.failure && (
        <>
          <span role="alert">{editor.failure}</span>
          <Button onClick={editor.retry}>Try again</Button>
        </>
      )}
      {!run && !editor.failure && <span className="soft">Finding the best run…</span>}
      {train !== null && <Button onClick={() => editor.clear(train)}>Clear</Button>}
      {editor.anotherWay && <Button onClick={editor.anotherWay}>Another way</Button>}
      {run && kept.length > 0 && kept.length < run.routes.length && (
        <Button disabled={!settled} onClick={editor.fillIn}>
          Fill in the rest
        </Button>
      )}
      {improvable && best !== null && (
        <Button suggested={hinted} onClick={editor.showBest}>
          Best for all: {money(components, best)}
        </Button>
      )}
      <span className={styles.last}>
        {train === null && (
          <Button kind="quiet" onClick={() => choose(choice.nothing)}>
            {choice.nothing.label}
          </Button>
        )}
        <Button
          kind="primary"
          suggested={hinted && !improvable}
          disabled={Boolean(run) && !settled}
          onClick={() => choose(go)}
        >
          {!run || empty
            ? (empty ? choice.nothing : choice.best).label
            : `Run${short || run.forbidden ? "" : " the best"}: ${money(components, run.revenue)}`}
        </Button>
      </span>
    </>
  );
}
