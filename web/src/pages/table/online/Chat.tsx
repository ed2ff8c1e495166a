import { useEffect } from "react";
import { Link } from "wouter";
import { useAction } from "../../../api/hooks";
import { SeatMark } from "../../../ui/board/SeatMark";
import { Button } from "../../../ui/controls/Button";
import { Problem } from "../../../ui/controls/Form";
import { when } from "../../words";
import { watchLink } from "../links";
import { useTable } from "../table";
import styles from "./Chat.module.css";
import { type Conversation, useChatDraft } from "./useChat";

export function Chat({ messages, setRead, readOlder }: Conversation) {
  const { state } = useTable();
  const { run, refusal } = useAction();
  const { draft, write, send } = useChatDraft();
  const [oldest, latest] = [messages[0]?.index ?? 0, messages.at(-1)?.index ?? -1];
  useEffect(() => setRead(latest), [setRead, latest]);
  return (
    <div className={styles.talk}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <div className={styles.scroller} role="log" aria-label="Chat" tabIndex={0}>
        <div>
          {oldest > 0 && (
            <Button kind="quiet" onClick={() => run(readOlder)}>
              Show earlier messages
            </Button>
          )}
          <Problem of={refusal} />
          {!messages.length && <p className="soft">Nothing has been said yet.</p>}
          {messages.map(({ index, kind, name, seat, text, at, time }) => (
            <p key={index} className={kind === "announcement" ? styles.announcement : styles.chat}>
              <time>{when(time)}</time>
              {kind !== "announcement" && (
                <b>
                  {seat !== null && <SeatMark seat={seat} size={13} />} <bdi>{name}</bdi>{" "}
                </b>
              )}
              {kind === "comment" && (
                <>
                  <Link href={`${watchLink(state.id)}?move=${at}`}>On move {at}:</Link>{" "}
                </>
              )}
              {text}
            </p>
          ))}
        </div>
      </div>
      {state.member && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            send();
          }}
        >
          <input
            aria-label="Message"
            placeholder="Say something to the table"
            autoComplete="off"
            value={draft}
            onChange={({ target }) => write(target.value)}
          />
          <Button kind="solid" type="submit">
            Send
          </Button>
        </form>
      )}
    </div>
  );
}
