import { useEffect, useMemo, useRef, useState } from "react";
import { useAction } from "../../../api/hooks";
import { kept } from "../../../api/storage";
import type { Schemas } from "../../../api/types";
import { SeatMark } from "../../../ui/board/SeatMark";
import { Button } from "../../../ui/controls/Button";
import { Problem } from "../../../ui/controls/Form";
import { when } from "../../words";
import { isMember, useTable } from "../table";
import styles from "./Chat.module.css";

type Message = Schemas["Message"];

const PAGE = 200;

/** What the chat keeps while its tab is closed: what was read, and a half-written line. */
export function useChat() {
  const { state } = useTable();
  const mark = useMemo(() => kept(`read.${state.id}`, -1), [state.id]);
  const [read, setRead] = useState(mark.get);
  useEffect(() => mark.set(read < 0 ? null : read), [mark, read]);
  const unread = state.messages.filter(({ kind, index }) => kind === "chat" && index > read).length;
  return { unread, setRead, draft: useRef("") };
}

export function Chat({ setRead, draft }: ReturnType<typeof useChat>) {
  const { state, calls, act } = useTable();
  const { run, refusal } = useAction();
  const [older, setOlder] = useState<Message[]>([]);
  const [whole, setWhole] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const messages = [
    ...older.filter(({ index }) => index < (state.messages[0]?.index ?? 0)),
    ...state.messages,
  ];
  const [oldest, latest] = [messages[0]?.index ?? 0, messages.at(-1)?.index ?? -1];
  useEffect(() => setRead(latest), [setRead, latest]);
  // Lines that slip out of the state's window stay in sight.
  if (latest > (older.at(-1)?.index ?? -1)) setOlder(messages);

  async function readOlder() {
    const page = await calls.messages(oldest, PAGE);
    setOlder((known) => [...page, ...known]);
    setWhole(page.length < PAGE);
  }

  async function say() {
    const text = draft.current.trim();
    if (!text || !(await act(calls.say(text)))) return;
    draft.current = "";
    if (field.current) field.current.value = "";
  }

  return (
    <div className={styles.talk}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <div className={styles.scroller} role="log" aria-label="Chat" tabIndex={0}>
        <div>
          {oldest > 0 && !whole && (
            <Button kind="quiet" onClick={() => run(readOlder)}>
              Show earlier messages
            </Button>
          )}
          <Problem of={refusal} />
          {!messages.length && <p className="soft">Nothing has been said yet.</p>}
          {messages.map(({ index, kind, name, seat, text, time }) => (
            <p key={index} className={styles[kind]}>
              <time>{when(time)}</time>
              {kind === "chat" && (
                <b>
                  {seat !== null && <SeatMark seat={seat} size={13} />} <bdi>{name}</bdi>{" "}
                </b>
              )}
              {text}
            </p>
          ))}
        </div>
      </div>
      {isMember(state) && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            run(say);
          }}
        >
          <input
            ref={field}
            aria-label="Message"
            placeholder="Say something to the table"
            autoComplete="off"
            defaultValue={draft.current}
            onChange={({ target }) => {
              draft.current = target.value;
            }}
          />
          <Button kind="solid" type="submit">
            Send
          </Button>
        </form>
      )}
    </div>
  );
}
