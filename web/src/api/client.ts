import { QueryClient } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Schemas } from "./types";

export const client = createClient<paths>();

/** Why a call did nothing, in a player's words. The status is 0 if the server was not reached. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly rule: Schemas["Forbidding"] | null = null,
    /** For a file with an illegal move: how many moves come before it. */
    readonly movesBefore?: number,
  ) {
    super(message);
  }

  /** Whether the server is away or starting, so that asking again may help. */
  get isOutage() {
    return this.status === 0 || this.status > 500;
  }
}

export function refusalOf(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal(String(error), 0);
}

export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      retry: (_, error) => error instanceof Refusal && error.isOutage,
      retryDelay: (failures) => Math.min(500 * 2 ** failures, 4000),
      // A browser that is offline can still reach a server on its own machine.
      networkMode: "always",
      structuralSharing: false,
    },
  },
});
// So that it hears when the tab comes back into sight.
queries.mount();

/** What a call of `client` answered; or else it throws a `Refusal`. */
export async function answer<Data>(
  call: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await call.catch(() => {
    throw new Refusal("The server cannot be reached. Try again in a moment.", 0);
  });
  if (response.ok) return data as Data;
  // A proxy in between answers with a page of its own, and not with a problem.
  const { detail, rule, moves_before } = Object(error) as Partial<Schemas["Problem"]>;
  const text = typeof detail === "string" ? detail : `The server answered ${response.status}.`;
  throw new Refusal(text, response.status, rule, moves_before);
}

export function bearer(token: string | null): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}
