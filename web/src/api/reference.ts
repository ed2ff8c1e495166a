/** The guides and the dividend reference. */

import { answer, client } from "./client";
import type { operations } from "./schema";

export type DividendQuery = operations["look_up_dividend"]["parameters"]["query"];

export const dividendRules = () => answer(client.GET("/api/dividends"));

export const titlesLike = (like: string, exact = false) =>
  answer(client.GET("/api/dividends/titles", { params: { query: { like, exact } } }));

export const dividendMove = (query: DividendQuery) =>
  answer(client.GET("/api/dividends/move", { params: { query } }));

export const guideTo = (game: string) =>
  answer(client.GET("/api/guides/{game}", { params: { path: { game } } }));

export function checklist(game: string, players: number, option: string[]) {
  const params = { path: { game }, query: { players, option } };
  return answer(client.GET("/api/guides/{game}/setup", { params }));
}

export const walkthrough = (game: string) =>
  answer(client.GET("/api/guides/{game}/walkthrough", { params: { path: { game } } }));
