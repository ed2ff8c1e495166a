import ReconnectingWebSocket from "partysocket/ws";
import type { TableState } from "./types";

export interface Listener<State = TableState> {
  /** `first` on a new connection, whose state is the truth even if it looks older than the last. */
  onState: (state: State, first: boolean) => void;
  /** The connection is down, and will be tried again. The reason is the server's, if it gave one. */
  onDrop: (reason: string) => void;
  /** The table does not exist, or no longer does. */
  onGone: (reason: string) => void;
}

const GONE = 4404;
const QUIET_MS = 25_000; // after so long with no word, ask whether the connection is alive
const PATIENCE_MS = 8_000;
const LONGEST_PAUSE_MS = 5_000;

/** Follows a table over its socket, through any number of drops, until the result is called. */
export function follow(id: string, token: string | null, listener: Listener): () => void {
  return followPath(`/api/tables/${encodeURIComponent(id)}/live`, token, listener);
}

/** Like `follow`, for any socket that speaks as a table's does. */
export function followPath<State>(
  path: string,
  token: string | null,
  listener: Listener<State>,
): () => void {
  const socket = new ReconnectingWebSocket(location.origin.replace("http", "ws") + path, null, {
    // Spread out, so that a restarted server is not met by every table at once.
    minReconnectionDelay: 200 + 200 * Math.random(),
    reconnectionDelayGrowFactor: 2,
    maxReconnectionDelay: LONGEST_PAUSE_MS * (0.5 + Math.random() / 2),
    connectionTimeout: PATIENCE_MS,
  });
  const lifetime = new AbortController();
  let first = true;
  let timer = 0;

  function after(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(action, ms);
  }

  /** The server answers every message with the state, so silence means a dead connection. */
  function ask(message: object) {
    socket.send(JSON.stringify(message));
    after(PATIENCE_MS, () => socket.reconnect());
  }

  /** A phone that wakes, or changes network, may hold a socket that only looks open. */
  function probe() {
    if (socket.readyState === socket.OPEN) ask({});
  }

  function stop() {
    lifetime.abort();
    clearTimeout(timer);
    socket.onclose = null;
    socket.close();
  }

  socket.onopen = () => {
    first = true;
    ask({ token });
  };
  socket.onmessage = ({ data }) => {
    after(QUIET_MS, probe);
    listener.onState(JSON.parse(data), first);
    first = false;
  };
  socket.onclose = ({ code, reason }) => {
    clearTimeout(timer);
    // A close with code 1000 is the library's own, and its reason is not for people.
    if (code !== GONE) return listener.onDrop(code === 1000 ? "" : reason);
    stop();
    listener.onGone(reason);
  };
  const { signal } = lifetime;
  addEventListener("online", probe, { signal });
  addEventListener("offline", probe, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || probe(), { signal });
  return stop;
}
