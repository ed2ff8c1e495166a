import type { Schemas } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { counted } from "../../../ui/words";
import { PromptLine } from "../prompt/PromptLine";
import type { Planner } from "./usePlan";

export function PlanPrompt({ plan, planner }: { plan: Schemas["Plan"]; planner: Planner }) {
  const empty = plan.moves.length === 0;
  const latest = planner.lost
    ? `${counted(planner.lost, "planned move")} no longer fit`
    : (plan.log.at(-1) ?? "try moves for anyone; nobody sees them");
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
      {plan.playable > 0 && (
        <Button kind="primary" onClick={() => planner.play(plan)}>
          Play {counted(plan.playable, "move")}
        </Button>
      )}
    </PromptLine>
  );
}
