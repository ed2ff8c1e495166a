import type { ReactNode } from "react";
import { AreaGlyph, Flag, Glyph } from "../../../../boards/yokohama/Glyph";
import type { Tile } from "../../../../boards/yokohama/types";
import { seatColour } from "../../../../ui/board/SeatMark";
import type { Art, FigureProps } from "../../types";
import styles from "../art.module.css";
import { Arrow, entries, Sketch } from "../Sketch";

const [MINE, THEIRS] = [seatColour(0), seatColour(5)];

const tileOf = (kind: string) => ({ kind, gives: null }) as Pick<Tile, "kind" | "gives">;

function Icon({ name }: { name: string }) {
  const [family, id = ""] = name.split("-");
  return (
    <svg viewBox="-15 -15 30 30" aria-hidden="true">
      {family === "area" ? (
        <AreaGlyph tile={tileOf(id)} size={24} x={0} />
      ) : family === "flag" ? (
        <Flag country={id} size={24} x={0} />
      ) : (
        <Glyph kind={name} size={24} x={0} />
      )}
    </svg>
  );
}

interface AreaProps {
  kind: string;
  x: number;
  y: number;
  /** What stands there, from left to right. `rival` is another player's president. */
  pieces?: string;
  here?: boolean;
  children?: ReactNode;
}

function Area({ kind, x, y, pieces, here, children }: AreaProps) {
  const standing = pieces ? entries(pieces) : [];
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect
        x={-40}
        y={-32}
        width={80}
        height={64}
        rx={6}
        className={here ? styles.here : styles.board}
      />
      <AreaGlyph tile={tileOf(kind)} size={22} x={0} y={-15} />
      {standing.map(({ word, place }) => (
        <Glyph
          key={place}
          kind={word === "rival" ? "president" : word}
          colour={word === "rival" ? THEIRS : MINE}
          size={word === "assistants" ? 19 : 26}
          x={23 * (place - (standing.length - 1) / 2)}
          y={word === "assistants" ? 17 : 14}
        />
      ))}
      {children}
    </g>
  );
}

function Placing() {
  return (
    <Sketch width={366} height={68}>
      {["tea", "lab", "fish"].map((kind, place) => (
        <Area key={kind} kind={kind} x={42 + 84 * place} y={34} pieces="assistants" />
      ))}
      <text x={267} y={39} className={styles.name}>
        or
      </text>
      <Area kind="silk" x={324} y={34} pieces="assistants assistants" />
    </Sketch>
  );
}

function Walking({ fee }: FigureProps) {
  return (
    <Sketch width={356} height={172}>
      <Area kind="fish" x={52} y={66} pieces="president" />
      <Area kind="yen" x={136} y={66} pieces="assistants" />
      <Area kind="lab" x={220} y={66} pieces="assistants rival" />
      <Area kind="tea" x={304} y={66} pieces="assistants assistants" here />
      {["church", "port", "silk"].map((kind, place) => (
        <g key={kind} opacity={0.5}>
          <Area kind={kind} x={94 + 84 * place} y={134} />
        </g>
      ))}
      {[52, 136, 220].map((x) => (
        <Arrow key={x} d={`M${x + 12} 31q30-24 60-2`} />
      ))}
      <text x={220} y={16} fontWeight={700}>
        {fee}
      </text>
    </Sketch>
  );
}

function Power() {
  const pieces = ["assistants", "assistants", "president", "shops"];
  return (
    <Sketch width={356} height={66}>
      {pieces.map((kind, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the pieces never change
        <g key={place} transform={`translate(${30 + 68 * place} 0)`}>
          <Glyph
            kind={kind}
            colour={MINE}
            size={kind === "assistants" ? 30 : 40}
            x={0}
            y={kind === "assistants" ? 28 : 24}
          />
          <text y={61}>{kind.replace(/s$/, "")}</text>
          <text x={34} y={32} className={styles.name}>
            {place < pieces.length - 1 ? "+" : "="}
          </text>
        </g>
      ))}
      <text x={316} y={32} className={styles.name}>
        power {pieces.length}
      </text>
    </Sketch>
  );
}

function Town({ rows = "" }: FigureProps) {
  const lengths = rows.split(" ").map(Number);
  return (
    <Sketch width={44 * Math.max(...lengths)} height={30 * lengths.length}>
      {lengths.flatMap((length, row) =>
        Array.from({ length }, (_, column) => 2 + 22 * row + 44 * column).map((x) => (
          <rect
            key={`${length} ${x}`}
            x={x}
            y={2 + 30 * row}
            width={40}
            height={26}
            rx={3}
            className={styles.board}
          />
        )),
      )}
    </Sketch>
  );
}

export default {
  Icon,
  figures: { placing: Placing, walking: Walking, power: Power, town: Town },
} satisfies Art;
