import { SeatShape, seatColour } from "../../../ui/board/SeatMark";
import { ticks } from "../../table/end/Chart";
import { type Mistake, momentAt, type Review } from "../review";
import styles from "./Chart.module.css";
import { pathOf, type Scale } from "./scale";

/** In pixels: how far apart a line wears its seat's shape, and a shape's size. */
const STRIDE = 130;
const MARK = 12;

interface Props {
  review: Review;
  scale: Scale;
  mistakes: Mistake[];
}

/** The chances add up to a whole, so each seat has a band of it, the first seat's on top. */
export function Chances({ review, scale, mistakes }: Props) {
  const { chart, players } = review;
  const { top, bottom, left, right, slim } = scale;
  const above = (chances: number[], seat: number) =>
    top + (bottom - top) * chances.slice(0, seat).reduce((sum, share) => sum + share, 0);
  const edge = (seat: number) =>
    chart.map(({ at, chances }) => [scale.x(at), Math.round(10 * above(chances, seat)) / 10]);
  const middle = (at: number, seat: number) => {
    const chances = momentAt(review, at)?.chances ?? [];
    return (above(chances, seat) + above(chances, seat + 1)) / 2;
  };

  /** Where a seat's band stays broadest for a label's width, clear of the mistakes' marks. */
  function roomFor(seat: number) {
    const reach = slim ? 10 : 14 + 3.5 * Math.min(players[seat]?.length ?? 0, 12);
    const rooms = chart.flatMap(({ at }) => {
      const x = scale.x(at);
      const near = (other: { at: number }) => Math.abs(scale.x(other.at) - x) < reach + 6;
      if (x < left + reach || x > scale.x(chart.at(-1)?.at ?? 0) - reach) return [];
      const around = chart.filter(near);
      const high = Math.max(...around.map(({ chances }) => above(chances, seat)));
      const low = Math.min(...around.map(({ chances }) => above(chances, seat + 1)));
      const y = (high + low) / 2;
      if (mistakes.some((m) => near(m) && Math.abs(middle(m.at, m.seat) - y) < 22)) return [];
      return { x: x - reach + 10, y, height: low - high };
    });
    return rooms.reduce((a, b) => (b.height > a.height ? b : a), { x: 0, y: 0, height: 0 });
  }

  return (
    <>
      {[...players.keys()].map((seat) => (
        <polygon
          key={seat}
          className={styles.band}
          style={{ color: seatColour(seat) }}
          points={pathOf([...edge(seat), ...edge(seat + 1).reverse()])}
        />
      ))}
      {!slim &&
        [0, 25, 50, 75, 100].map((level) => (
          <Level
            key={level}
            {...{ left, right }}
            y={bottom - ((bottom - top) * level) / 100}
            text={`${level}%`}
          />
        ))}
      {[...players.entries()].map(([seat, name]) => {
        const { x, y, height } = roomFor(seat);
        return (
          height >= MARK && (
            <g key={seat}>
              <SeatShape {...{ seat, x, y }} size={slim ? 7 : MARK} />
              {!slim && (
                <text className={styles.name} x={x + 11} y={y + 4}>
                  {name.length > 12 ? `${[...name].slice(0, 11).join("")}…` : name}
                </text>
              )}
            </g>
          )
        );
      })}
      <Marks {...{ mistakes, scale }} y={middle} />
    </>
  );
}

/** A line for each seat, which wears the seat's shape. */
export function Scores({ review, scale, mistakes }: Props) {
  const { chart, players } = review;
  const { top, bottom, left, right, slim } = scale;
  const all = [...review.scores, ...chart.flatMap(({ scores }) => scores)];
  const [least, most] = [all.reduce((a, b) => Math.min(a, b), 0), Math.max(1, ...new Set(all))];
  const [low, high] = [least, most + (most - least) / 20];
  const levels = ticks(least, most).filter((level) => low <= level && level <= high);
  const y = (score = 0) => Math.round(bottom - ((bottom - top) * (score - low)) / (high - low));

  // Seats take turns along the way, so that shapes on lines that run together do not hide each other.
  const strides = Math.max(1, Math.round((right - left) / STRIDE));
  const shapes = [...players.keys()].flatMap((seat) =>
    Array.from({ length: strides }, (_, stride) => {
      const at = (review.moves * (stride + (seat + 1) / players.length - 0.1)) / strides;
      const moment = chart.find((each) => each.at >= at);
      return moment ? { seat, stride, x: scale.x(moment.at), y: y(moment.scores[seat]) } : [];
    }).flat(),
  );

  return (
    <>
      {!slim &&
        levels.map((level) => (
          <Level key={level} {...{ left, right }} y={y(level)} text={level.toLocaleString("en")} />
        ))}
      {[...players.keys()].map((seat) => (
        <polyline
          key={seat}
          className={styles.line}
          stroke={seatColour(seat)}
          points={pathOf(chart.map(({ at, scores }) => [scale.x(at), y(scores[seat])]))}
        />
      ))}
      {shapes.map(({ stride, ...shape }) => (
        <SeatShape key={`${shape.seat} ${stride}`} {...shape} size={slim ? 9 : MARK - 1} />
      ))}
      {slim && (
        <Marks {...{ mistakes, scale }} y={(at, seat) => y(momentAt(review, at)?.scores[seat])} />
      )}
    </>
  );
}

function Level({ left, right, y, text }: { left: number; right: number; y: number; text: string }) {
  return (
    <g transform={`translate(0 ${y})`}>
      <line className={styles.level} x1={left} x2={right} />
      <text x={left - 6} y={4} textAnchor="end">
        {text}
      </text>
    </g>
  );
}

/** Each costly decision as its seat's shape, with the question mark that chess would give it. */
function Marks(props: Omit<Props, "review"> & { y: (at: number, seat: number) => number }) {
  const { mistakes, scale, y } = props;
  const radius = scale.slim ? 7 : 9;
  const inside = (y: number) => Math.max(scale.top + radius, Math.min(y, scale.bottom - radius));
  return mistakes.map(({ at, seat }) => (
    <g
      key={at}
      className={styles.mark}
      transform={`translate(${scale.x(at)} ${inside(y(at, seat))})`}
    >
      <SeatShape seat={seat} size={2 * radius} />
      <text y={radius * 0.5} fontSize={radius * 1.25}>
        ?
      </text>
    </g>
  ));
}
