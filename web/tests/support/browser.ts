import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A made-up name for the test server, so that pages get only what plain http allows. */
export const HOST = "kaido.test";

// The headless shell draws no window of its own, and so needs much less CPU.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
];
const PACKAGED = [
  "/usr/bin/chromium",
  "/usr/lib/chromium/chromium",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** A Chromium on the PATH, or else the system's; undefined leaves Playwright to use its own. */
export function chromiumPath(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...PACKAGED].find((path) => existsSync(path));
}
