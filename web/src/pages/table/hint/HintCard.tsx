import { Button } from "../../../ui/controls/Button";
import { usePhone } from "../../../ui/media";
import { counted } from "../../../ui/words";
import { useTable } from "../table";
import styles from "./HintCard.module.css";
import type { Hints, ShownHint } from "./useHint";

const roughly = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

const PLACES = ["First", "Second", "Third"];

/** How far behind the first choice a runner-up is, rounded as befits an estimate. */
function shortfall(gap: number, unit: string): string {
  const isMoney = unit !== "points";
  const rounded = isMoney ? 10 * Math.round(gap / 10) : Math.round(gap);
  if (rounded <= 0) return "about as good";
  return `about −${isMoney ? `${unit}${roughly.format(rounded)}` : counted(rounded, "point")}`;
}

/** A chance to win. Only the end of the game makes one certain. */
function toWin(chance: number): string {
  if (chance < 0.01) return "under 1% to win";
  return chance > 0.99 ? "over 99% to win" : `${Math.round(100 * chance)}% to win`;
}

interface Props {
  hint: ShownHint;
  hints: Hints;
}

export function HintCard({ hint, hints }: Props) {
  return (
    <section className={styles.card} aria-label="Hint" aria-live="polite">
      <div className={styles.advice}>
        <Advice hint={hint} hints={hints} />
      </div>
      <Button kind="quiet" icon="close" label="Close the hint" onClick={hints.close} />
    </section>
  );
}

/** The bot's choice and its runners-up. A phone has room for one reason at a time. */
function Advice({ hint: { candidates, advice, step }, hints }: Props) {
  const { game } = useTable();
  const phone = usePhone();
  const [best = advice] = candidates;
  // Where the chance does not tell two candidates apart, as in a game that is decided, the score does.
  const gap = (each: typeof advice) =>
    each !== best && toWin(each.chance) === toWin(best.chance)
      ? shortfall(best.value - each.value, game.unit)
      : toWin(each.chance);
  const progress = `Hint, move ${step + 1} of ${advice.plan.length}.`;
  if (step > 0 && phone) {
    return (
      <details>
        <summary>
          <b>{progress}</b> Why?
        </summary>
        {advice.reason}
      </details>
    );
  }
  if (step > 0 || candidates.length === 1) {
    return (
      <p>
        <b>{step ? progress : "Hint."}</b> {advice.reason}
        {step === 0 && ` That leaves you ${toWin(advice.chance)}.`}
      </p>
    );
  }
  return (
    <>
      <div className={styles.candidates}>
        {candidates.map((each, index) => (
          <button
            key={each.plan.join()}
            type="button"
            aria-pressed={each === advice}
            onClick={() => hints.choose(index)}
          >
            <span>
              <b>{index ? (PLACES[index] ?? "Next") : "First choice"}</b> <small>{gap(each)}</small>
            </span>
            {!phone && each.reason}
          </button>
        ))}
      </div>
      {phone && <p className={styles.reason}>{advice.reason}</p>}
    </>
  );
}
