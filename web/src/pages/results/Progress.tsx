import { useState } from "react";
import { Link } from "wouter";
import type { GameEntry, Schemas } from "../../api/types";
import { usePhone } from "../../ui/media";
import { ticks } from "../table/end/Chart";
import { addressOf, amount, day, place } from "./figures";
import styles from "./Results.module.css";

const MOST_POINTS = 60;
const MEAN_OF = 5;

interface Point {
  id: string;
  time: number;
  value: number;
  error: number;
  rank: number;
}

/** One game's scores and clear losses, from the earliest game to the latest. */
export function Progress({ results, totals, games }: Schemas["Results"] & { games: GameEntry[] }) {
  const [chosen, setChosen] = useState<string>();
  const offered = totals.flatMap((total) => games.filter((game) => game.name === total.game));
  const game = offered.find((each) => each.name === chosen) ?? offered[0];
  if (!game) return null;
  const own = results.toReversed().flatMap((result) => {
    const { id, seat, finished: time } = result;
    if (seat === null || result.game !== game.name) return [];
    const [value = 0, rank = 0] = [result.scores[seat], result.ranks[seat]];
    return {
      score: { id, time, rank, value, error: 0 },
      loss: result.clear_losses?.[seat],
      result,
    };
  });
  const losses = own.flatMap(({ score, loss }) => (loss ? { ...score, ...loss } : []));
  const unreviewed = own.findLast(({ result }) => result.kind === "table" && !result.clear_losses);
  return (
    <section>
      <div className={styles.heading}>
        <h2>{game.title} over time</h2>
        {offered[1] && (
          <select
            aria-label="Game"
            value={game.name}
            onChange={(event) => setChosen(event.target.value)}
          >
            {offered.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        )}
      </div>
      <div className={styles.pair}>
        <figure>
          <h3>Your score</h3>
          <Chart what="score" unit={game.unit} points={own.map(({ score }) => score)} />
          <figcaption className="soft">
            A filled dot is a win. The line is the mean of the last {MEAN_OF} games.
          </figcaption>
        </figure>
        <figure>
          <h3>Your clear losses</h3>
          {losses[0] && <Chart what="clear losses" unit={game.unit} points={losses} />}
          <figcaption className="soft">
            What your mistakes cost in each reviewed game; lower is better.{" "}
            {losses[0] ? "A bar shows its error." : "None has been reviewed yet."}{" "}
            {unreviewed && (
              <Link href={`${addressOf(unreviewed.result)}/review`}>
                Review your game of {day(unreviewed.result.finished)}
              </Link>
            )}
          </figcaption>
        </figure>
      </div>
    </section>
  );
}

function Chart({ what, unit, points: all }: { what: string; unit: string; points: Point[] }) {
  const [width, height] = [usePhone() ? 330 : 520, 210];
  const [left, right, top, bottom] = [52, width - 4, 10, height - 24];
  const points = all
    .map((point, index) => {
      const recent = all.slice(Math.max(0, index + 1 - MEAN_OF), index + 1);
      return { ...point, mean: recent.reduce((sum, p) => sum + p.value, 0) / recent.length };
    })
    .slice(-MOST_POINTS);
  const levels = ticks(
    Math.min(0, ...points.map((p) => Math.min(p.value, p.mean))),
    Math.max(...points.map((p) => Math.max(p.value + p.error, p.mean))),
  );
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const x = (index: number) => left + ((right - left) * (index + 0.5)) / points.length;
  const y = (value: number) =>
    bottom - ((bottom - top) * (Math.max(value, low) - low)) / (high - low);
  const [first, last] = [points[0], points.at(-1)].map((point) => day(point?.time ?? 0));
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`Your ${what}, game by game: ${points.map((p) => amount(p.value, unit)).join("; ")}`}
      fontSize={12}
      fill="var(--ink-soft)"
    >
      {levels.map((level) => (
        <g key={level} transform={`translate(0 ${y(level)})`}>
          <line x1={left} x2={right} stroke="var(--line)" />
          <text x={left - 6} y={4} textAnchor="end">
            {amount(level, unit)}
          </text>
        </g>
      ))}
      <text x={left} y={height - 5}>
        {first}
      </text>
      <text x={right} y={height - 5} textAnchor="end">
        {last !== first && last}
      </text>
      <polyline
        points={points.map((point, index) => `${x(index)},${y(point.mean)}`).join(" ")}
        fill="none"
        stroke="var(--gold)"
        strokeWidth={2}
        strokeLinejoin="round"
      />
      {points.map(({ id, time, value, error, rank }, index) => (
        <g key={id} transform={`translate(${x(index)} 0)`} stroke="var(--indigo)" strokeWidth={1.6}>
          <title>{`${day(time)}: ${amount(value, unit)}, ${place(rank)} place`}</title>
          <line y1={y(value - error)} y2={y(value + error)} />
          <circle
            cy={y(value)}
            r={points.length > 30 ? 3 : 4.5}
            fill={rank === 1 ? "var(--indigo)" : "var(--paper-raised)"}
          />
        </g>
      ))}
    </svg>
  );
}
