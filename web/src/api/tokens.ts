import { answer, bearer, client, queries, refusalOf } from "./client";
import { kept } from "./storage";

const stored = kept<string | null>("token", null);

/** Release 0.1 kept the token of each link that was opened, by table. */
const linked = kept<Record<string, string>>("tokens", {});

const PATIENCE_MS = 3000;

/** Has the server keep this token in a cookie; or, given none, asks for the one that it keeps. */
const session = (token: string | null) =>
  answer(client.POST("/api/session", { headers: bearer(token) }));

/** The token that names this browser's player, at every table and pad. */
export const ownToken = {
  get: stored.get,
  set(token: string) {
    if (token === stored.get()) return;
    stored.set(token);
    keepInCookie();
  },
};

/** Makes the other token's player and this browser's one. */
export const mergeWith = (token: string) =>
  answer(client.POST("/api/merges", { headers: bearer(stored.get()), body: { token } }));

/** Adds what a link's token holds to this browser's seats. See `OpenedLink` for the outcomes. */
export async function openLink(id: string, token: string, share: boolean) {
  const call = { params: { path: { id } }, headers: bearer(stored.get()), body: { token, share } };
  const opened = await answer(client.POST("/api/tables/{id}/links", call));
  if (opened.outcome !== "void") ownToken.set(opened.token);
  return opened;
}

/** Takes the token from the cookie if the browser has cleared its storage, as Safari does. */
async function recover() {
  if (stored.get()) return;
  const { token } = await queries.fetchQuery({
    queryKey: ["session"],
    queryFn: () => session(null),
  });
  // After an outage, a new player may have been made before this answer came.
  if (token && stored.get()) await mergeWith(token);
  else if (token) stored.set(token);
}

const recovered = recover().catch(() => {});

/** Each visit renews the cookie. It is never written before it has been read. */
function keepInCookie() {
  recovered.then(() => (stored.get() ? session(stored.get()) : null)).catch(() => {});
}

async function adoptLinks() {
  for (const [id, token] of Object.entries(linked.get())) {
    await openLink(id, token, true).catch((error) => {
      if (refusalOf(error).status !== 404) throw error;
    });
  }
  linked.set(null);
}

/** Settles who this browser is, or gives up waiting so that the page can tell of an outage. */
export function identify(): Promise<unknown> {
  if (navigator.onLine) keepInCookie();
  const known = recovered.then(adoptLinks).catch(() => {});
  return Promise.race([known, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
