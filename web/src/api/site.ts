import { answer, bearer, client, queries } from "./client";
import { ownToken } from "./tokens";
import type { Schemas } from "./types";

/** Asks once for what never changes, and again only after a failure. */
const once =
  <Data>(name: string, queryFn: () => Promise<Data>) =>
  () =>
    queries.ensureQueryData({ queryKey: [name], queryFn, gcTime: Infinity, retry: false });

export const catalogue = once("catalogue", () => answer(client.GET("/api/catalogue")));
export const serverFacts = once("server", () => answer(client.GET("/api/server")));

export const qrCode = (text: string) => answer(client.POST("/api/qr", { body: { text } }));

/** Keeps the token for a new table, and gives its id. */
export async function admitted(call: Promise<Schemas["Admission"]>): Promise<string> {
  const { id, token } = await call;
  ownToken.set(token);
  return id;
}

/** Makes a table, and gives its id. */
export function createTable(body: Schemas["NewTable"]): Promise<string> {
  return admitted(answer(client.POST("/api/tables", { body, headers: bearer(ownToken.get()) })));
}

/** Opens a record or an 18xx.games export. The bytes go as they are, whatever their encoding. */
export function importTable(file: Blob, partial = false): Promise<string> {
  const headers = { ...bearer(ownToken.get()), "Content-Type": "application/octet-stream" };
  const call = { params: { query: { partial } }, headers, body: "", bodySerializer: () => file };
  return admitted(answer(client.POST("/api/imports", call)));
}

export async function takeSeat(id: string, body: Schemas["Claim"]): Promise<void> {
  const call = { params: { path: { id } }, headers: bearer(ownToken.get()), body };
  ownToken.set((await answer(client.POST("/api/tables/{id}/seats", call))).token);
}

/** This browser's tables, those that wait for it first. */
export async function myTables(): Promise<Schemas["TableSummary"][]> {
  const call = { params: { query: { hidden: true } }, headers: bearer(ownToken.get()) };
  return ownToken.get() ? answer(client.GET("/api/tables", call)) : [];
}
