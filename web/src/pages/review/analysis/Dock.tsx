import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/controls/Icon";
import { usePhone } from "../../../ui/media";
import { Chart } from "../chart/Chart";
import { type Kind, Legend } from "../chart/Legend";
import { scoreName } from "../figures";
import { mistakesOf, type Review } from "../review";
import styles from "./Dock.module.css";
import type { Cursor } from "./useCursor";

interface Props {
  review: Review;
  stops: number[];
  cursor: Cursor;
  /** In place of the steps along the game. */
  steps?: { back: () => void; forward?: () => void };
}

/** The chart that scrubs the board, and the buttons that step it. The arrow keys do so too. */
export function Dock({ review, stops, cursor, steps }: Props) {
  const phone = usePhone();
  const [kind, setKind] = useState<Kind>("chances");
  const { at, before, after, go } = cursor;
  const to = (move: number | undefined) => (move === undefined ? undefined : () => go(move));
  const { back, forward } = steps ?? { back: to(before), forward: to(after) };
  const marks = mistakesOf(review).map((mistake) => mistake.at);
  const [earlier, later] = [marks.findLast((m) => m < at), marks.find((m) => m > at)].map(to);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const busy = "input, textarea, select, dialog, [role=tablist]";
    if (event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && event.target.closest(busy)) return;
    if (event.key === "ArrowLeft") (event.shiftKey ? earlier : back)?.();
    if (event.key === "ArrowRight") (event.shiftKey ? later : forward)?.();
  });
  useEffect(() => {
    const lifetime = new AbortController();
    addEventListener("keydown", (event) => onKey(event), lifetime);
    return () => lifetime.abort();
  }, []);

  // Not `disabled`, which would drop the focus of one who steps to the end by keyboard.
  const step = (action: (() => void) | undefined) =>
    ({ kind: "quiet", "aria-disabled": !action, onClick: action }) as const;
  const names = { chances: phone ? "Chance" : "Chance to win", scores: scoreName(review) };
  return (
    <section className={styles.dock} aria-label="Through the game">
      <div className={styles.steps}>
        <Button {...step(earlier)} label="The previous costly decision">
          <Icon name="back" size={14} />?
        </Button>
        <Button {...step(back)} icon="back" label="Step back" />
        <Button {...step(forward)} icon="forward" label="Step forward" />
        <Button {...step(later)} label="The next costly decision">
          ?<Icon name="forward" size={14} />
        </Button>
      </div>
      <div className={styles.kinds}>
        {(["chances", "scores"] as const).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={kind === each}
            onClick={() => setKind(each)}
          >
            {names[each]}
          </button>
        ))}
      </div>
      <div className={styles.chart}>
        <Chart {...{ review, kind, stops, at }} onScrub={go} slim />
      </div>
      <div className={styles.legend}>
        <Legend {...{ review, kind, at }} />
      </div>
    </section>
  );
}
