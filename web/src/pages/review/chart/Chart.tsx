import {
  type KeyboardEvent,
  type MouseEvent,
  memo,
  type PointerEvent,
  type RefObject,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { classes } from "../../../ui/classes";
import { scoreName } from "../figures";
import { mistakesOf, type Review } from "../review";
import styles from "./Chart.module.css";
import { Chances, Scores } from "./Drawings";
import { type Kind, readingOf } from "./Legend";
import { nearest, type Scale } from "./scale";

/** How near to a mistake's mark, in pixels, a touch is taken to mean it. */
const PULL = 7;
const LEAP = 10;
const LABEL_GAP = 62;

interface Props {
  review: Review;
  kind: Kind;
  /** The moves on which the cursor may rest, in rising order. */
  stops: number[];
  at: number;
  onScrub: (at: number) => void;
  /** With this the cursor follows a mouse unpressed, and a click or Enter opens the move. */
  onOpen?: (at: number) => void;
  slim?: boolean;
}

/** The game from its first move to its last, as a slider. */
export function Chart({ review, kind, stops, at, onScrub, onOpen, slim = false }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const scale = useScale(box, review.chart[0]?.at ?? 0, review.moves, slim);

  function pointedAt({ clientX }: MouseEvent): number {
    const x = clientX - (box.current?.getBoundingClientRect().left ?? 0);
    const move = scale.at(x);
    const marks = mistakesOf(review).map((mistake) => mistake.at);
    const mark = nearest(marks, move);
    return mark !== undefined && Math.abs(scale.x(mark) - x) <= PULL
      ? mark
      : (nearest(stops, move) ?? at);
  }
  function press(event: PointerEvent) {
    event.currentTarget.setPointerCapture(event.pointerId);
    onScrub(pointedAt(event));
  }
  function step(event: KeyboardEvent) {
    if (event.key === "Enter") return onOpen?.(at);
    const { length } = stops;
    const leaps: Record<string, number> = {
      ...{ ArrowLeft: -1, ArrowDown: -1, PageDown: -LEAP, Home: -length },
      ...{ ArrowRight: 1, ArrowUp: 1, PageUp: LEAP, End: length },
    };
    const leap = leaps[event.key];
    if (!leap || event.altKey || event.shiftKey) return;
    event.preventDefault();
    const place = stops.findLastIndex((stop) => stop <= at) + leap;
    onScrub(stops[Math.max(0, Math.min(place, length - 1))] ?? at);
  }

  return (
    <div
      ref={box}
      role="slider"
      tabIndex={0}
      aria-label={`${kind === "chances" ? "Estimated chance to win" : scoreName(review)}, by move`}
      aria-valuemin={0}
      aria-valuemax={review.moves}
      aria-valuenow={at}
      aria-valuetext={readingOf(review, kind, at)}
      className={classes(styles.chart, slim && styles.slim)}
      onPointerDown={press}
      onPointerMove={(event) => (event.buttons || onOpen) && onScrub(pointedAt(event))}
      onClick={(event) => onOpen?.(pointedAt(event))}
      onKeyDown={step}
    >
      {scale.right > scale.left && (
        <svg aria-hidden="true">
          <Drawing {...{ review, kind, scale }} />
          <path
            className={styles.cursor}
            d={`M${scale.x(at)} ${scale.bottom}V${scale.top}l-4 -5h8l-4 5`}
          />
        </svg>
      )}
    </div>
  );
}

function useScale(box: RefObject<Element | null>, first: number, last: number, slim: boolean) {
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [box]);
  return useMemo((): Scale => {
    const [left, right] = slim ? [8, width - 8] : [42, width - 10];
    const [top, bottom] = slim ? [6, height - 3] : [10, height - 22];
    const perMove = (right - left) / (last - first || 1);
    const x = (at: number) => Math.round(10 * (left + perMove * Math.max(0, at - first))) / 10;
    return { left, right, top, bottom, slim, x, at: (x) => first + (x - left) / perMove };
  }, [width, height, first, last, slim]);
}

const Drawing = memo(({ kind, ...props }: { review: Review; kind: Kind; scale: Scale }) => {
  const { review, scale } = props;
  const { left, right, top, bottom, slim } = scale;
  const mistakes = mistakesOf(review);
  const Lines = kind === "chances" ? Chances : Scores;

  // Each round is named where it begins, from the last one back, as far as the names have room.
  let taken = right + LABEL_GAP / 3;
  const rounds = review.chart
    .filter(({ when }, index) => when !== review.chart[index - 1]?.when)
    .reverse()
    .filter(({ at }) => {
      const fits = scale.x(at) + LABEL_GAP <= taken;
      if (fits) taken = scale.x(at);
      return fits;
    });
  return (
    <>
      <rect className={styles.ground} x={left} y={top} width={right - left} height={bottom - top} />
      {!slim &&
        rounds.map(({ at, when }) => (
          <g key={at} transform={`translate(${scale.x(at)} ${bottom})`}>
            <path className={styles.tick} d="M0 0v16" />
            <text x={4} y={15}>
              {when}
            </text>
          </g>
        ))}
      <Lines {...props} mistakes={mistakes} />
    </>
  );
});
