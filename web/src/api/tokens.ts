import { kept } from "./storage";

/** The token with which this browser makes and joins tables. */
export const ownToken = kept<string | null>("token", null);

/** The token that holds a seat, by table. A link may bring one that is not the browser's own. */
const byTable = kept<Record<string, string>>("tokens", {});

export function tokenFor(table: string): string | null {
  const tokens = byTable.get();
  return (Object.hasOwn(tokens, table) ? tokens[table] : null) ?? ownToken.get();
}

export function allTokens(): string[] {
  const own = ownToken.get();
  return [...new Set([...(own ? [own] : []), ...Object.values(byTable.get())])];
}

export function keepToken(table: string, token: string) {
  if (tokenFor(table) !== token) byTable.set({ ...byTable.get(), [table]: token });
}

/** Keeps the token that the server gave for a new seat. It differs only if the old one is void. */
export function keepOwnToken(table: string, token: string) {
  ownToken.set(token);
  keepToken(table, token);
}
