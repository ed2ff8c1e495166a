import type { Page } from "@playwright/test";
import {
  button,
  closeDialog,
  connectionOf,
  expect,
  fromTableTab,
  goOnline,
  importRecord,
  join,
  linkIn,
  openTab,
  playTyped,
  prompt,
  result,
  startTable,
  test,
  visit,
} from "./support";

const OPENING = {
  format: "kaido/1",
  game: "18tokaido",
  players: ["Aki", "Ben"],
  moves: ["draw NRC"],
};

const TABLES = /^(Waiting for you|Your tables)$/;

async function expectTables(page: Page, count: number) {
  await page.goto("/");
  const tables = page.getByRole("region", { name: TABLES });
  await expect(tables.getByRole("listitem")).toHaveCount(count);
}

/** A table made without the dialog, by the player of this browser if it has one. */
function makeTable(page: Page, ...seats: object[]): Promise<{ id: string; token: string }> {
  return page.evaluate(async (seats) => {
    const own = JSON.parse(localStorage.getItem("kaido.token") ?? '""');
    const headers = { Authorization: `Bearer ${own}`, "Content-Type": "application/json" };
    const body = JSON.stringify({ game: "tokaido", seats });
    return (await fetch("/api/tables", { method: "POST", headers, body })).json();
  }, seats);
}

test("a hand-over's link costs its maker no seat, and a cookie outlasts cleared storage", async ({
  page,
}) => {
  await startTable(page, "Tokaido", { seats: ["Aki", { bot: "random" }] });
  await fromTableTab(page, "Hand over: Matsu Bot");
  await button(page, "Hand it over").click();
  const link = await linkIn(page, "The seat's new link");
  await closeDialog(page);
  await page.goto(link);
  await button(page, "Keep only my seat").click();
  await expect(page).not.toHaveURL(/token/);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await openTab(page, "Table");
  await expect(button(page, /^Resign/)).toHaveAccessibleName("Resign: Aki");
});

test("a device that has played becomes the same player by the private link", async ({
  page,
  visitor,
}) => {
  const phone = await visitor();
  for (const one of [page, phone]) await startTable(one, "Tokaido", { seats: ["Aki", null] });
  await button(page, "Links").click();
  await page.getByRole("radio", { name: "My other device" }).check();
  await phone.goto(await linkIn(page, "Private link"));
  await button(phone, "Yes, it is mine").click();
  await expect(phone.getByRole("dialog")).toBeHidden();
  await makeTable(phone, { name: "Aki" }, {});
  for (const one of [page, phone]) await expectTables(one, 3);
});

test("the tokens that release 0.1 kept for links still bring their seats", async ({ page }) => {
  await page.goto("/");
  const { id, token } = await makeTable(page, { name: "Aki" }, {});
  await page.evaluate((kept) => localStorage.setItem("kaido.tokens", kept), `{"${id}":"${token}"}`);
  await expectTables(page, 1);
  await visit(page, `/table/${id}`);
  await expect(button(page, "Leave: Aki")).toBeVisible();
});

test("a seat is given back; a resigner loses, chats, and is asked to the rematch", async ({
  page,
  visitor,
}) => {
  await importRecord(page, OPENING);
  const invitation = await goOnline(page);
  const ben = await join(await visitor(), invitation, "Ben");
  await fromTableTab(ben, "Leave: Ben");
  await button(ben, "Leave").click();
  await expect(prompt(page)).toHaveText("Waiting for Ben to join");
  await join(ben, invitation, "Ben");

  await playTyped(page, "pass");
  await fromTableTab(ben, "Resign: Ben");
  await button(ben, "Resign").click();
  await expect(result(ben)).toContainText("Ben resigned, and ranks behind those who stayed.");
  await expect(prompt(ben)).toHaveText(/^Aki wins/);
  await closeDialog(ben);
  await openTab(ben, "Chat");
  await ben.getByLabel("Message").fill("Well played");
  await button(ben, "Send").click();
  await expect(ben.getByRole("log")).toContainText("Well played");

  await button(page, "Rematch").click();
  await expect(page.getByText("Ben has yet to come.")).toBeVisible();
  await button(ben, "Join the rematch").click();
  await expect(page.getByText("Ben has yet to come.")).toBeHidden();
});

test("the chat loses nothing to the game's start, a slow send or a lost connection", async ({
  page,
  visitor,
}) => {
  const connection = await connectionOf(page);
  await startTable(page, "Tokaido", { seats: ["Aki", null] });
  const field = page.getByLabel("Message");
  await field.fill("Good luck");
  const ben = await join(await visitor(), await linkIn(page, "Invitation"), "Ben");
  await openTab(page, "Chat");
  await expect(field).toHaveValue("Good luck");

  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/messages$/, (route) => held.then(() => route.continue()));
  await field.press("Enter");
  await field.pressSequentially("and have");
  release();
  await expect(page.getByRole("log")).toContainText("Good luck");
  await expect(field).toHaveValue("and have");

  await connection.cut();
  await ben.evaluate(async () => {
    const token = JSON.parse(localStorage.getItem("kaido.token") ?? "");
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    for (let line = 0; line < 30; line++) {
      const body = JSON.stringify({ text: `Line ${line}` });
      const address = `/api/tables/${location.pathname.split("/")[2]}/messages`;
      await fetch(address, { method: "POST", headers, body });
    }
  });
  await connection.restore();
  await expect(page.getByRole("log").getByText(/Line \d+/)).toHaveCount(30);
});

test("several files are imported at once, and a bad one holds up none", async ({
  page,
  errors,
}) => {
  errors.allow(/status of 422/);
  const file = (name: string, data: object) => ({
    name,
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(data)),
  });
  await page.goto("/");
  const files = [file("one.json", OPENING), file("bad.json", {}), file("two.json", OPENING)];
  await page.locator("input[type=file]").setInputFiles(files);
  await expect(page.getByText("2 of 3 imported.")).toBeVisible();
  await closeDialog(page);
  await expect(page.getByRole("region", { name: TABLES }).getByRole("listitem")).toHaveCount(2);
});
