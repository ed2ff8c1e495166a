import { useEffect, useRef } from "react";
import { kept } from "../../../api/storage";
import type { TableState } from "../../../api/types";
import type { Remark } from "../table";
import { playSound } from "./sounds";

export const wantsNotifications = kept("notify", false);

/** Shows a notification, and tells whether this browser can: a phone's may only in an app. */
export function notify(
  title: string,
  options: NotificationOptions & { renotify?: boolean },
): boolean {
  try {
    new Notification(title, { icon: "/seal.svg", ...options }).onclick = () => window.focus();
    return true;
  } catch {
    return false;
  }
}

/** Calls a player back to the table, and passes on its announcements. Gives the tab's title. */
export function useAttention(
  state: TableState,
  game: string,
  tell: (remark: Remark) => void,
): string {
  const name = state.name ?? game;
  const before = useRef(state);
  useEffect(() => {
    const last = before.current;
    before.current = state;

    const heard = last.messages.at(-1)?.index ?? -1;
    const news = state.messages.findLast(({ kind }) => kind === "announcement");
    // An open proposal or hand-over has a banner that says the same.
    const bannered = state.proposals.length + state.handovers.length > 0;
    if (news && news.index > heard && !bannered) tell({ message: news.text, news: true });

    const called = state.awaits_you && !last.awaits_you;
    const ended = state.is_over && !last.is_over && state.member;
    if (called || ended) playSound("turn");
    else if (state.number > last.number) playSound("move");
    if ((called || ended) && wantsNotifications.get() && !document.hasFocus()) {
      const asked = state.proposals.find((proposal) => proposal.asks_you)?.text ?? state.prompt;
      // One with the tag of an earlier notification is silent unless told to notify again.
      const options = { body: asked, tag: state.id, renotify: true };
      notify(ended ? `${name} is over` : `Your turn in ${name}`, options);
    }
  }, [state, name, tell]);
  return state.awaits_you ? `● Your turn · ${name}` : name;
}
