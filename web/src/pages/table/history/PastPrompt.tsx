import { useEffect, useEffectEvent } from "react";
import { Button } from "../../../ui/controls/Button";
import { Confirm } from "../../../ui/controls/Dialog";
import { PromptLine } from "../prompt/PromptLine";
import { isOnline, useTable } from "../table";
import { CommentsAt } from "./Comments";
import { PlayOn } from "./PlayOn";
import type { Logbook } from "./useLog";
import type { Past } from "./usePast";

/** Steps through the game, from one line of the log to the next. The arrow keys do so too. */
export function PastPrompt({ past, log }: { past: Past; log: Logbook }) {
  const { state, show } = useTable();
  const at = past.at ?? 0;
  const shown = past.position?.at ?? at;
  const stops = [...new Set([0, ...log.lines.map((line) => line.at), state.at])];
  const place = stops.findLastIndex((stop) => stop <= at);
  const go = (to: number) => past.go(stops[Math.max(0, to)] ?? state.at);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const busy = "input, textarea, select, dialog, [role=tablist]";
    if (event.altKey || (event.target instanceof Element && event.target.closest(busy))) return;
    if (event.key === "ArrowLeft") go(place - 1);
    if (event.key === "ArrowRight") go(place + 1);
  });
  useEffect(() => {
    const lifetime = new AbortController();
    addEventListener("keydown", (event) => onKey(event), lifetime);
    return () => lifetime.abort();
  }, []);

  const told = log.lines.filter((line) => line.at === stops[place]);
  const waits = state.awaits_you ? " · the table waits for you" : "";
  const line = (
    <PromptLine
      wide
      tone="aside"
      seat={told.find((line) => !line.heading)?.seat ?? null}
      before={`Looking back: move ${at} of ${state.at}${waits}`}
      text={(told.find((line) => !line.heading) ?? told[0])?.text ?? past.position?.prompt ?? ""}
    >
      <Button kind="quiet" icon="first" label="To the start" onClick={() => go(0)} />
      <Button kind="quiet" icon="back" label="Step back" onClick={() => go(place - 1)} />
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`Move ${at}`}
        max={stops.length - 1}
        value={place}
        onChange={(event) => go(event.target.valueAsNumber)}
      />
      <Button kind="quiet" icon="forward" label="Step forward" onClick={() => go(place + 1)} />
      {state.seats.some((seat) => seat.yours) && !state.is_over && (
        <Button
          kind="quiet"
          icon="undo"
          label="Take the game back to here"
          disabled={shown >= state.at}
          onClick={() => show(<TakeBack to={shown} onAsked={past.leave} />)}
        />
      )}
      {(state.hints || state.is_over) && (
        <Button
          kind="quiet"
          icon="fork"
          label="Play on from here"
          disabled={past.position?.to_move === null}
          onClick={() => show(<PlayOn at={shown} toMove={past.position?.to_move ?? null} />)}
        />
      )}
      <Button kind="solid" aria-label="Now: back to the game" onClick={past.leave}>
        Now
      </Button>
    </PromptLine>
  );
  return (
    <>
      <CommentsAt at={at} />
      {line}
    </>
  );
}

function TakeBack({ to, onAsked }: { to: number; onAsked: () => void }) {
  const { state, calls, act, close } = useTable();
  const ask = async () => {
    if (await act(calls.propose({ kind: "undo", number: state.number, to }))) onAsked();
  };
  return (
    <Confirm
      title={`Go back to move ${to}?`}
      action={isOnline(state) ? "Ask the others" : "Take it back"}
      onConfirm={ask}
      onClose={close}
    >
      All later moves are taken back{isOnline(state) && ", if the others agree"}. They can be
      restored from the Table tab.
    </Confirm>
  );
}
