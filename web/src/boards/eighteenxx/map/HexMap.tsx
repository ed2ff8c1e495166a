import { type ReactNode, useMemo } from "react";
import type { Point } from "../../../ui/board/camera";
import { classes } from "../../../ui/classes";
import type { RailComponents, RailHex, RailHexState, RailView } from "../types";
import { Ground, Rails, Stops, tint } from "./Face";
import { edge, hexCentre, line, mapBounds, moved, tiltOf } from "./geometry";
import { type Layout, layOut } from "./layout";
import styles from "./map.module.css";
import { RouteLines, type ShownRoute } from "./RouteLines";

/** A hex with what lies on it, ready to draw. */
export interface DrawnHex {
  hex: RailHex;
  face: RailHex["face"];
  state: RailHexState | undefined;
  centre: Point;
  layout: Layout;
  /** The private that keeps it closed, or whose power may lay a tile on it. */
  private: string | undefined;
}

export function useDrawnHexes(
  components: RailComponents,
  states: RailView["hexes"],
  privates?: RailView["privates"],
): DrawnHex[] {
  return useMemo(
    () =>
      components.hexes.map((hex) => {
        const state = states[hex.id];
        const tile = components.tiles.find(({ name }) => name === state?.tile);
        const face = tile?.face ?? hex.face;
        const site = !tile && privates?.find(({ sites }) => sites.includes(hex.id))?.id;
        const company = state?.closed_by || site || undefined;
        const layout = layOut(face, state?.rotation ?? 0, tiltOf(components), {
          name: hex.joined === null ? hex.name : undefined,
          badge: hex.port || Boolean(company),
        });
        return { hex, face, state, centre: hexCentre(components, hex), layout, private: company };
      }),
    [components, states, privates],
  );
}

interface Props {
  components: RailComponents;
  view: Pick<RailView, "hexes" | "tile_colour" | "port" | "privates">;
  routes?: ShownRoute[];
}

/** The map as a picture that fits its parent's width. `children` are drawn over it. */
export function HexMap({ children, ...props }: Props & { children?: ReactNode }) {
  const { x, y, width, height } = mapBounds(props.components);
  const hexes = useDrawnHexes(props.components, props.view.hexes, props.view.privates);
  return (
    <svg
      viewBox={`${x} ${y} ${width} ${height}`}
      className={styles.picture}
      role="img"
      aria-label="The map"
    >
      <MapLayers {...props} hexes={hexes} />
      {children}
    </svg>
  );
}

interface LayersProps extends Props {
  hexes: DrawnHex[];
  /** The one route to stand out, by its index. */
  picked?: number | null;
  /** Drawn on the hexes but under their track, which rings would otherwise cut. */
  children?: ReactNode;
}

/** The map for use inside an SVG, whose box `mapBounds` gives. */
export function MapLayers(props: LayersProps) {
  const { components, view, hexes, routes = [], picked = null, children } = props;
  const layer = (draw: (drawn: DrawnHex) => ReactNode, some = hexes) =>
    some.map((drawn) => (
      <g key={drawn.hex.id} transform={moved(drawn.centre)} className={tint(drawn.face.colour)}>
        {draw(drawn)}
      </g>
    ));
  return (
    <>
      <Drawing>
        {layer(({ face, layout }) => (
          <>
            <Ground colour={face.colour} tilt={layout.tilt} />
            {face.colour === "blue" && face.stops.length === 0 && <Waves />}
          </>
        ))}
        {layer(
          (drawn) => (
            <Sides drawn={drawn} />
          ),
          hexes.filter(({ hex }) => hex.impassable.length || hex.joined !== null),
        )}
      </Drawing>
      {children}
      <Drawing>
        {layer(({ layout }) => (
          <Rails layout={layout} />
        ))}
        <RouteLines hexes={hexes} routes={routes} picked={picked} />
        {layer((drawn) => (
          <>
            <Lettering drawn={drawn} portHeld={view.port === drawn.hex.id} />
            <Stops
              face={drawn.face}
              layout={drawn.layout}
              slots={drawn.state?.slots}
              corporations={components.corporations}
              phase={view.tile_colour}
              joined={drawn.hex.joined !== null}
            />
          </>
        ))}
      </Drawing>
    </>
  );
}

/** A part that is only seen. The targets among the parts take the clicks, and have the words. */
function Drawing({ children }: { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus
    <g aria-hidden="true" className={styles.map}>
      {children}
    </g>
  );
}

/** The sides that no track may cross, and the one that joins two hexes into an area. */
function Sides({ drawn: { hex, layout } }: { drawn: DrawnHex }) {
  const seam = hex.joined !== null && edge(hex.joined + layout.tilt);
  return (
    <>
      {seam && <path d={line(seam.at(0.015), seam.at(0.985)).path()} className={styles.seam} />}
      {hex.impassable.map((side) => (
        <path key={side} d={edge(side + layout.tilt).path()} className={styles.barrier} />
      ))}
    </>
  );
}

function Waves() {
  const swell = "q11-12 22 0t22 0t22 0";
  return <path className={styles.waves} d={`M-44 0${swell}M-22 24${swell}M-44 48${swell}`} />;
}

function Lettering({ drawn, portHeld }: { drawn: DrawnHex; portHeld: boolean }) {
  const { hex, layout, state } = drawn;
  return (
    <>
      {layout.names.flatMap(({ at, lines }) =>
        lines.map((text, index) => (
          <text
            key={text}
            transform={moved({ x: at.x, y: at.y + 19 * (index - (lines.length - 1) / 2) })}
            className={styles.name}
            fontSize={text.length > 11 || lines.length > 1 ? 18 : 20}
            // Whatever the system's font, a long name stays inside its hex.
            textLength={text.length > 9 ? Math.min(text.length * 10.5, 128) : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {text}
          </text>
        )),
      )}
      {layout.id && (
        <text transform={moved(layout.id)} className={styles.id}>
          {hex.id}
        </text>
      )}
      {layout.badge && hex.port && (
        <g
          transform={moved(layout.badge)}
          className={classes(styles.port, portHeld && styles.portHeld)}
        >
          {portHeld && <circle r={23} />}
          <path d="M0-9v23M-7-3H7M-13 5q2 9 13 9t13-9M0-9a3.5 3.5 0 1 1 .1 0" />
        </g>
      )}
      {layout.badge && drawn.private && (
        <g
          transform={moved(layout.badge)}
          className={state?.closed_by ? styles.closed : styles.site}
        >
          {state?.closed_by && <path d="M-8-13v-5a8 8 0 0 1 16 0v5" />}
          <rect {...badgeBox(drawn.private)} />
          <text>{drawn.private}</text>
        </g>
      )}
    </>
  );
}

export function badgeBox(text: string, margin = 0) {
  const [width, height] = [14 + 14 * text.length + 2 * margin, 26 + 2 * margin];
  return { x: -width / 2, y: -height / 2, width, height, rx: 4 + margin };
}
