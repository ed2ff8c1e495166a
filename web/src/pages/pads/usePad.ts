import { useEffect, useRef, useState } from "react";
import type { Refusal } from "../../api/client";
import { followPath } from "../../api/live";
import { lastKnown } from "../../api/offline";
import { outbox, type PadState, type Touch } from "../../api/pads";

export type Remark = Pick<Refusal, "message" | "rule">;

/** What each kind of pad is drawn from. */
export interface LivePad {
  state: PadState;
  /** Touches that the state does not show yet, less those already taken back. */
  pending: Touch[];
  /** How many touches wait for the server. */
  waiting: number;
  offline: boolean;
  remark: Remark | null;
  tell: (remark: Remark | null) => void;
  touch: (touch: Omit<Touch, "id">) => void;
  /** Null when there is nothing to take back. */
  undo: (() => void) | null;
}

/** Follows a pad, and sends this phone's touches whenever there is a connection. */
export function usePad(id: string): { pad: LivePad | null; gone: string | null } {
  const [state, setState] = useState(() => lastKnown<PadState>("state", id).get());
  const [queue, setQueue] = useState<Touch[]>([]);
  const [offline, setOffline] = useState(false);
  const [gone, setGone] = useState<string | null>(null);
  const [remark, tell] = useState<Remark | null>(null);
  const box = useRef<ReturnType<typeof outbox>>(null);

  useEffect(() => {
    const show = (next: PadState, first = false) =>
      setState((shown) => (shown && !first && shown.version > next.version ? shown : next));
    const own = outbox(id, { onQueue: setQueue, onState: show, onRefusal: tell });
    box.current = own;
    const stop = followPath<PadState>(`/api/pads/${encodeURIComponent(id)}/live`, null, {
      onState(next, first) {
        show(next, first);
        setOffline(false);
        if (first) own.flush();
      },
      onDrop: () => setOffline(true),
      onGone: setGone,
    });
    return () => {
      stop();
      own.close();
    };
  }, [id]);

  useEffect(() => {
    if (state) lastKnown<PadState>("state", id).set(state);
  }, [id, state]);

  if (!state) return { pad: null, gone };
  const unseen = queue.filter((touch) => !state.recent.includes(touch.id));
  const undone = unseen.flatMap(({ kind, item }) => (kind === "undo" ? [item] : []));
  const pending = unseen.filter((touch) => touch.kind !== "undo" && !undone.includes(touch.id));
  const last = pending.at(-1)?.id ?? state.last;
  const touch: LivePad["touch"] = (made) => {
    tell(null);
    box.current?.send(made);
  };
  const undo = last && !undone.includes(last) ? () => touch({ kind: "undo", item: last }) : null;
  return {
    pad: { state, pending, waiting: unseen.length, offline, remark, tell, touch, undo },
    gone,
  };
}

/** A seat's figure as it will be once this phone's `add` and `set` touches have arrived. */
export function figureOf(
  pad: LivePad,
  figures: Record<string, number>[],
  seat: number,
  item: string,
) {
  return pad.pending
    .filter((touch) => touch.seat === seat && touch.item === item)
    .reduce(
      (figure, { kind, amount }) => (kind === "add" ? figure : 0) + (amount ?? 0),
      figures[seat]?.[item] ?? 0,
    );
}
