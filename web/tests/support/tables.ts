import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { TableState } from "../../src/api/types";

/** A name sits at this screen, `{ bot }` is a bot of that level, and `null` is an open seat. */
export type SeatWish = string | { bot: string } | null;

interface Wish {
  seats?: SeatWish[];
  /** The options to tick, by their titles. */
  options?: string[];
  /** An entry of "Pace and clock". */
  timing?: string;
}

/** Starts a table from the first page, by the game's title. Given seats keep their order. */
export async function startTable(page: Page, title: string, wish: Wish = {}) {
  const { seats, options = [], timing } = wish;
  await page.goto("/");
  await page.getByRole("button", { name: `Play ${title}`, exact: true }).click();
  if (seats) {
    await page.getByRole("radio", { name: String(seats.length), exact: true }).check();
    await page.getByLabel("Shuffle the seats").uncheck();
  }
  for (const [index, seat] of (seats ?? []).entries()) {
    const who = typeof seat === "string" ? "here" : (seat?.bot ?? "open");
    await page.getByLabel(`Seat ${index + 1}`, { exact: true }).selectOption(who);
    if (typeof seat === "string") await page.getByLabel(`Name in seat ${index + 1}`).fill(seat);
  }
  for (const option of options) await page.getByText(option, { exact: true }).check();
  if (timing) await page.getByLabel("Pace and clock").selectOption(timing);
  await page.getByRole("button", { name: /^Start/ }).click();
  await opened(page);
}

/** Opens a record or an export: a file's path, or the data itself. It spares the first page. */
export async function importRecord(page: Page, record: string | object) {
  const text = typeof record === "string" ? readFileSync(record, "utf8") : JSON.stringify(record);
  if (page.url() === "about:blank") await page.goto("/seal.svg");
  const id = await page.evaluate(async (body) => {
    const own = JSON.parse(localStorage.getItem("kaido.token") ?? "null");
    const headers = {
      "Content-Type": "application/octet-stream",
      ...(own && { Authorization: `Bearer ${own}` }),
    };
    const answer = await fetch("/api/imports", { method: "POST", headers, body });
    if (!answer.ok) throw new Error(await answer.text());
    const { id, token } = await answer.json();
    localStorage.setItem("kaido.token", JSON.stringify(token));
    return id;
  }, text);
  await page.goto(`/table/${id}`);
  await opened(page);
}

const table = (page: Page) => page.locator("[data-number]");

/** Waits until the table shows its board, or its invitation. */
export async function opened(page: Page) {
  await expect(prompt(page).or(page.getByText(/^Waiting for \d/))).toBeVisible({ timeout: 60_000 });
}

/** The line that says whose turn it is and what is asked. */
export const prompt = (page: Page) => page.getByTestId("prompt");

/** The table's `number` as the page shows it. It rises with every move and undo. */
export async function shownNumber(page: Page): Promise<number> {
  return Number(await table(page).getAttribute("data-number"));
}

/** Does something that makes a move, and waits until the page shows that it was made. */
export async function moved(page: Page, action: () => Promise<unknown>) {
  const before = await shownNumber(page);
  await action();
  await page.locator(`[data-number]:not([data-number="${before}"])`).waitFor();
}

/** Waits until this screen may move, and gives true; or until the game is over, and gives false. */
export async function myTurn(page: Page): Promise<boolean> {
  await page.locator("[data-may-move=true], [data-status=over]").waitFor({ timeout: 60_000 });
  return (await table(page).getAttribute("data-status")) !== "over";
}

/** The table's state, as the server tells it to this browser's own token. */
export function tableState(page: Page): Promise<TableState> {
  return page.evaluate(async () => {
    const token = JSON.parse(localStorage.getItem("kaido.token") ?? "null");
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    return (await fetch(`/api/tables/${location.pathname.split("/")[2]}`, { headers })).json();
  });
}

/** The dialog that shows the winner and the scores. It opens by itself at the end. */
export const result = (page: Page) => page.getByRole("dialog", { name: /^The game (is|was)/ });
