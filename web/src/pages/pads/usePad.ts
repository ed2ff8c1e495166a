import { useEffect, useRef, useState } from "react";
import type { Refusal } from "../../api/client";
import { followPath } from "../../api/live";
import { lastKnown } from "../../api/offline";
import { outbox, type PadState, type Touch } from "../../api/pads";

export type Remark = Pick<Refusal, "message" | "rule">;
export type Entry = PadState["entries"][number];
export type Change = Omit<Touch, "id" | "at">;
interface Typo {
  text: string;
  fault: string;
}

/** What each kind of pad is drawn from. */
export interface LivePad {
  state: PadState;
  /** What the state does not show yet: this phone's touches, and the reverse of what it undid. */
  pending: Change[];
  /** The state's entries, and those that were not counted, less what this phone has undone. */
  entries: Entry[];
  uncounted: Entry[];
  /** The touches that wait for the server. */
  waiting: Touch[];
  offline: boolean;
  remark: Remark | null;
  tell: (remark: Remark | null) => void;
  /** Fields whose text is no figure, by their label. */
  typos: Record<string, Typo>;
  setTypo: (label: string, typo: Typo | null) => void;
  touch: (touch: Change) => void;
  /** Null when there is nothing to take back. */
  undo: (() => void) | null;
}

/** Follows a pad, and sends this phone's touches whenever there is a connection. */
export function usePad(id: string): { pad: LivePad | null; gone: string | null } {
  const [state, setState] = useState(() => lastKnown<PadState>("state2", id).get());
  const [queue, setQueue] = useState<Touch[]>([]);
  const [offline, setOffline] = useState(false);
  const [gone, setGone] = useState<string | null>(null);
  const [remark, tell] = useState<Remark | null>(null);
  const [typos, setTypos] = useState<LivePad["typos"]>({});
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
    if (state) lastKnown<PadState>("state2", id).set(state);
  }, [id, state]);

  if (!state) return { pad: null, gone };
  const waiting = queue.filter((touch) => !state.recent.includes(touch.id));
  const undone = waiting.flatMap(({ kind, item }) => (kind === "undo" ? [item] : []));
  const stands = (touch: { id: string }) => !undone.includes(touch.id);
  const made = waiting.filter((touch) => touch.kind !== "undo" && stands(touch));
  const entries = state.entries.filter(stands);
  const reversed = state.entries.filter((entry) => !stands(entry)).toReversed();
  const last = (made.at(-1) ?? entries.at(-1))?.id;
  const touch = (change: Change) => {
    tell(null);
    box.current?.send(change, Math.max(0, ...state.entries.map(({ at }) => at ?? 0)));
  };
  return {
    pad: {
      state,
      pending: [...reversed.flatMap((entry) => reverse(entry, entries, state)), ...made],
      entries,
      uncounted: state.uncounted.filter(stands),
      waiting,
      offline,
      remark,
      tell,
      typos,
      setTypo: (label, typo) =>
        setTypos(({ [label]: _, ...others }) => (typo ? { ...others, [label]: typo } : others)),
      touch,
      undo: last ? () => touch({ kind: "undo", item: last }) : null,
    },
    gone,
  };
}

/** Touches that would have the effect of taking an entry back, to show that before it is sent. */
function reverse(
  { kind, seat, item, amount, change }: Entry,
  standing: Entry[],
  { view }: PadState,
): Change[] {
  const earlier = (same: (entry: Entry) => boolean) =>
    standing.findLast((entry) => entry.kind === kind && same(entry));
  const total = { kind: "total", seat, amount: -change };
  switch (kind) {
    case "set":
    case "add":
      return [{ kind: "add", seat, item, amount: -change }];
    case "collect":
    case "return":
      return [total, { kind: kind === "collect" ? "return" : "collect", seat, item, amount }];
    case "gifts":
      return [earlier((entry) => entry.seat === seat) ?? { kind, seat, amount: 0 }];
    case "price":
      return [earlier((entry) => entry.item === item) ?? { kind, item, amount: 0 }];
    case "hold": {
      if (view.kind === "counter") return [total, { kind, seat, item, amount: 1 - amount }];
      const before = earlier((entry) => entry.item === item && entry.amount === amount);
      return [before ?? { kind, seat: null, item, amount }];
    }
    default:
      return [total];
  }
}

/** A seat's figure as it will be once this phone's `add` and `set` touches have arrived. */
export function figureOf(
  pad: LivePad,
  figures: Record<string, number>[],
  seat: number,
  item: string,
) {
  const own = (touch: Change) => touch.seat === seat && touch.item === item;
  const sent = pad.pending.filter(own);
  return {
    value: sent.reduce(
      (figure, { kind, amount }) => (kind === "add" ? figure : 0) + (amount ?? 0),
      figures[seat]?.[item] ?? 0,
    ),
    refused: sent.length
      ? undefined
      : pad.uncounted.find((t) => own(t) && t.kind === "set")?.amount,
  };
}
