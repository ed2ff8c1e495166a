import { answer, bearer, client } from "./client";
import { ownToken } from "./tokens";

const asking = (name: string | null) => ({
  headers: bearer(ownToken.get()),
  params: { query: name ? { name } : {} },
});

/** `name` is the visitor's on pads and at one screen; without it, the server takes the likeliest. */
export const myResults = (name: string | null) => answer(client.GET("/api/results", asking(name)));

export const myResultsCsv = (name: string | null) =>
  answer(client.GET("/api/results.csv", { ...asking(name), parseAs: "blob" }));
