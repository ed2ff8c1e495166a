import { useState } from "react";
import { useTicking } from "../../ui/board/Figure";
import { SeatShape, seatColour } from "../../ui/board/SeatMark";
import { counted } from "../../ui/words";
import { INK, SKIN, STRAW } from "./art/ink";
import { type Layout, pointAt } from "./layout";
import styles from "./Print.module.css";
import type { Player } from "./types";

interface Props {
  layout: Layout;
  crest: number | null;
  player?: Player;
  /** Its place along the road, and its offset from there in space radii. */
  station: number;
  offset: { x: number; y: number };
  active: boolean;
}

/** What the player has just gained, in words. */
function useNews(player?: Player): { text: string; count: number } {
  const { score = 0, coins = 0 } = player ?? {};
  const [last, setLast] = useState({ score, coins, text: "", count: 0 });
  if (last.score !== score || last.coins !== coins) {
    const gained =
      score > last.score
        ? counted(score - last.score, "point")
        : coins > last.coins && counted(coins - last.coins, "coin");
    setLast({ score, coins, text: gained ? `+${gained}` : "", count: last.count + 1 });
  }
  return last;
}

/** A traveller in a cloak and a sedge hat. It walks along the road, round the bends. */
export function Pawn({ layout, crest, player, station, offset, active }: Props) {
  const { x, y } = pointAt(layout, useTicking(station));
  const news = useNews(player);
  const { radius } = layout;
  const place = `translate(${offset.x * radius}px, ${offset.y * radius}px) scale(${layout.small ? 0.74 : 1.12})`;
  return (
    <g transform={`translate(${x} ${y})`} className={styles.pawn}>
      <g className={styles.stand} style={{ transform: place }}>
        <path
          d="M-12 0q0-15 7-23H5q7 8 7 23-12 4-24 0Z"
          fill={seatColour(crest)}
          stroke="var(--paper-raised)"
          strokeWidth={3}
          paintOrder="stroke"
        />
        <circle cy={-25} r={5.5} fill={SKIN} stroke={INK} strokeWidth={0.7} />
        <path d="M-13-26 0-37l13 11q-13 3-26 0Z" fill={STRAW} stroke={INK} strokeLinejoin="round" />
        <g className={styles.crest}>
          <SeatShape seat={crest} size={12} y={-9} />
        </g>
        {active && (
          <path
            d="M-6-49H6l-6 9Z"
            className={styles.turn}
            fill="var(--vermilion)"
            stroke="var(--paper-raised)"
            strokeWidth={1.5}
          />
        )}
        {news.text && (
          <text
            key={news.count}
            y={-44}
            fontSize={15}
            className={`${styles.caption} ${styles.news}`}
          >
            {news.text}
          </text>
        )}
      </g>
    </g>
  );
}
