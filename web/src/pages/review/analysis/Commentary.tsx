import type { LogLine } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { usePhone } from "../../../ui/media";
import { counted } from "../../../ui/words";
import { PlayOn } from "../../table/history/PlayOn";
import { PromptLine } from "../../table/prompt/PromptLine";
import { useTable } from "../../table/table";
import { listed } from "../../words";
import { amount } from "../figures";
import { type Mistake, momentAt, type Review, type Swing, swingsOf } from "../review";
import styles from "./Commentary.module.css";
import type { Line } from "./useLine";

/** Which of a costly decision's two lines the board points out. */
export type Guide = "better" | "played";

interface Props {
  review: Review;
  line: Line;
  /** What the log says of the move that led to the line's start. */
  told: LogLine[];
  isShown: (at: number) => boolean;
  /** Whether the board offers its moves. */
  open: boolean;
  mistake?: Mistake;
  guide: Guide;
  onGuide: (guide: Guide) => void;
  /** Plays the move that the board points out, if there is one. */
  onNext?: () => void;
  onTry: () => void;
  onLeave: () => void;
}

/** What the board shows, and what the review has to say of it. */
export function Commentary(props: Props) {
  const { review, line, told, open, mistake, onTry, onLeave } = props;
  const { show } = useTable();
  const phone = usePhone();
  const { at, moves, plan } = line;
  const last = told.find(({ heading }) => !heading);
  const place = [`Move ${at} of ${review.moves}`, momentAt(review, at)?.when].filter(Boolean);
  const words = moves.length
    ? { before: `Trying ${counted(moves.length, "move")}. ${plan.log.at(-1) ?? ""}` }
    : { before: place.join(" · "), ...(!open && last && { text: last.text, seat: last.seat }) };
  const card = mistake ? <Verdict {...props} mistake={mistake} /> : <Luck {...props} />;
  const playing = plan.to_move !== null;
  return (
    <>
      {phone && card}
      <PromptLine tone="aside" seat={plan.to_move} text={plan.prompt} {...words}>
        {moves.length > 0 ? (
          <Button kind="solid" aria-label="Back to the game" onClick={onLeave}>
            {phone ? "Back" : "Back to the game"}
          </Button>
        ) : (
          <>
            {playing && !mistake && (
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
                label="Play on from here"
                onClick={() => show(<PlayOn at={at} toMove={plan.to_move} />)}
              >
                {!phone && "Play on from here"}
              </Button>
            )}
          </>
        )}
      </PromptLine>
      {!phone && card}
    </>
  );
}

/** The move that was played beside the better one. A phone has room for one's words at a time. */
function Verdict({ review, line, mistake, guide, onGuide, onNext }: Props & { mistake: Mistake }) {
  const phone = usePhone();
  const words = { played: mistake.did, better: mistake.reason };
  const worded = !line.moves.length; // once a line is begun, the board has more need of the room
  const choice = (which: Guide, title: string) => (
    <button type="button" aria-pressed={guide === which} onClick={() => onGuide(which)}>
      <b>{title}</b>
      {worded && !phone && words[which]}
    </button>
  );
  return (
    <section className={styles.card} aria-label="A costly decision">
      <div className={styles.choices}>
        {choice("played", "Played")}
        {choice("better", `Better by ${amount(review, mistake.loss)}`)}
      </div>
      <Button kind="solid" disabled={!onNext} onClick={onNext}>
        {line.moves.length && onNext ? "Go on" : "Show it"}
      </Button>
      {worded && phone && <p>{words[guide]}</p>}
    </section>
  );
}

function Luck({ review, line, isShown }: Props) {
  const swings = swingsOf(review).filter(({ at }) => isShown(at));
  if (!swings.length || line.moves.length) return null;
  const told = ({ seat, gain }: Swing) =>
    `${gain.value > 0 ? "gives" : "costs"} ${review.players[seat]} ${amount(review, gain)}`;
  return (
    <section className={styles.luck} aria-label="Luck">
      {[...new Set(swings.map(({ what }) => what))].map((what) => (
        <p key={what}>
          {what} <b>This luck {listed(swings.filter((each) => each.what === what).map(told))}.</b>
        </p>
      ))}
    </section>
  );
}
