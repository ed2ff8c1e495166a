/** Each seat's crest, about 20 units across and centred on the origin. */
const SHAPES = [
  "M0-9a9 9 0 1 0 0 18A9 9 0 0 0 0-9Z", // moon
  "M0-10.5 10.5 0 0 10.5-10.5 0Z", // lozenge
  "M0-10 10.5 8.5h-21Z", // mountain
  "M-8-8H8V8H-8Z", // measure
  "M-4.6-4.6a4.7 4.7 0 1 1 9.2 0 4.7 4.7 0 1 1 0 9.2 4.7 4.7 0 1 1-9.2 0 4.7 4.7 0 1 1 0-9.2Z", // quince
  "M0 10-10.5-4a14 14 0 0 1 21 0Z", // fan
];
const NEUTRAL = "M-5-8.7H5L10 0 5 8.7H-5L-10 0Z";

/** A seat's colour. `null` is nobody's: a neutral traveller or a dummy. */
export function seatColour(seat: number | null): string {
  return `var(--seat-${seat === null ? "neutral" : seat % SHAPES.length})`;
}

interface Props {
  seat: number | null;
  size?: number;
}

/** A seat's shape in its colour, inside an SVG, centred on `x` and `y`. */
export function SeatShape({ seat, size = 20, x = 0, y = 0 }: Props & { x?: number; y?: number }) {
  return (
    <path
      d={seat === null ? NEUTRAL : SHAPES[seat % SHAPES.length]}
      transform={`translate(${x} ${y}) scale(${size / 20})`}
      fill={seatColour(seat)}
      stroke="var(--paper-raised)"
      strokeWidth={3}
      strokeLinejoin="round"
      paintOrder="stroke"
    />
  );
}

/** A seat's shape in its colour, beside a name in running text. */
export function SeatMark({ seat, size = 16 }: Props) {
  return (
    <svg
      viewBox="-12 -12 24 24"
      width={size}
      height={size}
      style={{ flex: "none", verticalAlign: "-0.18em" }}
      aria-hidden="true"
    >
      <SeatShape seat={seat} />
    </svg>
  );
}
