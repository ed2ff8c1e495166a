import type { Schemas } from "../../api/types";
import { Button, LinkButton } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import styles from "./Lesson.module.css";
import { type Lesson, type Step, stepLink } from "./lesson";

interface Props {
  lesson: Lesson;
  step: Step;
  goTo: (step: number) => void;
  playOn: () => void;
}

/** The lesson's words, in the place of a table's prompt. */
export function Coach({ lesson, step, goTo, playOn }: Props) {
  const { course, steps } = lesson;
  const [number, last] = [step.step, steps.length];
  const next = course[course.findIndex(({ name }) => name === lesson.name) + 1];
  return (
    <div className={styles.coach} data-step={number}>
      <progress value={number - 1} max={last - 1} aria-label="Progress through the lesson" />
      <h2>
        {step.title}{" "}
        <small className="soft">
          {number} of {last}
        </small>
      </h2>
      <div className={styles.arrows}>
        <Button
          kind="quiet"
          icon="back"
          label="Previous step"
          disabled={number === 1}
          onClick={() => goTo(number - 1)}
        />
        <Button
          kind="quiet"
          icon="forward"
          label="Next step"
          disabled={number === last}
          onClick={() => goTo(number + 1)}
        />
      </div>
      <p aria-live="polite" aria-atomic>
        {step.since && <span className={styles.since}>{step.since} </span>}
        {step.text}
      </p>
      {number === last && (
        <div className={styles.onward}>
          {step.is_over ? (
            <LinkButton kind="primary" href="/">
              Start a game
            </LinkButton>
          ) : (
            <Button kind={next ? "plain" : "primary"} onClick={playOn}>
              Play on against bots
            </Button>
          )}
          {next && (
            <LinkButton kind="primary" href={stepLink(lesson.game, next.name)}>
              Next: {next.title}
            </LinkButton>
          )}
        </div>
      )}
    </div>
  );
}

interface DetourProps {
  verdict: Schemas["LessonVerdict"];
  /** What a table would have asked before this move. */
  warning?: string | null;
  onClose: () => void;
}

/** Explains a legal move that the script does not make. */
export function Detour({ verdict, warning, onClose }: DetourProps) {
  return (
    <Dialog
      title="The lesson goes another way"
      onClose={onClose}
      actions={
        <Button kind="primary" data-autofocus onClick={onClose}>
          Take it back
        </Button>
      }
    >
      <div className={styles.detour}>
        <p>That move is allowed{verdict.would.length ? ", and would go like this:" : "."}</p>
        {verdict.would.length > 0 && (
          <blockquote>
            {[...new Set(verdict.would)].map((line) => (
              <p key={line}>{line}</p>
            ))}
          </blockquote>
        )}
        {warning && <p>{warning}</p>}
        <p>
          <b>{verdict.why}</b> Follow the gold beads, or use <i>Play on</i> to go your own way.
        </p>
      </div>
    </Dialog>
  );
}
