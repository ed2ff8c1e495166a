import styles from "../art.module.css";
import { Arrow, Sketch } from "../Sketch";

const [IN, OUT] = ["var(--pine)", "var(--ink-soft)"];

const HOLDERS = [
  { name: "The bank", holds: "new shares, trains and money", x: 178, y: 30, width: 352 },
  { name: "You", holds: "cash, shares, privates", x: 70, y: 222, width: 136 },
  { name: "Corporation", holds: "treasury, trains, stations", x: 286, y: 222, width: 136 },
];

const FLOWS = [
  {
    d: "M16 62V189",
    colour: IN,
    x: 24,
    y: 80,
    anchor: "start",
    lines: ["Dividends", "Selling shares", "Privates’ income"],
  },
  {
    d: "M128 192V65",
    colour: OUT,
    x: 120,
    y: 162,
    anchor: "end",
    lines: ["Buying shares", "and privates"],
  },
  {
    d: "M214 62V189",
    colour: IN,
    x: 222,
    y: 80,
    anchor: "start",
    lines: ["10 × par on floating", "Withheld revenue", "Market dividends"],
  },
  {
    d: "M342 192V65",
    colour: OUT,
    x: 334,
    y: 162,
    anchor: "end",
    lines: ["Trains, stations", "and terrain"],
  },
  {
    d: "M240 252C230 284 126 284 116 255",
    colour: IN,
    x: 178,
    y: 291,
    anchor: "middle",
    lines: ["Buying your privates"],
  },
  {
    d: "M40 252C50 334 306 334 316 255",
    colour: "var(--vermilion)",
    x: 178,
    y: 331,
    anchor: "middle",
    lines: ["Only for a train that it must buy, and cannot afford"],
  },
] as const;

/** Who pays whom, and for what. */
export function Money() {
  return (
    <>
      <Sketch width={356} height={338}>
        {HOLDERS.map(({ name, holds, x, y, width }) => (
          <g key={name} transform={`translate(${x} ${y})`}>
            <rect x={-width / 2} y={-27} width={width} height={54} rx={8} className={styles.here} />
            <text y={-3} className={styles.name}>
              {name}
            </text>
            <text y={15} fontSize={11}>
              {holds}
            </text>
          </g>
        ))}
        {FLOWS.map(({ d, colour, x, y, anchor, lines }) => (
          <g key={d} fill={colour} textAnchor={anchor} fontSize={11.5}>
            <Arrow d={d} colour={colour} />
            {lines.map((line, row) => (
              <text key={line} x={x} y={y + 15 * row}>
                {line}
              </text>
            ))}
          </g>
        ))}
      </Sketch>
      <p className="unseen">
        The bank pays you dividends, privates’ income and the price of shares sold; you pay it for
        shares and privates. The bank pays a corporation its capital, withheld revenue and the
        dividends of shares in the market; the corporation pays it for trains, stations and terrain.
        A corporation pays you for privates. You pay it only for a train that it must buy.
      </p>
    </>
  );
}
