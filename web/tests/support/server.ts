import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { HOST } from "./browser";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PYTHON = process.env.KAIDO_PYTHON || "python";

/** A `kaido serve` of the tests' own, on any free port, with a new database. */
export class Server {
  port = 0;
  private readonly folder = mkdtempSync(join(tmpdir(), "kaido-"));
  private process?: ChildProcess;

  async start(botPace = 0) {
    const flags = {
      "--port": this.port,
      "--database": `sqlite:///${join(this.folder, "kaido.db")}`,
      "--allow-host": HOST,
      "--bot-pace": botPace,
      "--notices": "discord",
    };
    const limits = ["handover_seconds_live=1", "review_effort=2"].map((each) => `--limit=${each}`);
    const words = ["serve", "--no-browser", ...Object.entries(flags).flat().map(String)];
    const child = spawn(PYTHON, ["-m", "kaido", ...words, ...limits], {
      cwd: ROOT,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      const port = /127\.0\.0\.1:(\d+)/.exec(line)?.[1];
      if (!port) continue;
      this.port = Number(port);
      return;
    }
    throw new Error("kaido serve ended before it was ready.");
  }

  /** Ends it without warning. `start` brings it back on the same port and database. */
  async kill() {
    const child = this.process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
