/** The layers of one hex. The map draws each layer for all hexes in turn, with routes between. */

import { memo } from "react";
import type { Point } from "../../../ui/board/camera";
import { Disc } from "../pieces/Token";
import type { RailColour, RailCorporation, RailFace, RailSlot, RailStop } from "../types";
import styles from "./face.module.css";
import { APOTHEM, hexOutline, moved, sideAngle, spelled, tiltOf } from "./geometry";
import { type Layout, layOut, type PlacedStop, SLOT, stopValue, VALUE } from "./layout";

export const tint = (colour: RailColour) => styles[colour];

export function Ground({ colour, tilt }: { colour: RailColour; tilt: number }) {
  return <path d={hexOutline(tilt)} className={`${styles.ground} ${tint(colour)}`} />;
}

export const Rails = memo(function Rails({ layout }: { layout: Layout }) {
  const onBoard = layout.stops.filter(({ stop }) => stop.kind !== "offboard");
  const lines = [
    ...onBoard.map(({ arms }) => [...arms.values()].join("")),
    ...layout.track.values(),
  ];
  const spikes = layout.stops.flatMap(({ stop, arms }) =>
    stop.kind === "offboard" ? [...arms.keys()] : [],
  );
  // Lines that cross do so on a bridge; at a junction they merge.
  const levels = layout.junction ? [lines.join("")] : lines.filter(Boolean);
  return (
    <>
      {levels.map((d) => (
        <g key={d}>
          <path d={d} className={styles.bed} />
          <path d={d} className={styles.rail} />
        </g>
      ))}
      {spikes.map((side) => (
        <path
          key={side}
          d={`M${APOTHEM} -9l-34 9l34 9Z`}
          transform={`rotate(${sideAngle(side)})`}
          className={styles.spike}
        />
      ))}
    </>
  );
});

interface StopsProps {
  face: RailFace;
  layout: Layout;
  slots?: RailSlot[][];
  corporations?: RailCorporation[];
  /** The tile colour of the phase, which picks an off-board's value. */
  phase?: RailColour;
  /** For the lesser hex of an area, whose main hex shows what it is worth. */
  joined?: boolean;
}

export function Stops(props: StopsProps) {
  const { face, layout, slots = [], corporations = [], phase = "yellow", joined } = props;
  return (
    <g className={tint(face.colour)}>
      {layout.stops.map((placed, index) => (
        <g key={spelled(placed.at)}>
          {placed.stop.kind === "town" && <Town placed={placed} />}
          {placed.stop.kind === "city" && (
            <City placed={placed} held={slots[index] ?? []} corporations={corporations} />
          )}
          {placed.stop.kind === "offboard" && !joined && (
            <Values stop={placed.stop} phase={phase} />
          )}
          {placed.value && (
            <g transform={moved(placed.value)} className={styles.value}>
              <circle r={VALUE} />
              <text fontSize={stopValue(placed.stop, phase) > 99 ? 17 : 22}>
                {stopValue(placed.stop, phase)}
              </text>
            </g>
          )}
        </g>
      ))}
      {layout.cost && <Terrain face={face} at={layout.cost} />}
      {layout.label && (
        <text transform={moved(layout.label)} className={styles.label}>
          {face.label}
        </text>
      )}
    </g>
  );
}

function Town({ placed: { at, heading } }: { placed: PlacedStop }) {
  return (
    <g transform={moved(at)} className={styles.town}>
      {heading === null ? (
        <circle r={13} />
      ) : (
        <rect x={-6} y={-20} width={12} height={40} rx={2} transform={`rotate(${heading})`} />
      )}
    </g>
  );
}

interface CityProps {
  placed: PlacedStop;
  held: RailSlot[];
  corporations: RailCorporation[];
}

