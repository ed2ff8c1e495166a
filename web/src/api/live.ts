import type { TableState } from "./types";

export interface Listener<State = TableState> {
  /** `first` on a new line, whose state is the truth even if it looks older than the last. */
  onState: (state: State, first: boolean) => void;
  /** The line is down, and will be tried again. The reason is the server's, if it gave one. */
  onDrop: (reason: string) => void;
  /** The table does not exist, or no longer does. */
  onGone: (reason: string) => void;
}

const GONE = 4404;
const QUIET_MS = 25_000; // after so long with no word, ask whether the line is alive
const PATIENCE_MS = 8_000;
const LONGEST_PAUSE_MS = 8_000;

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
  let socket: WebSocket | null = null;
  let timer = 0;
  let failures = 0;
  const lifetime = new AbortController();

  function after(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(action, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    const old = socket;
    old.onmessage = old.onclose = null;
    // Closing a socket that is still opening is an error in the console.
    if (old.readyState === old.CONNECTING) old.onopen = () => old.close();
    else old.close();
    socket = null;
  }

  function stop() {
    hangUp();
    lifetime.abort();
  }

  function drop(reason = "") {
    hangUp();
    listener.onDrop(reason);
    // Spread out, so that a restarted server is not met by every table at once.
    after(Math.min(LONGEST_PAUSE_MS, 400 * 2 ** failures++) * (0.5 + Math.random() / 2), connect);
  }

  function connect() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const line = new WebSocket(`${scheme}://${location.host}${path}`);
    let first = true;
    socket = line;
    after(PATIENCE_MS, drop);
    line.onopen = () => line.send(JSON.stringify({ token }));
    line.onmessage = ({ data }) => {
      failures = 0;
      after(QUIET_MS, probe);
      listener.onState(JSON.parse(data), first);
      first = false;
    };
    line.onclose = ({ code, reason }) => {
      if (code !== GONE) return drop(reason);
      stop();
      listener.onGone(reason);
    };
  }

  /** A phone that wakes, or changes network, may hold a socket that only looks open. */
  function probe() {
    if (!socket) return connect();
    if (socket.readyState !== socket.OPEN) return;
    socket.send("{}");
    after(PATIENCE_MS, drop);
  }

  const { signal } = lifetime;
  addEventListener("online", probe, { signal });
  addEventListener("offline", probe, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || probe(), { signal });
  connect();
  return stop;
}
