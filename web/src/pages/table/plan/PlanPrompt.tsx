import type { Schemas } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { counted } from "../../../ui/words";
import { PromptLine } from "../prompt/PromptLine";
import { useTable } from "../table";
import styles from "./PlanPrompt.module.css";
import type { Planner } from "./usePlan";

type Props = { plan: Schemas["Plan"]; planner: Planner };

const OBSTACLES = {
  rival: "This one is not yours to make now, so it and the rest stay in your plan.",
  cards: "This one rests on cards that were made up, so it and the rest stay in your plan.",
  consent: "The seller must agree, so this one is sent as an offer. The rest stay in your plan.",
};

export function PlanPrompt({ plan, planner }: Props) {
  const { game, show } = useTable();
  const empty = plan.moves.length === 0;
  const unseen = game.has_secrets ? "unseen cards are made up" : "nobody sees them";
  const latest = plan.lost
    ? `${counted(plan.lost, "planned move")} no longer ${plan.lost > 1 ? "fit" : "fits"}`
    : (plan.log.at(-1) ?? `try moves for anyone; ${unseen}`);
  return (
    <PromptLine
      wide
      tone="aside"
      seat={plan.to_move}
      before={`Private copy: ${latest}`}
      text={plan.prompt}
    >
      <Button
        kind="quiet"
        icon="restart"
        label="Clear the plan"
        disabled={empty}
        onClick={planner.clear}
      />
      <Button
        kind="quiet"
        icon="undo"
        label="Undo in the plan"
        disabled={empty}
        onClick={planner.undo}
      />
      <Button title="The plan is kept for later" onClick={planner.leave}>
        Back to the game
      </Button>
      {!empty && (
        <Button
          kind={actionOf(plan) ? "primary" : "plain"}
          onClick={() => show(<PlanList {...{ plan, planner }} />)}
        >
          {actionOf(plan) ? "Play…" : "List"}
        </Button>
      )}
    </PromptLine>
  );
}

/** What of the plan can be done at the table now, in a button's words. */
function actionOf({ steps, playable }: Schemas["Plan"]): string | null {
  const offers = steps[playable]?.obstacle === "consent";
  if (!playable) return offers ? "Make the offer" : null;
  return `Play ${counted(playable, "move")}${offers ? " and make the offer" : ""}`;
}

/** Lists the plan before any of it is played. */
function PlanList({ plan, planner }: Props) {
  const { close } = useTable();
  const action = actionOf(plan);
  const play = () => {
    close();
    planner.play(plan);
  };
  return (
    <Dialog
      title="Your plan"
      onClose={close}
      actions={
        action && (
          <Button data-autofocus kind="primary" onClick={play}>
            {action}
          </Button>
        )
      }
    >
      <ol className={styles.steps}>
        {[...plan.steps.entries()].map(([place, { text, obstacle }]) => (
          <li key={place} className={place > plan.playable ? "soft" : undefined}>
            {text}
            {place === plan.playable && obstacle && <p>{OBSTACLES[obstacle]}</p>}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
