import { useMemo, useState } from "react";
import type { Box } from "../../../ui/board/camera";
import { PanZoom } from "../../../ui/board/PanZoom";
import { useDraft } from "../../../ui/board/useDraft";
import { usePhone } from "../../../ui/media";
import { useActs, useAnswer } from "../acts";
import type { RunEditor } from "../operating/run";
import { Train } from "../pieces/Pieces";
import type { RailLay, RailRunShown, RailTileAnswer, RailTrackChoice, Table } from "../types";
import { byId, money } from "../words";
import { mapBounds } from "./geometry";
import { MapLayers, useDrawnHexes } from "./HexMap";
import styles from "./map.module.css";
import { RouteSwatch } from "./RouteLines";
import { HexTargets, RouteTargets, StationTargets } from "./Targets";
import { TilePicker, turned } from "./TilePicker";

/** Pixels to a unit at which a hex is wide enough for a finger and its lettering can be read. */
const TOUCH_SCALE = 0.46;

interface Props extends Table {
  position: string;
  editor: RunEditor;
  placingPort: boolean;
}

/** The map with the moves of an operating round on it. */
export function MapScene({ position, editor, placingPort, ...table }: Props) {
  const { components, view, choices } = table;
  const { isSuggested } = useActs();
  const phone = usePhone();
  const [held, setTrial] = useDraft<{ site: RailTrackChoice; lay: RailLay } | null>(position, null);
  const trial = choices && !placingPort ? held : null;
  const [anchor, setAnchor] = useState<Element | null>(null);
  const [showsLastRun, setShowsLastRun] = useState(true);
  const worth = useAnswer<RailTileAnswer>(
    position,
    trial && { name: "tile", body: { move: trial.lay.move } },
  );
  // A tile that is pointed out lies on the map at once, so that its turn can be seen.
  const advised = choices?.track.find(({ lays }) => lays.some(isSuggested));
  const triedHex = (trial?.site ?? advised)?.hex;
  const triedLay = trial?.lay ?? advised?.lays.find(isSuggested);
  const states = useMemo(() => {
    if (!triedHex || !triedLay) return view.hexes;
    const { tile, rotation, slots } = triedLay;
    return { ...view.hexes, [triedHex]: { tile, rotation, slots, closed_by: null } };
  }, [view.hexes, triedHex, triedLay]);
  const hexes = useDrawnHexes(components, states);

  const trySite = (site: RailTrackChoice) => {
    const again = trial?.site.hex === site.hex && turned(site, trial.lay);
    const lay = again || (site.lays.find(isSuggested) ?? site.lays[0]);
    if (lay) setTrial({ site, lay });
  };
  const lastRun = triedLay || choices?.run ? null : view.run;
  const routes = trial
    ? worth.answer?.routes
    : (editor.run?.routes ?? (showsLastRun ? lastRun?.routes : []));

  return (
    <>
      <div className={styles.scene}>
        <PanZoom
          box={phone ? belowCaption(mapBounds(components.hexes)) : mapBounds(components.hexes)}
          label="The map"
          focus={
            phone
              ? around(
                  table,
                  trial ? [trial.site.hex] : inPlay(table, editor, placingPort, isSuggested),
                )
              : null
          }
          focusScale={TOUCH_SCALE}
          onBackground={() => (trial ? setTrial(null) : editor.run && editor.pick(null))}
        >
          <MapLayers {...{ components, view, hexes, routes }} picked={editor.train}>
            <HexTargets
              {...table}
              {...{ hexes, placingPort }}
              picked={trial?.site.hex}
              onSite={trySite}
              onAnchor={setAnchor}
            />
          </MapLayers>
          {!placingPort && <StationTargets {...table} hexes={hexes} />}
          {!placingPort && editor.run && <RouteTargets editor={editor} hexes={hexes} />}
        </PanZoom>
        {editor.run && (
          <p className={`${styles.caption} ${styles.hint}`}>
            {editor.train === null
              ? "To change a route, touch its train or one of its stops."
              : "Touch a glowing stop to add it, or one on the route to cut it there."}
          </p>
        )}
        {advised && !trial && (
          <p className={`${styles.caption} ${styles.hint}`}>
            Tile {triedLay?.tile}, in the gold ring, is suggested: it is not laid yet.
          </p>
        )}
        {lastRun && (
          <LastRun {...table} run={lastRun} shown={showsLastRun} onShow={setShowsLastRun} />
        )}
      </div>
      {trial && (
        <TilePicker
          key={trial.site.hex}
          {...table}
          {...trial}
          hex={byId(components.hexes, trial.site.hex)}
          worth={worth.answer}
          failure={worth.failure}
          anchor={anchor}
          onLay={(lay) => setTrial({ site: trial.site, lay })}
          onClose={() => setTrial(null)}
        />
      )}
    </>
  );
}

/** The hexes that the question at hand is about. */
function inPlay(
  { view, choices }: Table,
  editor: RunEditor,
  placingPort: boolean,
  isSuggested: (choice: { move: string | null }) => boolean,
): string[] {
  if (!choices) return [];
  const pointedOut = [
    ...choices.track.filter(({ lays }) => lays.some(isSuggested)),
    ...[...choices.stations, ...choices.ports].filter(isSuggested),
  ];
  if (pointedOut.length) return pointedOut.map(({ hex }) => hex);
  if (choices.dividends.length) return view.run?.routes.flatMap(({ hexes }) => hexes) ?? [];
  if (placingPort) return choices.ports.map(({ hex }) => hex);
  const drawn = editor.run?.routes.filter((_, index) => (editor.train ?? index) === index) ?? [];
  const next = editor.train === null ? [] : drawn.flatMap(({ edits }) => edits);
  return [
    ...choices.track.filter(({ lays }) => lays.length).map(({ hex }) => hex),
    ...choices.stations.filter(({ move }) => move).map(({ hex }) => hex),
    ...drawn.flatMap(({ hexes }) => hexes),
    ...next.filter(({ forbidden }) => !forbidden).map(({ hex }) => hex),
  ];
}

/** On a phone the caption spans the map, so there must be room to pan a hex out from under it. */
function belowCaption(box: Box): Box {
  const room = 120;
  return { ...box, y: box.y - room, height: box.height + room };
}

function around({ components }: Table, ids: string[]): Box | null {
  return ids.length
    ? belowCaption(mapBounds(components.hexes.filter(({ id }) => ids.includes(id))))
    : null;
}

interface LastRunProps extends Table {
  run: RailRunShown;
  shown: boolean;
  onShow: (shown: boolean) => void;
}

function LastRun({ components, run, shown, onShow }: LastRunProps) {
  return (
    <button
      type="button"
      className={styles.caption}
      aria-pressed={shown}
      title={shown ? "Hide these routes" : "Show these routes"}
      onClick={() => onShow(!shown)}
    >
      <b>
        {run.corporation} ran for {money(components, run.revenue)}
      </b>
      {shown &&
        run.routes.map(({ train, hexes, stops, revenue }, index) => (
          <span key={hexes.join()} title={stops.join(" – ")}>
            <RouteSwatch index={index} />
            <Train name={train} size={26} />
            {money(components, revenue)}
          </span>
        ))}
    </button>
  );
}
