import { Suspense, useMemo, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { refusalOf } from "../../api/client";
import { useAction, useLoaded } from "../../api/hooks";
import { lessonOf, stepCalls } from "../../api/lessons";
import type { Schemas } from "../../api/types";
import { BOARDS } from "../../boards";
import { Button } from "../../ui/controls/Button";
import { ignoreSecondClick } from "../../ui/controls/doubleClick";
import { Page } from "../../ui/layout/Page";
import { Waiting } from "../../ui/layout/Waiting";
import { Trouble } from "../Trouble";
import header from "../table/Header.module.css";
import { Toast } from "../table/Toast";
import type { Remark } from "../table/table";
import { Coach, Detour } from "./Coach";
import { FIRST, type Lesson, type Step, stepLink } from "./lesson";
import { Contents, Log } from "./Panels";

export default function LessonPage({ params: { game } }: { params: { game: string } }) {
  const [search] = useSearchParams();
  const name = search.get("lesson") || FIRST;
  const step = Math.max(1, Math.trunc(Number(search.get("step"))) || 1);
  return <Loading key={`${game} ${name}`} {...{ game, name, step }} />;
}

function Loading({ game, name, step }: { game: string; name: string; step: number }) {
  const lesson = useLoaded(name, () => lessonOf(game, name));
  const number = lesson.data ? Math.min(step, lesson.data.steps.length) : null;
  const shown = useLoaded(number, stepCalls(game, name, number ?? 1).show);
  const refusal = lesson.refusal ?? shown.refusal;
  if (refusal) {
    const { reload } = lesson.refusal ? lesson : shown;
    return (
      <Trouble title="This lesson cannot be shown">
        {refusal.message} <Button onClick={reload}>Try again</Button>
      </Trouble>
    );
  }
  if (lesson.data && shown.data) return <Sitting lesson={lesson.data} step={shown.data} />;
  return (
    <Page fill>
      <Waiting />
    </Page>
  );
}

/** One step on the game's own board. The script's move leads on, and any other is explained. */
function Sitting({ lesson, step }: { lesson: Lesson; step: Step }) {
  const { game, name } = lesson;
  const [, navigate] = useLocation();
  const [remark, tell] = useState<Remark | null>(null);
  const [detour, setDetour] = useState<{
    verdict: Schemas["LessonVerdict"];
    warning?: string | null;
  }>();
  // The board is drawn afresh after a detour, which drops the half-made move that led to it.
  const [detours, setDetours] = useState(0);
  const action = useAction();
  const calls = stepCalls(game, name, step.step);
  const suggested = useMemo(() => (step.move ? [step.move] : []), [step]);

  const attempt = (deed: () => Promise<void>) => {
    tell(null);
    action.run(() => deed().catch((error) => tell(refusalOf(error))));
  };
  const goTo = (number: number) => navigate(stepLink(game, name, number));
  const play = (move: string, warning?: string | null) =>
    attempt(async () => {
      ignoreSecondClick();
      const verdict = move === step.move ? null : await calls.judge(move);
      if (verdict && !verdict.scripted) setDetour({ verdict, warning });
      else goTo(step.step + 1);
    });
  const playOn = () => attempt(async () => navigate(`/table/${await calls.playOn()}`));
  const takeBack = () => {
    setDetour(undefined);
    setDetours(detours + 1);
  };

  const Board = BOARDS[lesson.board];
  const frame = {
    aside: String(step.step),
    prompt: <Coach {...{ lesson, step, goTo, playOn }} />,
    panels: [
      { id: "lesson", label: "Lesson", content: <Contents lesson={lesson} step={step.step} /> },
      { id: "log", label: "Log", content: <Log lines={step.log} /> },
    ],
  };
  const top = (
    <>
      <h1 className={header.title}>
        {lesson.title} <small>{lesson.game_title}</small>
      </h1>
      <div className={header.tools}>
        {!step.is_over && (
          <Button kind="quiet" title="Go on from this step against bots" onClick={playOn}>
            Play on
          </Button>
        )}
        <a href={`/learn/${game}`} target="_blank" rel="noreferrer">
          Rules
        </a>
      </div>
    </>
  );
  return (
    <Page fill title={`${lesson.title} · ${lesson.game_title}`} header={top}>
      <Suspense fallback={<Waiting />}>
        {Board && (
          <Board
            key={detours}
            components={lesson.components}
            view={step.view}
            choices={step.choices}
            seat={lesson.seat}
            changed={step.changed}
            suggested={suggested}
            frame={frame}
            play={play}
            explain={(rule) => tell({ message: rule.text, rule })}
            ask={<Answer,>(question: string, body: object) =>
              calls.ask(question, body) as Promise<Answer>
            }
          />
        )}
      </Suspense>
      {detour && <Detour {...detour} onClose={takeBack} />}
      {remark && <Toast {...{ remark, game, tell }} />}
    </Page>
  );
}
