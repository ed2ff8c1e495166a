import { Button } from "../../../ui/Button";
import { usePhone } from "../../../ui/media";
import { counted } from "../../words";
import { useTable } from "../table";
import styles from "./HintCard.module.css";
import type { Hints, ShownHint } from "./useHint";

const roughly = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** How far behind the first choice a runner-up is, rounded as befits an estimate. */
function shortfall(gap: number, inYen: boolean): string {
  const rounded = inYen ? 10 * Math.round(gap / 10) : Math.round(gap);
  if (rounded <= 0) return "About as good";
  return `About ${inYen ? `¥${roughly.format(rounded)}` : counted(rounded, "point")} worse`;
}

/** The bot's choice and its runners-up. A phone has room for one reason at a time. */
export function HintCard({ hint, hints }: { hint: ShownHint; hints: Hints }) {
  const { game } = useTable();
  const phone = usePhone();
  const { candidates, advice, step } = hint;
  const best = candidates[0]?.value ?? 0;
  const choosing = step === 0 && candidates.length > 1;
  return (
    <section className={styles.card} aria-label="Hint" aria-live="polite">
      {choosing ? (
        <div className={styles.candidates}>
          {candidates.map((each, index) => (
            <button
              key={each.plan.join()}
              type="button"
              aria-pressed={each === advice}
              onClick={() => hints.choose(index)}
            >
              <b>{index ? shortfall(best - each.value, game.railway) : "First choice"}</b>
              {!phone && each.reason}
            </button>
          ))}
        </div>
      ) : (
        <p className={styles.alone}>
          <b>{step ? `Hint, move ${step + 1} of ${advice.plan.length}.` : "Hint."}</b>{" "}
          {advice.reason}
        </p>
      )}
      <Button kind="quiet" icon="close" label="Close the hint" onClick={hints.close} />
      {choosing && phone && <p className={styles.reason}>{advice.reason}</p>}
    </section>
  );
}
