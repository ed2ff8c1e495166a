/** What the bank still holds: trains with their phases, and tiles with their upgrades. */

import { useState } from "react";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/controls/Dialog";
import { counted } from "../../../ui/words";
import { TileArt, tint } from "../map/Face";
import { Train, Trains } from "../pieces/Pieces";
import type { RailComponents, RailTile, RailView } from "../types";
import { money } from "../words";
import styles from "./Supplies.module.css";

interface Props {
  components: RailComponents;
  view: RailView;
}

export function TrainSupply({ components, view }: Props) {
  return (
    <div className={styles.supply}>
      {view.next_export && (
        <p>
          After each set of operating rounds the bank's next train is exported. As things stand,
          that is a <b>{view.next_export} train</b>.
        </p>
      )}
      {view.pool_trains.length > 0 && (
        <p>
          In the pool: <Trains names={view.pool_trains} />
        </p>
      )}
      <table className={styles.phases}>
        <thead>
          <tr>
            {["Train", "Price", "Left", "Limit", "ORs", "Tiles"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {components.trains.map(({ name, price, count }) => {
          const phase = components.phases.find((other) => other.name === name);
          const rusted = view.rusted.includes(name);
          return (
            <tbody key={name} aria-current={name === view.phase}>
              <tr>
                <th scope="row" rowSpan={2}>
                  <Train name={name} />
                  {name === view.phase && <small>now</small>}
                </th>
                <td>{money(components, price)}</td>
                <td>
                  {rusted
                    ? "rusted"
                    : count === null
                      ? "no limit"
                      : `${view.bank_trains[name] ?? 0} of ${count}`}
                </td>
                <td>{phase?.train_limit}</td>
                <td>{phase?.operating_rounds}</td>
                <td>
                  {phase && (
                    <span className={classes(styles.colour, tint(phase.tile_colour))}>
                      {phase.tile_colour}
                    </span>
                  )}
                </td>
              </tr>
              <tr>
                <td colSpan={5} className="soft">
                  {phase?.notes.join(" ")}
                </td>
              </tr>
            </tbody>
          );
        })}
      </table>
    </div>
  );
}

export function tilesLeft(view: RailView, name: string): string {
  const left = view.tiles_left[name];
  return left === undefined ? "no limit" : `${left} left`;
}

export function TileSupply({ components, view }: Props) {
  const [open, setOpen] = useState<RailTile | null>(null);
  const shelf = (tiles: RailTile[]) => (
    <div className={styles.tiles}>
      {tiles.map((tile) => (
        <button
          key={tile.name}
          type="button"
          aria-label={`Tile ${tile.name}, ${tile.face.colour}: ${tilesLeft(view, tile.name)}`}
          className={classes(view.tiles_left[tile.name] === 0 && styles.gone)}
          onClick={() => setOpen(tile)}
        >
          <TileArt face={tile.face} pointed={components.pointed} />
          <b>{tile.name}</b> ×{view.tiles_left[tile.name] ?? "∞"}
        </button>
      ))}
    </div>
  );
  const byColour = (tiles: RailTile[]) =>
    [...new Set(tiles.map(({ face }) => face.colour))].map((colour) => (
      <section key={colour}>
        <h3 className={styles.heading}>{colour}</h3>
        {shelf(tiles.filter(({ face }) => face.colour === colour))}
      </section>
    ));
  const later = open ? upgradesOf(components.tiles, [open]) : [];
  return (
    <div className={styles.supply}>
      <p className="soft">Choose a tile to see all that it can become.</p>
      {byColour(components.tiles)}
      {open && (
        <Dialog
          title={`Tile ${open.name}: ${counted(later.length, "upgrade")}`}
          onClose={() => setOpen(null)}
        >
          <div className={styles.supply}>{byColour([open, ...later])}</div>
        </Dialog>
      )}
    </div>
  );
}

/** The upgrades of these tiles, and theirs, through to the last colour. */
function upgradesOf(all: RailTile[], tiles: RailTile[]): RailTile[] {
  const next = all.filter(({ name }) => tiles.some(({ upgrades }) => upgrades.includes(name)));
  return next.length ? [...next, ...upgradesOf(all, next)] : [];
}
