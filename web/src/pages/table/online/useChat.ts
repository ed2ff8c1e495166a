import { useEffect, useMemo, useRef, useState } from "react";
import { useLoaded } from "../../../api/hooks";
import { kept } from "../../../api/storage";
import type { Schemas } from "../../../api/types";
import { useTable } from "../table";

type Message = Schemas["Message"];

export type Conversation = ReturnType<typeof useChat>;

const PAGE = 200;

function joined(known: Message[], more: Message[]): Message[] {
  const byIndex = new Map(known.map((message) => [message.index, message]));
  if (more.every(({ index }) => byIndex.has(index))) return known;
  for (const message of more) byIndex.set(message.index, message);
  return [...byIndex.values()].sort((a, b) => a.index - b.index);
}

/** The chat so far. A state brings only its latest lines, so any that were missed are fetched. */
export function useChat() {
  const { state, calls } = useTable();
  const [known, setKnown] = useState(state.messages);
  const afterGap = known.find(({ index }, at) => at && index - 1 !== known[at - 1]?.index)?.index;
  const missed = useLoaded(afterGap ?? null, () => calls.messages(afterGap ?? 0, PAGE));
  const oldest = known[0]?.index ?? 0;
  const sinceOldest = missed.data?.filter(({ index }) => index > oldest) ?? [];
  const messages = joined(joined(known, state.messages), sinceOldest);
  if (messages !== known) setKnown(messages);

  const mark = useMemo(() => kept(`read.${state.id}`, -1), [state.id]);
  const [read, setRead] = useState(mark.get);
  useEffect(() => mark.set(read < 0 ? null : read), [mark, read]);
  const isUnread = ({ kind, index, seat }: Message) =>
    kind !== "announcement" && index > read && !state.seats[seat ?? -1]?.yours;
  return {
    messages,
    unread: messages.filter(isUnread).length,
    setRead,
    async readOlder() {
      const page = await calls.messages(oldest, PAGE);
      setKnown((now) => joined(now, page));
    },
  };
}

/** The line being typed. The browser keeps it, and gets it back if it could not be sent. */
export function useChatDraft() {
  const { state, calls, act } = useTable();
  const store = useMemo(() => kept(`draft.${state.id}`, ""), [state.id]);
  const [draft, setDraft] = useState(store.get);
  const queue = useRef(Promise.resolve());
  function write(text: string) {
    store.set(text || null);
    setDraft(text);
  }
  function send() {
    const text = draft.trim();
    if (!text) return;
    write("");
    queue.current = queue.current.then(async () => {
      if (!(await act(calls.say(text)))) write(`${text} ${store.get()}`);
    });
  }
  return { draft, write, send };
}
