import { useEffect, useState } from "react";
import { refusalOf } from "../../../api/client";
import { useLoaded } from "../../../api/hooks";
import { openLink, ownToken } from "../../../api/tokens";
import type { Schemas } from "../../../api/types";

/** A link that was opened, and that leaves the visitor something to answer or to be told. */
export type PendingLink = Schemas["OpenedLink"] & { link: string; isPrivate: boolean };

function clearFragment() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

function readFragment() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  // A chat program may take the punctuation after a link for a part of it.
  const read = (name: string) => /^[\w-]+/.exec(fragment.get(name) ?? "")?.[0] ?? null;
  const isPrivate = [...fragment.keys()].some((key) => key.startsWith("own"));
  return { link: read("token"), isPrivate, invitation: read("invitation") };
}

/** The token leaves the address bar once it is safe, lest it be passed on with the address. */
async function follow(id: string, link: string, isPrivate: boolean): Promise<PendingLink | null> {
  if (isPrivate && !ownToken.get()) ownToken.set(link);
  const opened =
    link === ownToken.get()
      ? null
      : await openLink(id, link, false).catch((error) => {
          if (refusalOf(error).status !== 404) throw error;
          return null; // the socket says that the table is gone
        });
  clearFragment();
  const settled = opened?.outcome === "own" || (opened?.outcome === "opened" && !isPrivate);
  return opened && !settled ? { ...opened, link, isPrivate } : null;
}

/** Who this browser is at the table, and the invitation or link that it came by, until `settle`. */
export function useArrival(id: string) {
  const [{ link, isPrivate, invitation }, setFragment] = useState(readFragment);
  useEffect(() => {
    const lifetime = new AbortController();
    addEventListener("hashchange", () => setFragment(readFragment()), lifetime);
    return () => lifetime.abort();
  }, []);
  const { data: pending, refusal } = useLoaded(link, () => follow(id, link ?? "", isPrivate));
  function settle() {
    clearFragment();
    setFragment(readFragment());
  }
  const ready = link === null || pending !== undefined;
  return { token: ownToken.get(), ready, refusal, invitation, pending, settle };
}
