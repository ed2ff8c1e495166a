/** The layers of one hex. The map draws each layer for all hexes in turn, with routes between. */

import { memo } from "react";
import { Disc } from "../pieces/Token";
import type { RailColour, RailCorporation, RailFace, RailSlot } from "../types";
import styles from "./face.module.css";
import { APOTHEM, hexOutline, moved, sideAngle, spelled } from "./geometry";
import { type Layout, layOut, type PlacedStop, SLOT, VALUE } from "./layout";

const OUTLINE = hexOutline();

export const tint = (colour: RailColour) => styles[colour];

export function Ground({ colour }: { colour: RailColour }) {
  return <path d={OUTLINE} className={`${styles.ground} ${tint(colour)}`} />;
}

export const Rails = memo(function Rails({ layout }: { layout: Layout }) {
  const onBoard = layout.stops.filter(({ stop }) => stop.kind !== "offboard");
  const lines = [...onBoard.map(({ arms }) => [...arms.values()].join("")), ...layout.track];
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
}

export function Stops({ face, layout, slots = [], corporations = [], phase }: StopsProps) {
  return (
    <g className={tint(face.colour)}>
      {layout.stops.map((placed, index) => (
        <g key={spelled(placed.at)}>
          {placed.stop.kind === "town" && <Town placed={placed} />}
          {placed.stop.kind === "city" && (
            <City placed={placed} held={slots[index] ?? []} corporations={corporations} />
          )}
          {placed.stop.kind === "offboard" && <Values values={placed.stop.values} phase={phase} />}
          {placed.value && (
            <g transform={moved(placed.value)} className={styles.value}>
              <circle r={VALUE} />
              <text fontSize={placed.stop.value > 99 ? 17 : 22}>{placed.stop.value}</text>
            </g>
          )}
        </g>
      ))}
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
            {slot?.reserved && <text className={styles.reserved}>{slot.corporation}</text>}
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

function Values({ values, phase }: { values: Record<string, number>; phase?: RailColour }) {
  const boxes = Object.entries(values) as [RailColour, number][];
  const widths = boxes.map(([colour]) => (colour === phase ? 42 : 28));
  const sum = (some: number[]) => some.reduce((total, width) => total + width, 0);
  return boxes.map(([colour, value], index) => {
    const width = widths[index] ?? 0;
    const now = colour === phase;
    const x = sum(widths.slice(0, index)) + (width - sum(widths)) / 2;
    return (
      <g
        key={colour}
        transform={moved({ x, y: 0 })}
        className={`${now ? styles.valueNow : styles.valueLater} ${tint(colour)}`}
      >
        <rect x={-width / 2} y={now ? -17 : -12} width={width} height={now ? 34 : 24} rx={3} />
        <text fontSize={(now ? 26 : 18) * (value > 99 ? 0.82 : 1)}>{value}</text>
      </g>
    );
  });
}

/** A tile by itself, as in the supply or the picker. */
export function TileArt({ face, rotation = 0 }: { face: RailFace; rotation?: number }) {
  const layout = layOut(face, rotation);
  return (
    <svg viewBox="-102 -89 204 178" className={styles.tile} aria-hidden="true">
      <Ground colour={face.colour} />
      <Rails layout={layout} />
      <Stops face={face} layout={layout} />
    </svg>
  );
}
