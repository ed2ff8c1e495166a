import { type ReactNode, useCallback, useState } from "react";
import type { Point } from "../../../ui/board/camera";
import { clickable } from "../../../ui/board/clickable";
import { SeatShape, seatColour } from "../../../ui/board/SeatMark";
import { Glyph } from "../Glyph";
import { Achievements, Track, Triggers } from "../panels/Tracks";
import { useSpots } from "../spots";
import type { Choice, Scene } from "../types";
import { AreaTile, Toll } from "./AreaTile";
import {
  corners,
  crowding,
  MARGIN,
  PITCH,
  STREET,
  stand,
  TILE,
  tableBox,
  townBox,
} from "./geometry";
import styles from "./Town.module.css";

interface Props extends Scene {
  /** Whose power is shown. */
  seat: number | null;
}

/** The pyramid of tiles with all that stands on it. It goes inside an SVG of `townBox`. */
export function Town({ components, view, seat }: Props) {
  const { preview } = useSpots();
  const [ref, far] = useFar();
  const places = corners(components.rows, view.layout);
  const seats = view.players.length;
  return (
    <g ref={ref} className={styles.town}>
      {[...places].map(([id, { x, y }]) => (
        <g key={id} transform={`translate(${x} ${y})`}>
          <AreaTile {...{ id, seat, far, components, view }} />
        </g>
      ))}
      {preview && preview.way.length > 0 && <Way choice={preview} {...{ places, far }} />}
      {view.players.map(({ name, president }, owner) => {
        const place = places.get(president ?? "");
        const where = components.tiles[president ?? ""]?.name ?? "at home";
        // One who is at home waits unseen below the town, and glides in from there.
        const x = place
          ? place.x + stand(owner, seats) - (far ? 0 : 9 * crowding(seats))
          : townBox(components.rows).width / 2;
        const y = place ? place.y + STREET + (far ? 29 : 0) : components.rows.length * PITCH.y;
        return (
          <g
            key={name}
            {...clickable({ label: `${name}'s president: ${where}`, className: styles.president })}
            style={{ transform: `translate(${x}px, ${y}px)`, opacity: place ? 1 : 0 }}
          >
            <Glyph
              kind="president"
              x={0}
              y={-1}
              size={far ? 40 : 31 * crowding(seats)}
              colour={seatColour(owner)}
            />
            <SeatShape seat={owner} size={7} y={10} />
          </g>
        );
      })}
    </g>
  );
}

const SMALLEST_READABLE = 0.58;

/** Whether the drawing that holds an element is shown too small for its small print. */
function useFar() {
  const [far, setFar] = useState(false);
  const ref = useCallback((element: SVGGElement | null) => {
    const svg = element?.ownerSVGElement;
    if (!svg) return;
    const measure = () => setFar((element.getScreenCTM()?.a ?? 1) < SMALLEST_READABLE);
    const zooming = new MutationObserver(measure);
    const resizing = new ResizeObserver(measure);
    zooming.observe(svg, { attributeFilter: ["viewBox"] });
    resizing.observe(svg);
    return () => {
      zooming.disconnect();
      resizing.disconnect();
    };
  }, []);
  return [ref, far] as const;
}

function Way(props: { choice: Choice; places: Map<string, Point>; far: boolean }) {
  const { choice, places, far } = props;
  const middle = (id: string) => {
    const { x, y } = places.get(id) ?? { x: 0, y: 0 };
    return { x: x + TILE.width / 2, y: y + STREET };
  };
  const stops = choice.way.map(middle);
  const points = stops.map(({ x, y }) => `${x},${y}`).join(" ");
  const end = stops.at(-1);
  return (
    <g className={styles.way} data-way>
      <polyline points={points} />
      <polyline points={points} />
      <circle className={styles.tag} cx={end?.x} cy={end?.y} r={7} />
      {choice.tolls.map(({ tile, yen }) => (
        <Toll key={tile} x={middle(tile).x} y={middle(tile).y - 18} {...{ yen, far }} />
      ))}
    </g>
  );
}

/** The small boards, set into the corners that the pyramid leaves free in `tableBox`. */
export function Corners({ seat, ...scene }: Props) {
  const box = tableBox(scene.components.rows);
  const [left, right] = [box.x + MARGIN, box.x + box.width - MARGIN];
  const corner = (row: number, side: "left" | "right", part: ReactNode) => {
    const width = (row * PITCH.x) / 2 - left - 10;
    const x = side === "left" ? left : right - width;
    return (
      <foreignObject x={x} y={row * PITCH.y} width={width} height={TILE.height}>
        {part}
      </foreignObject>
    );
  };
  return (
    <>
      {corner(2, "left", <Achievements {...scene} seat={seat} />)}
      {corner(2, "right", <Triggers {...scene} />)}
      {corner(3, "left", <Track board="church" {...scene} />)}
      {corner(3, "right", <Track board="customs" {...scene} />)}
    </>
  );
}
