import type { RailCorporation } from "../types";
import styles from "./Token.module.css";

/** A fill for each colour that a title names, and an ink that reads on it. */
const LIVERIES: Record<string, [fill: string, ink: string]> = {
  red: ["#b9302a", "#fff"],
  brown: ["#74462a", "#fff"],
  green: ["#23703f", "#fff"],
  yellow: ["#f4c21f", "#1f1b16"],
  black: ["#23211f", "#fff"],
  blue: ["#24489a", "#fff"],
  orange: ["#f08a24", "#1f1b16"],
  teal: ["#0d7377", "#fff"],
  "light green": ["#a6d96a", "#1f1b16"],
  "light blue": ["#8fd0ee", "#1f1b16"],
};

export function livery(corporation: RailCorporation) {
  const [fill, ink] = LIVERIES[corporation.colour] ?? [corporation.colour, "#fff"];
  return { fill, ink };
}

/** A corporation's disc, for use inside an SVG, centred on the origin. */
export function Disc({ corporation, radius }: { corporation: RailCorporation; radius: number }) {
  const { fill, ink } = livery(corporation);
  return (
    <g className={styles.disc}>
      <circle r={radius} fill={fill} strokeWidth={radius / 12} />
      <text fill={ink} fontSize={(radius * 2.3) / Math.max(3, corporation.id.length - 0.3)}>
        {corporation.id}
      </text>
    </g>
  );
}

export function Token({ corporation, size = 28 }: { corporation: RailCorporation; size?: number }) {
  return (
    <svg
      className={styles.token}
      width={size}
      height={size}
      viewBox="-26 -26 52 52"
      role="img"
      aria-label={corporation.id}
    >
      <Disc corporation={corporation} radius={24} />
    </svg>
  );
}
