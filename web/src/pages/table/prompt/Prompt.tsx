import { Button, LinkButton } from "../../../ui/controls/Button";
import { usePhone } from "../../../ui/media";
import { Result } from "../end/Result";
import { planLink } from "../links";
import { useTable } from "../table";
import { CurtainButton } from "./Curtain";
import { PromptLine } from "./PromptLine";
import { UndoButtons } from "./UndoButtons";

/** The prompt of the game as it stands. */
export function Prompt({ curtainHangs }: { curtainHangs: boolean }) {
  const { state, curtain, hints, calls, act, show } = useTable();
  const phone = usePhone();
  const { member } = state;
  const mayMove = Boolean(state.choices ?? state.curtain);
  const botMoves = state.to_move !== null && Boolean(state.seats[state.to_move]?.bot);
  return (
    <PromptLine
      tone={mayMove ? "yours" : undefined}
      seat={state.to_move}
      before={state.log.findLast(({ heading, text }) => !heading && text !== state.prompt)?.text}
      text={state.prompt}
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
      {curtain.position !== "none" && !curtainHangs && <CurtainButton />}
      {member && !phone && !state.is_over && (
        <LinkButton kind="quiet" title="Try moves on a private copy" href={planLink(state.id)}>
          Plan
        </LinkButton>
      )}
      {state.hints && mayMove && (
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
      {state.seats.some((seat) => seat.yours) && <UndoButtons />}
    </PromptLine>
  );
}
