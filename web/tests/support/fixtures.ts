import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { HOST } from "./browser";
import { missingInSafari, remove } from "./safari";
import { Server } from "./server";

interface Fixtures {
  /** How long after the last each click or tap seems to come, in milliseconds. */
  pace: number;
  /** What the browsers have logged as errors. A test that provokes one calls `allow`. */
  errors: { watch: (context: BrowserContext) => void; allow: (pattern: RegExp) => void };
  /** Opens another person's browser, which shares nothing with the first. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
}

/** So that what counts as a double tap does not hang on the speed of the machine. */
function stampClicks(pace: number) {
  let now = 0;
  const stamp = (event: Event) => {
    now += pace;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  addEventListener("click", stamp, { capture: true });
}

let missing: string[][] | undefined;

/** Every test runs without what the oldest Safari lacks, so that none of it comes into use. */
async function prepare(context: BrowserContext, pace: number) {
  missing ??= missingInSafari();
  await context.addInitScript(remove, missing);
  await context.addInitScript(stampClicks, pace);
}

/** Playwright's `test`, with a server of its own. Any console error or CSP violation fails it. */
export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker", timeout: 60_000 },
  ],

  baseURL: ({ server }, use) => use(`http://${HOST}:${server.port}`),

  pace: [1000, { option: true }],

  context: async ({ context, pace }, use) => {
    await prepare(context, pace);
    await use(context);
  },

  errors: [
    async ({ context }, use) => {
      const seen: string[] = [];
      const allowed: RegExp[] = [];
      // Chromium reports a violation of the content security policy as a console error.
      const watch = (watched: BrowserContext) => {
        watched.on("console", (line) => line.type() === "error" && seen.push(line.text()));
        watched.on("weberror", (failure) => seen.push(String(failure.error().stack)));
      };
      watch(context);
      await use({ watch, allow: (pattern) => allowed.push(pattern) });
      expect(seen.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],

  visitor: async ({ browser, errors, pace }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      errors.watch(context);
      await prepare(context, pace);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
