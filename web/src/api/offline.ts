import { kept } from "./storage";

/** Lets the page load with no connection. Browsers allow it only over https or on localhost. */
export function keepPageOffline() {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  // Where it is refused, as in a private window, the page still works with a connection.
  navigator.serviceWorker.register("/pad-worker.js").catch(() => {});
}

/** What the server last said of the pad that was last open, for when it cannot be asked. */
export function lastKnown<Value>(part: string, id: string) {
  const store = kept<{ id: string; value: Value } | null>(`last-pad.${part}`, null);
  return {
    get() {
      const held = store.get();
      return held?.id === id ? held.value : undefined;
    },
    set: (value: Value) => store.set({ id, value }),
  };
}
