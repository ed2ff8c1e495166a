import { expect, type Page } from "@playwright/test";
import { moved, opened, shownNumber } from "./tables";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const openTab = (page: Page, name: string) =>
  page.getByRole("tab", { name: new RegExp(`^${name}\\s*\\d*$`) }).click();

/** Presses one of the buttons in the Table tab. */
export async function fromTableTab(page: Page, name: string) {
  await openTab(page, "Table");
  await button(page, name).click();
}

export const closeDialog = (page: Page) => page.keyboard.press("Escape");

/** Types a move into the list of legal moves. */
export async function typeMove(page: Page, move: string) {
  const curtain = button(page, /alone: show my cards/);
  if (await curtain.isVisible()) await curtain.press("Enter");
  await button(page, /^Moves/).press("Enter");
  await page.keyboard.insertText(move);
  await page.keyboard.press("Enter");
}

/** Plays a move by typing it, in spite of any warning. */
export function playTyped(page: Page, move: string) {
  return moved(page, async () => {
    await typeMove(page, move);
    if (await button(page, "Go ahead").isVisible()) await button(page, "Go ahead").click();
  });
}

/** The link that a field shows, once the page has worked it out. */
export async function linkIn(page: Page, label: string): Promise<string> {
  const field = page.getByRole("textbox", { name: label });
  await expect(field).toHaveValue(/^http/);
  return field.inputValue();
}

export async function visit(page: Page, link: string): Promise<Page> {
  await page.goto(link);
  await opened(page);
  return page;
}

/** Follows an invitation, and takes a seat: one that bears this name, or else an empty one. */
export async function join(page: Page, invitation: string, name: string): Promise<Page> {
  await page.goto(invitation);
  const dialog = page.getByRole("dialog", { name: /^Join/ });
  const named = button(page, `I am ${name}`);
  await dialog.waitFor();
  if (await named.isVisible()) {
    await named.click();
  } else {
    await page.getByLabel("Your name").fill(name);
    await button(page, "Take a seat").click();
  }
  await expect(dialog).toBeHidden();
  return page;
}

/** Opens every seat but the first of a table at one screen, and gives the invitation. */
export async function goOnline(page: Page): Promise<string> {
  await fromTableTab(page, "Go on online");
  await button(page, "Open the other seats").click();
  const invitation = await linkIn(page, "Invitation");
  await closeDialog(page);
  return invitation;
}

/** Waits until all these pages show the game as the first of them does. */
export async function inStep(first: Page, ...others: Page[]) {
  const number = await shownNumber(first);
  for (const page of others) await page.locator(`[data-number="${number}"]`).waitFor();
}

/** The page, among those that are in step, that may move. */
export async function whoMoves(pages: Page[]): Promise<Page> {
  for (const page of pages) if (await page.locator("[data-may-move=true]").count()) return page;
  throw new Error("Nobody may move.");
}
