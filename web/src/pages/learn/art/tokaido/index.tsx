import { Emblem, Panorama } from "../../../../boards/tokaido/art/Picture";
import { FAMILY_TINTS } from "../../../../boards/tokaido/art/souvenirs";
import { TINTS } from "../../../../boards/tokaido/art/spaces";
import { SeatShape } from "../../../../ui/board/SeatMark";
import type { Art, FigureProps } from "../../types";
import styles from "../art.module.css";
import { Arrow, entries, Sketch } from "../Sketch";

function Space({ kind, radius, double }: { kind: string; radius: number; double?: boolean }) {
  return (
    <>
      {double && <circle r={radius + 2.5} fill="var(--paper)" stroke="var(--ink)" />}
      <circle r={radius} fill={TINTS[kind]} stroke="var(--line-strong)" />
      <Emblem of={kind} size={radius * 1.5} />
    </>
  );
}

/** On a disc, since the pictures are printed for pale paper. */
function Icon({ name }: { name: string }) {
  return (
    <svg viewBox="-25 -25 50 50" aria-hidden="true">
      <circle r={25} fill={TINTS[name] ?? TINTS.inn} />
      <Emblem of={name} size={38} />
    </svg>
  );
}

function LastMoves() {
  const stops = ["farm", "village", "temple", "encounter", "paddy", "hot_spring"];
  const names = ["Ben", "", "Cho", "", "Aki", ""];
  return (
    <Sketch width={356} height={128}>
      <path d="M4 76H352" className={styles.road} />
      {stops.map((kind, place) => (
        <g key={kind} transform={`translate(${30 + 59 * place} 76)`}>
          <Space kind={kind} radius={20} />
          {names[place] && <SeatShape seat={place / 2} y={23} size={17} />}
          <text y={48}>{names[place]}</text>
        </g>
      ))}
      <Arrow d="M36 54Q60 28 83 52" />
      <Arrow d="M26 53C60-12 290-12 322 51" colour="var(--ink-soft)" />
    </Sketch>
  );
}

function Panoramas({ lengths }: FigureProps) {
  return (
    <div className={styles.row}>
      {entries(lengths).map(({ word }) => {
        const [id = "", length] = word.split(":");
        return (
          <div key={id} style={{ width: `${Number(length) * 3.5}em` }}>
            <Panorama id={id} name={id} length={Number(length)} painted={2} />
          </div>
        );
      })}
    </div>
  );
}

function SouvenirSet({ points = "", families }: FigureProps) {
  return (
    <Sketch width={356} height={116}>
      {entries(families).map(({ word, place }) => (
        <g key={word} transform={`translate(${44 + 89 * place} 0)`}>
          <rect
            x={-38}
            y={1}
            width={76}
            height={90}
            rx={6}
            fill={FAMILY_TINTS[word]}
            stroke="var(--line-strong)"
          />
          <g transform="translate(0 37)">
            <Emblem of={word} size={52} />
          </g>
          <text y={81} fill="#26211c">
            {word.replace("_", " ")}
          </text>
          <text y={111} className={styles.name}>
            +{points.split(" ")[place]}
          </text>
        </g>
      ))}
    </Sketch>
  );
}

/** A row for each day, from inn to inn. */
function Road({ spaces }: FigureProps) {
  const all = entries(spaces);
  const inns = all.filter(({ word }) => word === "inn").map(({ place }) => place);
  return (
    <div className={styles.days}>
      {inns.slice(1).map((end, day) => {
        const stops = all.slice(inns[day], end + 1);
        return (
          <Sketch key={end} width={560} height={40}>
            <path d="M20 20H540" className={styles.road} />
            {stops.map(({ word, place }, index) => (
              <g key={place} transform={`translate(${20 + (520 * index) / (stops.length - 1)} 20)`}>
                <Space kind={word.replace("+", "")} radius={15} double={word.endsWith("+")} />
              </g>
            ))}
          </Sketch>
        );
      })}
    </div>
  );
}

export default {
  Icon,
  figures: {
    "last-moves": LastMoves,
    panoramas: Panoramas,
    "souvenir-set": SouvenirSet,
    road: Road,
  },
} satisfies Art;
