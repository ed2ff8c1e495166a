import type { LogLine } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { usePhone } from "../../../ui/media";
import { counted } from "../../../ui/words";
import { CommentsAt } from "../../table/history/Comments";
import { PlayOn } from "../../table/history/PlayOn";
import { PromptLine } from "../../table/prompt/PromptLine";
import { useTable } from "../../table/table";
import { listed } from "../../words";
import { Then } from "../Findings";
import { amount, swing } from "../figures";
import { momentAt, type Review, type Swing, swingsOf } from "../review";
import styles from "./Commentary.module.css";
import { BETTER, type Comparison } from "./comparison";
import type { Line } from "./useLine";

interface Props {
  review: Review;
  line: Line;
  /** What the log says of the move that led to the line's start. */
  told: LogLine[];
  isShown: (at: number) => boolean;
  /** Whether the board offers its moves. */
  open: boolean;
  comparison?: Comparison;
  /** Which of its courses the board points out. */
  guide: number;
  onGuide: (guide: number) => void;
  /** Plays the move that the board points out, if there is one. */
  onNext?: () => void;
  onTry: () => void;
  onLeave: () => void;
}

/** What the board shows, and what the review has to say of it. */
export function Commentary(props: Props) {
  const { review, line, told, open, comparison, guide, onTry, onLeave } = props;
  const { show } = useTable();
  const phone = usePhone();
  const { at, moves, plan } = line;
  const last = told.find(({ heading }) => !heading);
  const place = [`Move ${at} of ${review.moves}`, momentAt(review, at)?.when].filter(Boolean);
  const words = moves.length
    ? { before: `Trying ${counted(moves.length, "move")}. ${plan.log.at(-1) ?? ""}` }
    : { before: place.join(" · "), ...(!open && last && { text: last.text, seat: last.seat }) };
  const card = comparison ? <Verdict {...props} comparison={comparison} /> : <Remarks {...props} />;
  const course = comparison?.courses[guide];
  const playOn = course && guide === BETTER ? "Play on from the better move" : "Play on from here";
  const playing = plan.to_move !== null;
  return (
    <>
      {!moves.length && <CommentsAt at={at} />}
      {phone && card}
      <PromptLine tone="aside" seat={plan.to_move} text={plan.prompt} {...words}>
        {moves.length > 0 ? (
          <Button kind="solid" aria-label="Back to the game" onClick={onLeave}>
            {phone ? "Back" : "Back to the game"}
          </Button>
        ) : (
          <>
            {playing && !comparison && (
              <Button
                kind="quiet"
                icon="point"
                label="Try moves"
                aria-pressed={open}
                onClick={onTry}
              >
                {!phone && "Try moves"}
              </Button>
            )}
            {playing && (
              <Button
                kind="quiet"
                icon="fork"
                label={playOn}
                onClick={() =>
                  show(
                    <PlayOn
                      at={at}
                      toMove={plan.to_move}
                      moves={guide === BETTER ? course?.moves : undefined}
                    />,
                  )
                }
              >
                {!phone && (comparison ? "Play on" : playOn)}
              </Button>
            )}
          </>
        )}
      </PromptLine>
      {!phone && card}
    </>
  );
}

/** The two courses side by side. A phone has room for one's words at a time. */
function Verdict({ line, comparison, guide, onGuide, onNext }: Props & { comparison: Comparison }) {
  const phone = usePhone();
  const worded = !line.moves.length; // once a line is begun, the board has more need of the room
  const chosen = comparison.courses[guide];
  return (
    <section className={styles.card} aria-label={comparison.label}>
      <div className={styles.choices}>
        {comparison.courses.map(({ title, words }, at) => (
          <button key={title} type="button" aria-pressed={guide === at} onClick={() => onGuide(at)}>
            <b>{title}</b>
            {worded && !phone && words}
          </button>
        ))}
      </div>
      <Button kind="solid" disabled={!onNext} onClick={onNext}>
        {line.moves.length && onNext ? "Go on" : "Show it"}
      </Button>
      {worded && (phone || Boolean(chosen?.line?.length)) && (
        <p>
          {phone && chosen?.words} <Then line={chosen?.line} expected />
        </p>
      )}
    </section>
  );
}

/** The luck of the draw that led here, and a turning point that begins here. */
function Remarks({ review, line, isShown }: Props) {
  const swings = swingsOf(review).filter(({ at }) => isShown(at));
  const point = review.turning_points?.find(({ at }) => at === line.at);
  if ((!swings.length && !point) || line.moves.length) return null;
  const label = point ? "A turning point" : "Luck";
  const told = ({ seat, gain }: Swing) =>
    `${gain.value > 0 ? "gives" : "costs"} ${review.players[seat]} ${amount(review, gain)}`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section className={styles.remarks} aria-label={label} tabIndex={0}>
      {[...new Set(swings.map(({ what }) => what))].map((what) => (
        <p key={what}>
          {what} <b>This luck {listed(swings.filter((each) => each.what === what).map(told))}.</b>
        </p>
      ))}
      {point && (
        <p>
          <b>A turning point: {swing(review, point)}.</b> {point.what.join(" ")}{" "}
          <Then line={point.line} />
        </p>
      )}
    </section>
  );
}
