import { Suspense, useCallback, useMemo } from "react";
import { useLoaded } from "../../../api/hooks";
import { BOARDS } from "../../../boards";
import type { Forbidding } from "../../../boards/board";
import { useDraft } from "../../../ui/board/useDraft";
import { Button } from "../../../ui/controls/Button";
import { Problem, Row, Stack } from "../../../ui/controls/Form";
import { Waiting } from "../../../ui/layout/Waiting";
import { usePhone } from "../../../ui/media";
import { Log } from "../../table/history/Log";
import { useLog } from "../../table/history/useLog";
import { useTable } from "../../table/table";
import { FindingsInOrder } from "../Findings";
import { Progress } from "../Progress";
import { mistakesOf, type Review } from "../review";
import { Commentary } from "./Commentary";
import { BETTER, comparisonAt } from "./comparison";
import { Dock } from "./Dock";
import { Puzzle, useAttempt } from "./Puzzle";
import { useCursor } from "./useCursor";
import { useLine } from "./useLine";

/** The game's own board at any move, as the player to move saw it, with the chart beneath. */
export function Analysis({ review, stops }: { review: Review; stops: number[] }) {
  const { game, calls, tell } = useTable();
  const components = useLoaded("components", calls.components);
  const log = useLog(true);
  const phone = usePhone();
  const cursor = useCursor(stops);
  const { shown, settled, setMoves, ...loading } = useLine(cursor.at, cursor.puzzle);
  const [guide, setGuide] = useDraft(String(cursor.at), BETTER);
  const [trying, setTrying] = useDraft(`${cursor.at} ${cursor.open}`, cursor.open);

  const { at, moves = [], plan } = shown ?? {};
  const puzzle = cursor.puzzle ? mistakesOf(review).find((each) => each.at === at) : undefined;
  const attempt = useAttempt(puzzle && shown);
  const comparison = puzzle ? undefined : comparisonAt(review, at);
  const course = comparison?.courses[guide]?.moves ?? [];
  const onCourse = moves.every((move, index) => move === course[index]);
  // A draw that is made up here may spoil a later move. The first may name a price, unlike `legal`.
  const ahead = onCourse ? course[moves.length] : undefined;
  const next = ahead && (!moves.length || plan?.legal.includes(ahead)) ? ahead : undefined;
  const suggested = useMemo(() => (next ? [next] : []), [next]);

  const explain = useCallback((rule: Forbidding) => tell({ message: rule.text, rule }), [tell]);
  const tried = plan?.moves;
  const ask = useCallback(
    <Answer,>(question: string, body: object) =>
      calls.ask(question, { body: { ...body }, at, moves: tried }) as Promise<Answer>,
    [calls, at, tried],
  );

  const Board = BOARDS[game.board];
  if (!Board || !components.data || !shown) {
    const failed = components.refusal ? components : loading;
    if (!failed.refusal) return <Waiting />;
    return (
      <Stack>
        <Problem of={failed.refusal} />
        <Row>
          <Button onClick={failed.reload}>Try again</Button>
        </Row>
      </Stack>
    );
  }

  const play = (move: string) => settled && !attempt.pending && setMoves([...moves, move]);
  const open = puzzle ? !attempt.verdict : Boolean(comparison) || trying || moves.length > 0;
  const since = stops.findLast((stop) => stop < shown.at) ?? -1;
  const isShown = (found: number) => since < found && found <= shown.at;
  // Off the game's own line, the steps go along the moves that are being tried.
  const steps = moves.length
    ? { back: () => setMoves(moves.slice(0, -1)), forward: next ? () => play(next) : undefined }
    : undefined;
  const dock = !puzzle && <Dock {...{ review, stops, cursor, steps }} />;
  const frame = {
    aside: shown.key,
    footer: dock,
    cramped: true,
    prompt: puzzle ? (
      <Puzzle {...{ review, attempt }} mistake={puzzle} line={shown} onRetry={() => setMoves([])} />
    ) : (
      <Commentary
        {...{ review, comparison, guide, open, isShown }}
        line={shown}
        told={log.lines.filter((line) => isShown(line.at))}
        onGuide={(chosen) => {
          setGuide(chosen);
          setMoves([]);
        }}
        onNext={next ? () => play(next) : undefined}
        onTry={() => setTrying(!trying)}
        onLeave={() => setMoves([])}
      />
    ),
    // Both would give the puzzle away.
    panels: puzzle
      ? []
      : [
          {
            id: "review",
            label: "Review",
            content: (
              <>
                <Progress review={review} />
                <FindingsInOrder {...{ review, isShown }} at={shown.at} />
              </>
            ),
          },
          { id: "log", label: "Log", content: <Log log={log} at={shown.at} /> },
        ],
  };
  return (
    <>
      <Suspense fallback={<Waiting />}>
        <Board
          components={components.data}
          view={shown.plan.view}
          choices={open ? shown.plan.choices : null}
          seat={shown.plan.to_move}
          changed={shown.plan.changed}
          {...{ suggested, frame, play, explain, ask }}
        />
      </Suspense>
      {!phone && dock}
    </>
  );
}
