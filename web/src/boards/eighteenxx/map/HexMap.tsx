import { type ReactNode, useMemo } from "react";
import type { Point } from "../../../ui/board/camera";
import { classes } from "../../../ui/classes";
import type { RailComponents, RailHex, RailHexState, RailRoute, RailView } from "../types";
import { Ground, Rails, Stops, tint } from "./Face";
import { hexCentre, mapBounds, moved } from "./geometry";
import { type Layout, layOut } from "./layout";
import styles from "./map.module.css";
import { RouteLines } from "./RouteLines";

/** A hex with what lies on it, ready to draw. */
export interface DrawnHex {
  hex: RailHex;
  face: RailHex["face"];
  state: RailHexState | undefined;
  centre: Point;
  layout: Layout;
}

export function useDrawnHexes(components: RailComponents, states: RailView["hexes"]): DrawnHex[] {
  return useMemo(
    () =>
      components.hexes.map((hex) => {
        const state = states[hex.id];
        const tile = components.tiles.find(({ name }) => name === state?.tile);
        const face = tile?.face ?? hex.face;
        const layout = layOut(face, state?.rotation ?? 0, {
          name: hex.name,
          mountain: hex.mountain > 0 && !tile,
          badge: hex.port || Boolean(state?.closed_by),
        });
        return { hex, face, state, centre: hexCentre(hex), layout };
      }),
    [components, states],
  );
}

interface Props {
  components: RailComponents;
  view: Pick<RailView, "hexes" | "tile_colour" | "port">;
  routes?: RailRoute[];
}

/** The map as a picture that fits its parent's width. `children` are drawn over it. */
export function HexMap({ children, ...props }: Props & { children?: ReactNode }) {
  const { x, y, width, height } = mapBounds(props.components.hexes);
  const hexes = useDrawnHexes(props.components, props.view.hexes);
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
  const layer = (draw: (drawn: DrawnHex) => ReactNode) =>
    hexes.map((drawn) => (
      <g key={drawn.hex.id} transform={moved(drawn.centre)} className={tint(drawn.face.colour)}>
        {draw(drawn)}
      </g>
    ));
  return (
    <>
      <Drawing>
        {layer(({ face }) => (
          <>
            <Ground colour={face.colour} />
            {face.colour === "blue" && face.stops.length === 0 && <Waves />}
          </>
        ))}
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
            />
          </>
        ))}
      </Drawing>
    </>
  );
}

/** A part that is only seen. The targets among the parts take the touches, and have the words. */
function Drawing({ children }: { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus
    <g aria-hidden="true" className={styles.map}>
      {children}
    </g>
  );
}

function Waves() {
  const swell = "q11-12 22 0t22 0t22 0";
  return <path className={styles.waves} d={`M-44 0${swell}M-22 24${swell}M-44 48${swell}`} />;
}

function Lettering({ drawn, portHeld }: { drawn: DrawnHex; portHeld: boolean }) {
  const { hex, layout, state } = drawn;
  const letters = hex.name?.length ?? 0;
  return (
    <>
      {layout.mountain && (
        <g transform={moved(layout.mountain)} className={styles.mountain}>
          <path d="M-34 6-12-28 2-8 12-20 34 6Z" />
          <path d="M-12-28-20-15.6l6 3 3-4 7 .1Z" className={styles.snow} />
          <text y={21}>{hex.mountain}</text>
        </g>
      )}
      {layout.name && (
        <text
          transform={moved(layout.name)}
          className={styles.name}
          fontSize={letters > 11 ? 17 : 20}
          // Whatever the system's font, a long name stays inside its hex.
          textLength={letters > 9 ? Math.min(letters * 12, 128) : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {hex.name}
        </text>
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
      {layout.badge && state?.closed_by && (
        <g transform={moved(layout.badge)} className={styles.closed}>
          <path d="M-9-14v-7a9 9 0 0 1 18 0v7" />
          <rect x={-37} y={-14} width={74} height={28} rx={4} />
          <text>closed</text>
        </g>
      )}
    </>
  );
}
