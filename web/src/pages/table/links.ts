import { useEffect, useState } from "react";
import { myTables } from "../../api/site";
import { keepToken, ownToken, tokenFor } from "../../api/tokens";

// Secrets travel after the #, which a browser sends to no server and puts in no referrer.

export const watchLink = (id: string) => `/table/${id}`;

/** The review's report, or with `at` its board after so many moves. */
export const reviewLink = (id: string, at?: number) =>
  `${watchLink(id)}/review${at === undefined ? "" : `?move=${at}`}`;

export const invitationLink = (id: string, invitation: string) =>
  `${watchLink(id)}#${new URLSearchParams({ invitation })}`;

/** `own` lets a device with no token take this as its own. A handed-over seat's is never that. */
export const seatLink = (id: string, token: string) =>
  `${watchLink(id)}#${new URLSearchParams({ token })}${token === ownToken.get() ? "&own" : ""}`;

function clearFragment() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** Takes what the address brings. A token leaves the address bar at once, lest it be passed on. */
function arrive(id: string) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("token");
  if (token !== null) clearFragment();
  if (token && /^[\w.~-]+$/.test(token)) {
    if (fragment.has("own") && !ownToken.get()) ownToken.set(token);
    keepToken(id, token);
    // Learns the token's other tables. If that fails now, the first page does it later.
    myTables().catch(() => {});
  }
  return { token: tokenFor(id), invitation: fragment.get("invitation") };
}

/** Who this browser is at the table, and the invitation that it came with, until `settle`. */
export function useArrival(id: string) {
  const [arrival, setArrival] = useState(() => arrive(id));
  useEffect(() => {
    const lifetime = new AbortController();
    addEventListener("hashchange", () => setArrival(arrive(id)), lifetime);
    return () => lifetime.abort();
  }, [id]);
  function settle() {
    clearFragment();
    setArrival(arrive(id));
  }
  return { ...arrival, settle };
}
