import { type ReactNode, useCallback, useState } from "react";
import type { Point } from "../../../ui/board/camera";
import { clickable } from "../../../ui/board/clickable";
import { SeatShape, seatColour } from "../../../ui/board/SeatMark";
import { Glyph } from "../Glyph";
import { Achievements, Track, Triggers } from "../panels/Tracks";
import { useSpots } from "../spots";
import type { Choice, Scene } from "../types";
import { AreaTile, placesIn, Toll } from "./AreaTile";
import {
  type Bands,
  bands as bandsOf,
  corners,
  printFor,
  STREET,
  tableBox,
  townBox,
  USUAL_HEIGHT,
  WIDTH,
} from "./geometry";
import styles from "./Town.module.css";

interface Props extends Scene {
  /** Whose power is shown. */
  seat: number | null;
  /** Of a tile. */
  height?: number;
}

/** The pyramid of tiles with all that stands on it. It goes inside an SVG of `townBox`. */
export function Town({ components, view, seat, height = USUAL_HEIGHT }: Props) {
  const { preview, offers } = useSpots();
  const [ref, print] = usePrint();
  const bands = bandsOf(height, print);
  const places = corners(components.rows, view.layout, height);
  const offered = view.layout.filter((id) => offers(id).length > 0);
  return (
    <g ref={ref} className={styles.town} data-many={offered.length > places.size / 2 || undefined}>
      <Streets places={[...places.values()]} height={height} />
      {[...places].map(([id, { x, y }]) => (
        <g key={id} transform={`translate(${x} ${y})`}>
          <AreaTile {...{ id, seat, bands, components, view }} />
        </g>
      ))}
      {preview && preview.way.length > 0 && <Way choice={preview} {...{ places, bands }} />}
      {view.players.map(({ name, president }, owner) => {
        const place = places.get(president ?? "");
        const where = components.tiles[president ?? ""]?.name ?? "at home";
        const { scale, places: firms } = placesIn(view, president ?? "", bands);
        // One who is at home waits unseen below the town, and glides in from there.
        const town = townBox(components.rows, height);
        const x = place ? place.x + (firms[owner]?.president ?? 0) : town.width / 2;
        const y = place ? place.y + height - 2 : town.height;
        return (
          <g
            key={name}
            {...clickable({ label: `${name}'s president: ${where}`, className: styles.president })}
            style={{
              transform: `translate(${x}px, ${y}px) scale(${scale})`,
              opacity: place ? 1 : 0,
            }}
          >
            <Glyph kind="president" x={0} y={-14} size={29} colour={seatColour(owner)} />
            <SeatShape seat={owner} size={6} y={-5.5} />
          </g>
        );
      })}
    </g>
  );
}

/** Paving around every tile, so that a street runs wherever two of them are neighbours. */
function Streets({ places, height }: { places: Point[]; height: number }) {
  const kerb = places
    .map(({ x, y }) => `M${x - STREET / 2} ${y - STREET / 2}`)
    .map((start) => `${start}h${WIDTH + STREET}v${height + STREET}h${-WIDTH - STREET}Z`)
    .join("");
  return <path className={styles.streets} d={kerb} strokeWidth={STREET} />;
}

/** How much the print must be enlarged, at the size at which its drawing is now shown. */
function usePrint() {
  const [print, setPrint] = useState(1);
  const ref = useCallback((element: SVGGElement | null) => {
    const svg = element?.ownerSVGElement;
    if (!svg || !element.parentNode) return;
    const measure = () => setPrint(printFor(element.getScreenCTM()?.a ?? 1));
    const zooming = new MutationObserver(measure);
    const resizing = new ResizeObserver(measure);
    zooming.observe(element.parentNode, { attributeFilter: ["transform"] });
    resizing.observe(svg);
    return () => {
      zooming.disconnect();
      resizing.disconnect();
    };
  }, []);
  return [ref, print] as const;
}

function Way(props: { choice: Choice; places: Map<string, Point>; bands: Bands }) {
  const { choice, places, bands } = props;
  const middle = (id: string) => {
    const { x, y } = places.get(id) ?? { x: 0, y: 0 };
    return { x: x + WIDTH / 2, y: y + (bands.forecourt + bands.height) / 2 };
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
        <Toll key={tile} x={middle(tile).x} y={middle(tile).y - 28} yen={yen} print={bands.print} />
      ))}
    </g>
  );
}

/** The small boards, set into the corners that the pyramid leaves free in `tableBox`. */
export function Corners({ seat, height = USUAL_HEIGHT, ...scene }: Props) {
  const box = tableBox(scene.components.rows, height);
  const corner = (row: number, side: "left" | "right", part: ReactNode) => {
    const width = (row * (WIDTH + STREET)) / 2 - box.x - STREET - 6;
    const x = side === "left" ? box.x + 2 : box.x + box.width - 2 - width;
    const y = row * (height + STREET) + 2;
    return (
      <foreignObject {...{ x, y, width }} height={height + 4}>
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
