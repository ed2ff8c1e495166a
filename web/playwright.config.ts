import { defineConfig } from "@playwright/test";
import { chromiumPath, HOST } from "./tests/support/browser";
import { DESKTOP } from "./tests/support/screens";

export default defineConfig({
  testDir: "tests",
  forbidOnly: Boolean(process.env.CI),
  // Each has a server and a browser of its own. Alone, one leaves a core idle while it waits.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    ...DESKTOP,
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromiumPath(),
      args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"],
    },
  },
});
