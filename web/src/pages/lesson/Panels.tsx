import { Link } from "wouter";
import { SeatMark } from "../../ui/board/SeatMark";
import { Icon } from "../../ui/controls/Icon";
import log from "../table/history/Log.module.css";
import styles from "./Lesson.module.css";
import { type Lesson, type Step, stepLink } from "./lesson";

/** The game's lessons, with this one's steps. Steps in a row that share a title are listed once. */
export function Contents({ lesson, step }: { lesson: Lesson; step: number }) {
  const { game, steps } = lesson;
  const parts = steps.flatMap((title, at) =>
    title === steps[at - 1] ? [] : { title, from: at + 1 },
  );
  const now = parts.findLast(({ from }) => from <= step)?.from ?? 1;
  return (
    <nav className={styles.contents} aria-label="The lessons">
      {lesson.course.map(({ name, title }) => (
        <div key={name}>
          <h3>
            <Link href={stepLink(game, name)}>{title}</Link>
          </h3>
          {name === lesson.name && (
            <ol>
              {parts.map(({ title, from }) => (
                <li key={from}>
                  <Link
                    href={stepLink(game, name, from)}
                    aria-current={from === now ? "step" : undefined}
                  >
                    <i>{from < now && <Icon name="check" size={16} />}</i>
                    {title}
                  </Link>
                </li>
              ))}
            </ol>
          )}
        </div>
      ))}
    </nav>
  );
}

export function Log({ lines }: { lines: Step["log"] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus
    <div className={log.scroller} tabIndex={0}>
      <ol className={log.log} aria-label="The log">
        {lines.map(({ text, seat, heading }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and hold no state
          <li key={index} className={heading ? log.heading : undefined}>
            <p className={styles.line}>
              {!heading && <i>{seat !== null && <SeatMark seat={seat} size={13} />}</i>}
              <span>{text}</span>
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
