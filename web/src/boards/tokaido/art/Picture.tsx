import { memo } from "react";
import { CARDS, CHOICES } from "./crossroads";
import type { Drawing } from "./ink";
import { MEALS } from "./meals";
import { PANORAMAS, SECTION } from "./panoramas";
import { ENCOUNTERS, TRAVELLERS } from "./people";
import { FAMILIES, SOUVENIRS } from "./souvenirs";
import { SPACES, TOKENS } from "./spaces";

const ICONS: Record<string, Drawing | undefined> = {
  ...SPACES,
  ...TOKENS,
  ...MEALS,
  ...FAMILIES,
  ...SOUVENIRS,
  ...TRAVELLERS,
  ...ENCOUNTERS,
  ...CHOICES,
  ...CARDS,
  gourmet: MEALS.donburi,
  bather: SPACES.hot_spring,
  chatterbox: SPACES.encounter,
  collector: FAMILIES.small_object,
};

const Blocks = memo(function Blocks({ drawing = [] }: { drawing?: Drawing }) {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {drawing.map(([colour, path, width]) => (
        <path
          key={`${colour}${width}${path}`}
          d={path}
          fill={width ? "none" : colour}
          stroke={width ? colour : undefined}
          strokeWidth={width}
        />
      ))}
    </g>
  );
});

interface Props {
  /** The id of a space's kind, a card, a family, a traveller or an achievement; `coin`; `point`. */
  of: string;
  size: number;
}

/** An icon inside an SVG, centred on the origin. */
export function Emblem({ of, size }: Props) {
  return (
    <g transform={`scale(${size / 48}) translate(-24 -24)`}>
      <Blocks drawing={ICONS[of]} />
    </g>
  );
}

/** An icon in a page. Without a `label` it is only decoration. */
export function Picture({ of, size, label }: Props & { label?: string }) {
  return (
    <svg
      viewBox="0 0 48 48"
      width={size}
      height={size}
      role="img"
      aria-hidden={!label}
      style={{ flex: "none" }}
    >
      <title>{label}</title>
      <Blocks drawing={ICONS[of]} />
    </svg>
  );
}

interface PanoramaProps {
  id: string;
  name: string;
  length: number;
  painted: number;
}

/** A panorama as wide as its parent. The sections still to paint are veiled, and numbered. */
export function Panorama({ id, name, length, painted }: PanoramaProps) {
  const { width, height } = SECTION;
  return (
    <svg
      viewBox={`0 0 ${width * length} ${height}`}
      role="img"
      aria-label={`${name}: ${painted} of ${length}`}
      style={{ display: "block", width: "100%", borderRadius: 3 }}
    >
      {/* An inner SVG clips the picture to its edges. */}
      <svg width={width * length} height={height} aria-hidden="true">
        <Blocks drawing={PANORAMAS[id]} />
      </svg>
      {Array.from({ length }, (_, index) => index + 1).map((section) => (
        <g key={section} transform={`translate(${(section - 1) * width})`}>
          <g opacity={section > painted ? 1 : 0} style={{ transition: "opacity 900ms" }}>
            <rect width={width} height={height} fill="var(--paper-sunk)" opacity={0.88} />
            <text x={width / 2} y={30} textAnchor="middle" fontSize={16} fill="var(--ink-soft)">
              {section}
            </text>
          </g>
          {section > 1 && (
            <path d={`M0 0v${height}`} stroke="var(--paper-raised)" strokeWidth={0.8} />
          )}
        </g>
      ))}
    </svg>
  );
}
