import type { Page } from "@playwright/test";

/** Runs in the page. While it is cut off, every socket closes as soon as it is open. */
function cuttableSockets() {
  let down = false;
  const open = new Set<WebSocket>();
  window.WebSocket = class extends WebSocket {
    override send(message: string) {
      open.add(this);
      if (down) this.close();
      else super.send(message);
    }
  };
  addEventListener("connection", (event) => {
    down = (event as CustomEvent<boolean>).detail;
    if (down) for (const socket of open) socket.close();
  });
}

/** Lets a test cut and restore this page's sockets. Call it before the page is opened. */
export async function connectionOf(page: Page) {
  await page.addInitScript(cuttableSockets);
  const set = (detail: boolean) =>
    page.evaluate((detail) => dispatchEvent(new CustomEvent("connection", { detail })), detail);
  return { cut: () => set(true), restore: () => set(false) };
}
