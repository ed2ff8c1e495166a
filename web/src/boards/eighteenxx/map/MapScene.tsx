import { useMemo, useState } from "react";
import type { Box } from "../../../ui/board/camera";
import { PanZoom } from "../../../ui/board/PanZoom";
import { usePhone } from "../../../ui/media";
import { useActs } from "../acts";
import type { RunEditor } from "../operating/run";
import { Train } from "../pieces/Pieces";
import type { RailRoute, RailRunShown, Table } from "../types";
import { byId, money } from "../words";
import { mapBounds } from "./geometry";
import { MapLayers, useDrawnHexes } from "./HexMap";
import styles from "./map.module.css";
import type { Placing } from "./placing";
import { RouteSwatch } from "./RouteLines";
import { HexTargets, PowerTargets, RouteTargets, StationTargets } from "./Targets";

/** Pixels to a unit at which a hex is wide enough for a finger and its lettering can be read. */
const FINGER_SCALE = 0.46;

interface Props extends Table {
  editor: RunEditor;
  placing: Placing;
  /** Is told which element shows the hex whose tile is on trial. */
  onAnchor: (element: Element | null) => void;
}

/** The map with the moves of an operating round on it. */
export function MapScene({ editor, placing, onAnchor, ...table }: Props) {
  const { components, view, choices } = table;
  const { trial, inHand } = placing;
  const { isSuggested } = useActs();
  const phone = usePhone();
  const [showsLastRun, setShowsLastRun] = useState(true);
  // A tile that is pointed out lies on the map at once, so that its turn can be seen.
  const advised = placing.sites.find(({ lays }) => lays.some(isSuggested));
  const triedHex = (trial?.site ?? advised)?.hex;
  const triedLay = trial?.lay ?? advised?.lays.find(isSuggested);
  const states = useMemo(() => {
    if (!triedHex || !triedLay) return view.hexes;
    const { tile, rotation, slots } = triedLay;
    return { ...view.hexes, [triedHex]: { tile, rotation, slots, closed_by: null } };
  }, [view.hexes, triedHex, triedLay]);
  const hexes = useDrawnHexes(components, states, view.privates);

  const drawing = !inHand && editor.run;
  const lastRun = triedLay || inHand || choices?.run ? null : view.run;
  const lastRoutes = editor.coloured(showsLastRun ? (lastRun?.routes ?? []) : []);
  const routes = trial ? placing.worth?.answer?.routes : drawing ? drawing.routes : lastRoutes;
  function caption() {
    if (trial) return null;
    if (advised)
      return `Tile ${triedLay?.tile}, in the gold ring, is suggested: it is not laid yet.`;
    if (inHand) return `${byId(components.privates, inHand).name}: choose a glowing hex.`;
    if (!drawing) return null;
    return editor.train === null
      ? "To change a route, choose its train or one of its stops."
      : "Choose a glowing stop to add it, or one on the route to cut it there.";
  }
  const focus = trial
    ? withNeighbours(table, trial.site.hex)
    : around(table, inPlay(table, editor, placing, isSuggested));

  return (
    <div className={styles.scene}>
      <PanZoom
        box={phone ? belowCaption(mapBounds(components)) : mapBounds(components)}
        label="The map"
        focus={phone ? focus : null}
        focusScale={FINGER_SCALE}
        onBackground={() => (trial ? placing.tryLay(null) : drawing && editor.pick(null))}
      >
        <MapLayers {...{ components, view, hexes, routes }} picked={editor.train}>
          <HexTargets {...table} {...{ hexes, placing, onAnchor }} />
        </MapLayers>
        {!inHand && <StationTargets {...table} hexes={hexes} />}
        {drawing && <RouteTargets editor={editor} hexes={hexes} />}
        {!inHand && !trial && <PowerTargets {...table} {...{ hexes, placing }} />}
      </PanZoom>
      {caption() && <p className={`${styles.caption} ${styles.hint}`}>{caption()}</p>}
      {lastRun && <LastRun {...table} run={lastRun} routes={lastRoutes} onShow={setShowsLastRun} />}
    </div>
  );
}

const hexesOf = (routes: RailRoute[]) =>
  routes.flatMap(({ hexes, legs }) => (legs.length ? legs.map(({ hex }) => hex) : hexes));

/** The hexes that the question at hand is about. */
function inPlay(
  { view, choices }: Table,
  editor: RunEditor,
  { sites, ports, inHand }: Placing,
  isSuggested: (choice: { move: string | null }) => boolean,
): string[] {
  const stations = inHand ? [] : (choices?.stations ?? []);
  const pointedOut = [
    ...sites.filter(({ lays }) => lays.some(isSuggested)),
    ...[...stations, ...ports].filter(isSuggested),
  ];
  if (pointedOut.length) return pointedOut.map(({ hex }) => hex);
  const targets = [
    ...sites.filter(({ lays }) => lays.length),
    ...[...stations, ...ports].filter(({ move }) => move),
  ].map(({ hex }) => hex);
  if (inHand || targets.length) return targets;
  if (choices?.dividends.length) return hexesOf(view.run?.routes ?? []);
  const drawn = editor.run?.routes.filter((_, index) => (editor.train ?? index) === index) ?? [];
  const next = editor.train === null ? [] : drawn.flatMap(({ edits }) => edits);
  return [...hexesOf(drawn), ...next.filter(({ forbidden }) => !forbidden).map(({ hex }) => hex)];
}

/** On a phone the caption spans the map, so there must be room to pan a hex out from under it. */
function belowCaption(box: Box): Box {
  const room = 120;
  return { ...box, y: box.y - room, height: box.height + room };
}

function around({ components }: Table, ids: string[]): Box | null {
  return ids.length
    ? belowCaption(
        mapBounds(
          components,
          components.hexes.filter(({ id }) => ids.includes(id)),
        ),
      )
    : null;
}

/** A tile is turned to meet the track around it, so that must be in sight too. */
function withNeighbours({ components }: Table, id: string): Box {
  const { x, y, width, height } = mapBounds(components, [byId(components.hexes, id)]);
  return { x: x - width / 2, y: y - height / 2, width: 2 * width, height: 2 * height };
}

interface LastRunProps extends Table {
  run: RailRunShown;
  /** Empty while they are hidden. */
  routes: ReturnType<RunEditor["coloured"]>;
  onShow: (shown: boolean) => void;
}

function LastRun({ components, run, routes, onShow }: LastRunProps) {
  const shown = routes.length > 0;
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
      {routes
        .toSorted((a, b) => a.line - b.line)
        .map(({ train, hexes, stops, revenue, line }) => (
          <span key={hexes.join()} title={stops.join(" – ")}>
            <RouteSwatch index={line} />
            <Train name={train} size={26} />
            {money(components, revenue)}
          </span>
        ))}
    </button>
  );
}
