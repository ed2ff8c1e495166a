import { Button, LinkButton } from "../../../ui/controls/Button";
import { usePhone } from "../../../ui/media";
import { Result, verdict } from "../end/Result";
import type { Hints } from "../hint/useHint";
import { planLink } from "../plan/usePlan";
import { isMember, useTable } from "../table";
import { PromptLine } from "./PromptLine";
import { UndoButtons } from "./UndoButtons";

/** The prompt of the game as it stands. */
export function Prompt({ hints }: { hints: Hints }) {
  const { state, game, calls, act, show } = useTable();
  const phone = usePhone();
  const member = isMember(state);
  const botMoves = state.to_move !== null && Boolean(state.seats[state.to_move]?.bot);
  return (
    <PromptLine
      tone={state.choices ? "yours" : undefined}
      seat={state.to_move}
      before={state.log.findLast((line) => !line.heading)?.text}
      text={state.result ? verdict(state, state.result) : state.prompt}
    >
      {state.is_over && (
        <Button kind="solid" onClick={() => show(<Result />)}>
          Result
        </Button>
      )}
      {member && botMoves && !state.hurry && (
        <Button
          kind="quiet"
          icon="last"
          label="Hurry the bots"
          onClick={() => act(calls.change({ hurry: true }))}
        >
          {!phone && "Hurry"}
        </Button>
      )}
      {member && !game.has_secrets && !phone && !state.is_over && (
        <LinkButton kind="quiet" title="Try moves on a private copy" href={planLink(state.id)}>
          Plan
        </LinkButton>
      )}
      {state.hints && state.choices && (
        <Button
          kind="quiet"
          icon="hint"
          label="Hint"
          aria-busy={hints.busy}
          aria-expanded={Boolean(hints.shown)}
          onClick={hints.shown ? hints.close : hints.ask}
        >
          {!phone && "Hint"}
        </Button>
      )}
      {member && <UndoButtons />}
    </PromptLine>
  );
}
