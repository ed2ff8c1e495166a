import { Suspense, useCallback, useEffect, useEffectEvent } from "react";
import { useLoaded } from "../../api/hooks";
import { BOARDS } from "../../boards";
import type { Forbidding } from "../../boards/board";
import { Button } from "../../ui/controls/Button";
import { Problem, Row, Stack } from "../../ui/controls/Form";
import { Waiting } from "../../ui/layout/Waiting";
import { usePhone } from "../../ui/media";
import { Result } from "./end/Result";
import { HintCard } from "./hint/HintCard";
import { Log } from "./history/Log";
import { PastPrompt } from "./history/PastPrompt";
import { useLog } from "./history/useLog";
import { usePast } from "./history/usePast";
import { TablePanel } from "./menu/TablePanel";
import { Chat } from "./online/Chat";
import { useChat } from "./online/useChat";
import { PlanPrompt } from "./plan/PlanPrompt";
import { usePlan } from "./plan/usePlan";
import { Banners } from "./prompt/Banners";
import { SeatCurtain } from "./prompt/Curtain";
import { Prompt } from "./prompt/Prompt";
import { usePlay } from "./prompt/usePlay";
import { isOnline, useTable } from "./table";

const NONE: string[] = [];

/** The game's board, showing the table as it is, as it was, or as a plan would make it. */
export function Game() {
  const { game, state, curtain, hints, calls, tell, show } = useTable();
  const names = JSON.stringify(state.seats.map((seat) => seat.name));
  const components = useLoaded(names, calls.components);
  const past = usePast();
  const planner = usePlan();
  const log = useLog(past.at !== null);
  const chat = useChat();
  const play = usePlay();
  const phone = usePhone();
  const plan = past.position ? undefined : planner.plan;
  const hint = past.position || plan ? undefined : hints.shown;

  const atEnd = useEffectEvent(() => past.at === null && show(<Result />));
  useEffect(() => {
    if (state.is_over) atEnd();
  }, [state.is_over]);

  const explain = useCallback((rule: Forbidding) => tell({ message: rule.text, rule }), [tell]);
  const [at, moves] = [past.position?.at, plan?.moves];
  const ask = useCallback(
    <Answer,>(question: string, body: object) =>
      calls.ask(question, { body: { ...body }, at, moves }) as Promise<Answer>,
    [calls, at, moves],
  );

  const Board = BOARDS[game.board];
  if (components.refusal && !components.data) {
    return (
      <Stack>
        <Problem of={components.refusal} />
        <Row>
          <Button onClick={components.reload}>Try again</Button>
        </Row>
      </Stack>
    );
  }
  if (!Board || !components.data) return <Waiting />;

  const wanted = planner.wanted ? "the plan" : hints.curtained ? "the hint" : null;
  const hidden =
    curtain.position === "down" && !past.position && (wanted ?? (!state.choices && "my cards"));
  const scene = past.position
    ? { ...past.position, choices: null, prompt: <PastPrompt {...{ past, log }} /> }
    : plan
      ? { ...plan, seat: plan.to_move, prompt: <PlanPrompt {...{ plan, planner }} /> }
      : { ...state, prompt: <Prompt curtainHangs={Boolean(hidden)} /> };
  const talk = isOnline(state) || state.messages.length > 0;
  // On the board's side of the prompt, so that no button moves from under the finger.
  const card = hint && <HintCard hint={hint} hints={hints} />;
  const frame = {
    aside: plan ? "plan" : hint ? "hint" : past.at?.toString(),
    prompt: (
      <>
        <Banners />
        {hidden && <SeatCurtain what={hidden} />}
        {phone && card}
        {scene.prompt}
        {!phone && card}
      </>
    ),
    panels: [
      { id: "log", label: "Log", content: <Log log={log} at={past.at} /> },
      ...(talk
        ? [{ id: "chat", label: "Chat", badge: chat.unread, content: <Chat {...chat} /> }]
        : []),
      { id: "table", label: "Table", content: <TablePanel /> },
    ],
  };
  return (
    <Suspense fallback={<Waiting />}>
      <Board
        components={components.data}
        view={scene.view}
        choices={scene.choices}
        outOfTurn={past.position || plan ? NONE : state.out_of_turn}
        amongPeople={!plan && state.seats.filter((seat) => !seat.bot).length > 1}
        seat={scene.seat}
        changed={scene.changed}
        suggested={hint?.suggested ?? NONE}
        frame={frame}
        play={plan ? planner.add : play}
        explain={explain}
        ask={ask}
      />
    </Suspense>
  );
}
