import { answer, bearer, client, type Refusal, refusalOf } from "./client";
import { kept } from "./storage";
import { ownToken } from "./tokens";
import type { Schemas } from "./types";

export type PadState = Schemas["PadState"];
export type Touch = Schemas["PadTouch"];

const MOST_SENT = 50;
const PATIENCE_MS = 10_000;
const RETRY_MS = 2_000;

const at = (id: string) => ({ params: { path: { id } }, headers: bearer(ownToken.get()) });

/** Seconds by which the server's clock is ahead, so that all phones date their touches alike. */
const skew = kept("clock-skew", 0);

async function admitted(call: Promise<Schemas["PadAdmission"]>) {
  const asked = Date.now();
  const admission = await call;
  ownToken.set(admission.token);
  const took = Date.now() - asked;
  if (took < PATIENCE_MS) skew.set(admission.now - (asked + took / 2) / 1000);
  return admission;
}

export const createPad = (body: Schemas["NewPad"]) =>
  admitted(answer(client.POST("/api/pads", { body, headers: bearer(ownToken.get()) })));
export const joinPad = (id: string) =>
  admitted(answer(client.POST("/api/pads/{id}/members", at(id))));
export const rematchPad = (id: string) =>
  admitted(answer(client.POST("/api/pads/{id}/rematch", at(id))));
export const myPads = () => answer(client.GET("/api/pads", { headers: bearer(ownToken.get()) }));
export const changePad = (id: string, body: Schemas["PadChange"]) =>
  answer(client.PATCH("/api/pads/{id}", { ...at(id), body }));
export const deletePad = (id: string) => answer(client.DELETE("/api/pads/{id}", at(id)));
export const padComponents = (id: string) =>
  answer(client.GET("/api/pads/{id}/components", at(id)));
export const padFigures = (id: string) => answer(client.GET("/api/pads/{id}/figures", at(id)));
export const csvAddress = (id: string) => `/api/pads/${encodeURIComponent(id)}/csv`;

interface Listener {
  onQueue: (waiting: Touch[]) => void;
  onState: (state: PadState) => void;
  onRefusal: (refusal: Pick<Refusal, "message" | "rule">) => void;
}

/** Touches on their way. The browser keeps each until the server has answered for it. */
export function outbox(id: string, listener: Listener) {
  const queue = kept<Touch[]>(`pad.${id}`, []);
  let sending = false;
  let closed = false;
  let timer = 0;

  function keep(touches: Touch[]) {
    queue.set(touches.length ? touches : null);
    listener.onQueue(touches);
  }

  async function flush() {
    const touches = queue.get().slice(0, MOST_SENT);
    if (sending || touches.length === 0) return;
    clearTimeout(timer);
    sending = true;
    try {
      const request = { ...at(id), body: { touches }, signal: AbortSignal.timeout(PATIENCE_MS) };
      const { state, refused } = await answer(client.POST("/api/pads/{id}/touches", request));
      listener.onState(state);
      for (const { id, detail, rule } of refused) {
        // Those that the pad has kept are in its own list of what was not counted.
        if (!state.recent.includes(id)) listener.onRefusal({ message: detail, rule });
      }
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal.status !== 404 && refusal.status !== 422) {
        if (!closed) timer = window.setTimeout(flush, RETRY_MS);
        return;
      }
      listener.onRefusal(refusal);
    } finally {
      sending = false;
    }
    keep(queue.get().filter((touch) => !touches.some((sent) => sent.id === touch.id)));
    flush();
  }

  listener.onQueue(queue.get());
  return {
    flush,
    /** `seen` is the time of the latest entry on the screen, which this one must follow. */
    send(touch: Omit<Touch, "id" | "at">, seen: number) {
      // Plain http has no `randomUUID`.
      const words = crypto.getRandomValues(new Uint32Array(3));
      const own = Array.from(words, (word) => word.toString(36)).join("-");
      const before = Math.max(seen, queue.get().at(-1)?.at ?? 0);
      const at = Math.max(Date.now() / 1000 + skew.get(), before + 0.001);
      keep([...queue.get(), { ...touch, id: own, at }]);
      flush();
    },
    close() {
      closed = true;
      clearTimeout(timer);
    },
  };
}