function City({ placed, held, corporations }: CityProps) {
  const body = `M${placed.slots.map(spelled).join("L")}Z`;
  return (
    <>
      <path d={body} className={styles.cityEdge} strokeWidth={2 * SLOT + 6} />
      <path d={body} className={styles.city} strokeWidth={2 * SLOT} />
      {placed.slots.map((at, index) => {
        const slot = held[index];
        const owner = corporations.find(({ id }) => id === slot?.corporation);
        return (
          <g key={spelled(at)} transform={moved(at)}>
            <circle r={SLOT} className={styles.slot} />
            {slot?.reserved && (
              <text className={styles.reserved} fontSize={slot.corporation.length > 3 ? 15 : 19}>
                {slot.corporation}
              </text>
            )}
            {owner && !slot?.reserved && (
              <g className={styles.station}>
                <Disc corporation={owner} radius={SLOT - 1} />
              </g>
            )}
          </g>
        );
      })}
    </>
  );
}

/** What a tile on this hex costs, under a drawing of the reason. */
function Terrain({ face: { terrain, cost }, at }: { face: RailFace; at: Point }) {
  const [mountain, water] = ["mountain", "water"].map((kind) => terrain.includes(kind));
  const river = "q8-9 16 0t16 0 16 0";
  return (
    <g transform={moved(at)} className={styles.terrain}>
      {mountain && (
        <g transform={water ? "translate(0 -12) scale(0.8)" : "scale(0.9)"}>
          <path d="M-34 6-12-28 2-8 12-20 34 6Z" className={styles.mountain} />
          <path d="M-12-28-20-15.6l6 3 3-4 7 .1Z" className={styles.snow} />
        </g>
      )}
      {water && (
        <path d={`M-24 1${river}${mountain ? "" : `M-24-11${river}`}`} className={styles.river} />
      )}
      {terrain.length === 0 && <rect x={-19} y={-14} width={38} height={28} rx={3} />}
      <text y={terrain.length ? 20 : 0}>{cost}</text>
    </g>
  );
}

/** A box for each value that an off-board takes as the phases pass, and for a train's own. */
function Values({ stop, phase }: { stop: RailStop; phase: RailColour }) {
  const byPhase = (Object.entries(stop.values) as [RailColour, number][])
    .filter(([, value], index, all) => value !== all[index - 1]?.[1])
    .map(([colour, value]) => ({ colour, text: `${value}`, now: value === stop.values[phase] }));
  const byTrain = Object.entries(stop.by_train).map(([train, value]) => ({
    colour: "gray" as const,
    text: `${train}${value}`,
    now: false,
  }));
  const boxes = [...byPhase, ...byTrain];
  const roomy = boxes.length < 4;
  const widths = boxes.map(({ now, text }) => (now ? 42 : roomy ? 10 + 11 * text.length : 28));
  const sum = (some: number[]) => some.reduce((total, width) => total + width, 0);
  return boxes.map(({ colour, text, now }, index) => {
    const width = widths[index] ?? 0;
    const x = sum(widths.slice(0, index)) + (width - sum(widths)) / 2;
    const tight = text.length > 2 && (now || !roomy);
    return (
      <g
        key={`${colour} ${text}`}
        transform={moved({ x, y: 0 })}
        className={`${now ? styles.valueNow : styles.valueLater} ${tint(colour)}`}
      >
        <rect x={-width / 2} y={now ? -17 : -12} width={width} height={now ? 34 : 24} rx={3} />
        <text fontSize={(now ? 26 : 18) * (tight ? 0.82 : 1)}>{text}</text>
      </g>
    );
  });
}

interface TileProps {
  face: RailFace;
  rotation?: number;
  pointed?: boolean;
}

/** A tile by itself, as in the supply or the picker. */
export function TileArt({ face, rotation = 0, pointed = false }: TileProps) {
  const layout = layOut(face, rotation, tiltOf({ pointed }));
  const viewBox = pointed ? "-110 -102 220 204" : "-102 -89 204 178";
  return (
    <svg viewBox={viewBox} className={styles.tile} aria-hidden="true">
      <Ground colour={face.colour} tilt={layout.tilt} />
      <Rails layout={layout} />
      <Stops face={face} layout={layout} />
    </svg>
  );
}
