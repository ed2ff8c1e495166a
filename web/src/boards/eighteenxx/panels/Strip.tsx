import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls/Button";
import { tint } from "../map/Face";
import { Player } from "../pieces/Pieces";
import { Token } from "../pieces/Token";
import type { Table } from "../types";
import { byId, money } from "../words";
import styles from "./Strip.module.css";

export type Scene = "map" | "shares";

const STEPS = {
  track: "Track",
  station: "Station",
  run: "Run",
  dividend: "Dividend",
  trains: "Trains",
};

interface Props extends Table {
  scene?: Scene;
  /** Without it, there is no map to turn to. */
  onScene?: (scene: Scene) => void;
}

/** Where the game stands: the round, its order of play, the step and the phase. */
export function Strip({ components, view, scene, onScene }: Props) {
  const { round, operating_order: order } = view;
  const operating = round.kind === "operating";
  const place = order.indexOf(view.acting ?? "");
  return (
    <div className={styles.strip}>
      {onScene && (
        <div className={styles.scenes}>
          <Button aria-pressed={scene === "map"} onClick={() => onScene("map")}>
            Map
          </Button>
          <Button aria-pressed={scene === "shares"} onClick={() => onScene("shares")}>
            Shares
          </Button>
        </div>
      )}
      <div className={styles.round}>
        <h2>{round.name}</h2>
        <ol aria-label="The order of play" className={classes(!operating && styles.players)}>
          {operating
            ? order.map((id, index) => (
                <li
                  key={id}
                  aria-current={index === place}
                  className={classes(index < place && styles.done)}
                >
                  <Token corporation={byId(components.corporations, id)} />
                </li>
              ))
            : view.player_order.map((seat) => (
                <li key={seat} aria-current={seat === view.to_move}>
                  <Player view={view} seat={seat} />
                </li>
              ))}
        </ol>
      </div>
      {operating && view.step && (
        <ol aria-label="The steps of a turn" className={styles.steps}>
          {Object.entries(STEPS).map(([step, label]) => (
            <li key={step} aria-current={step === view.step && "step"}>
              {label}
            </li>
          ))}
        </ol>
      )}
      <p className={styles.phase}>
        <b className={tint(view.tile_colour)}>Phase {view.phase}</b>
        {view.bank !== null && <span>Bank {money(components, view.bank)}</span>}
        {view.outlook && <span>{view.outlook}</span>}
      </p>
    </div>
  );
}
