import type { Page } from "@playwright/test";
import type { TableState } from "../src/api/types";
import {
  button,
  closeDialog,
  connectionOf,
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  fromTableTab,
  inStep,
  join,
  linkIn,
  moved,
  openTab,
  PHONE,
  playTyped,
  prompt,
  result,
  shownNumber,
  startTable,
  tableState,
  test,
  visit,
  whoMoves,
} from "./support";

/** Everything that the server tells this page about a table, but for the printed components. */
function overheard(page: Page): string[] {
  const heard: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => heard.push(String(payload))),
  );
  page.on("response", async (response) => {
    if (!/\/api\/tables\/(?!.*components)/.test(response.url())) return;
    heard.push(await response.text().catch(() => ""));
  });
  return heard;
}

/** The cards among which the seat to move chooses in secret: travellers, meals or orders. */
const secretCards = ({ legal }: TableState) =>
  legal.flatMap((move) => /^(?:traveller|eat|keep) (\w+)$/.exec(move)?.[1] ?? []);

/** Tokaido's travellers stride to the inn. All but Satsuki can pay for any dish on its menu. */
function pick({ legal }: TableState): string {
  const walks = legal.every((move) => /^go \d+$/.test(move));
  return (walks ? legal.at(-1) : legal.find((move) => move !== "traveller satsuki")) ?? "";
}

const GAMES = [
  // `secrets`: how many secret choices to check. Later diners may rightly know the same dishes.
  { title: "Tokaido", moves: 6, secrets: 4, secretToTheEnd: false, tag: "@long" },
  { title: "Yokohama", moves: 6, secrets: 3, secretToTheEnd: true },
  { title: "18Tokaido", moves: 3, secrets: 0, secretToTheEnd: false, tag: "@long" },
];

for (const { title, moves, secrets, secretToTheEnd, tag } of GAMES) {
  test(`three people play ${title} online, watched by a fourth`, { tag }, async ({
    page,
    visitor,
    server,
    errors,
  }) => {
    test.slow();
    const [ben, cho, spectator] = [await visitor(), await visitor(PHONE), await visitor()];
    const players = [page, ben, cho];
    const everyone = [...players, spectator];
    const heard = new Map(everyone.map((one) => [one, overheard(one)]));
    const told = (one: Page, card: string) =>
      heard.get(one)?.some((text) => new RegExp(`\\b${card.replace("_", ".")}\\b`, "i").test(text));

    await startTable(page, title, { seats: ["Aki", null, null] });
    const invitation = await linkIn(page, "Invitation");
    await visit(spectator, page.url());
    await join(ben, invitation, "Ben");
    await join(cho, invitation, "Cho");
    for (const one of everyone) await prompt(one).waitFor();
    await expect(button(spectator, /^(Moves|Undo)/)).toHaveCount(0);

    const choices: { owner: Page; cards: string[] }[] = [];
    const expectKept = ({ owner, cards }: (typeof choices)[number]) => {
      for (const card of cards) {
        expect(
          everyone.map((one) => told(one, card)),
          card,
        ).toEqual(everyone.map((one) => one === owner));
      }
    };
    const movers: Page[] = [];
    async function playOne() {
      const mover = await whoMoves(players);
      const state = await tableState(mover);
      await expect(mover).toHaveTitle(/Your turn/);
      const choice = { owner: mover, cards: secretCards(state) };
      if (choice.cards.length && choices.length < secrets) {
        choices.push(choice);
        expectKept(choice);
      }
      await playTyped(mover, pick(state));
      await inStep(mover, ...everyone);
      movers.push(mover);
    }
    for (let count = 0; count < moves; count++) await playOne();
    expect(choices).toHaveLength(secrets);

    await test.step("an undo past a rival's move is refused", async () => {
      const number = await shownNumber(page);
      const refuser = movers.at(-1) ?? page;
      const asker = movers.findLast((mover) => mover !== refuser) ?? page;
      await button(asker, "Undo").click();
      await button(asker, "Ask the others").click();
      await button(refuser, "Refuse").click();
      await expect(asker.getByRole("status").filter({ hasText: "refuses" })).toBeVisible();
      expect((await tableState(page)).number).toBe(number);
    });

    await test.step("every browser finds its way back to a server that was killed", async () => {
      errors.allow(/WebSocket connection|ERR_CONNECTION/);
      await server.kill();
      for (const one of everyone) await expect(one.getByText("connection is lost")).toBeVisible();
      await server.start();
      for (const one of everyone) await expect(one.getByText("connection is lost")).toBeHidden();
      await playOne();
    });

    if (secretToTheEnd) choices.forEach(expectKept);
    await fromTableTab(page, "End the game");
    await button(page, "Ask the others").click();
    for (const one of [ben, cho]) await button(one, "Agree").click();
    for (const one of everyone) await expect(result(one)).toContainText("ended early");
  });
}

async function twoOnline(page: Page, ben: Page, timing?: string) {
  await startTable(page, "Tokaido", { seats: ["Aki", null], timing });
  await join(ben, await linkIn(page, "Invitation"), "Ben");
  for (const one of [page, ben]) await prompt(one).waitFor();
}

test("a player whose line drops is shown as away, and catches up", async ({ page, visitor }) => {
  const ben = await visitor();
  const connection = await connectionOf(ben);
  await twoOnline(page, ben, "Live: 15 min, +30 s a turn");
  const bens = page.getByRole("list", { name: "Who is here" }).getByRole("listitem").last();
  await expect(bens.getByRole("img", { name: "here" })).toBeVisible();
  await expect(bens).toContainText("15:00 left");

  await connection.cut();
  await expect(bens.getByRole("img", { name: "away" })).toBeVisible();
  await playTyped(page, pick(await tableState(page)));
  await expect(prompt(ben)).toContainText("Aki");
  await connection.restore();
  await expect(prompt(ben)).toContainText("Ben");
  await expect(ben).toHaveTitle(/Your turn/);
});

test("chat stays text, and outlasts an undo that was agreed", async ({ page, visitor }) => {
  const ben = await visitor();
  await twoOnline(page, ben);
  for (const one of [page, ben]) {
    await one.locator("[data-may-move=true]").waitFor();
    await playTyped(one, pick(await tableState(one)));
  }
  await openTab(ben, "Chat");
  await ben.getByLabel("Message").fill("<i>good luck</i>");
  await button(ben, "Send").click();
  await expect(page.getByRole("tab", { name: /Chat\s*1/ })).toBeVisible();

  await button(page, "Undo").click();
  await button(page, "Ask the others").click();
  await button(ben, "Agree").waitFor();
  await expectAccessible(ben);
  await moved(page, () => button(ben, "Agree").click());
  await expect(prompt(page)).toContainText("Aki");
  await openTab(page, "Chat");
  await expect(page.getByRole("log")).toContainText(/Ben <i>good luck<\/i>.*takes back 2 moves/);
});

test("a private link brings one's seat and tables to another device", async ({ page, visitor }) => {
  await startTable(page, "Yokohama", { seats: ["Aki", null] });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, "Copy").click();
  await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await page.getByLabel("Message").press("ControlOrMeta+v");
  await expect(page.getByLabel("Message")).toHaveValue(await linkIn(page, "Invitation"));

  await startTable(page, "Tokaido", { seats: ["Aki", { bot: "random" }] });
  await fromTableTab(page, "Links");
  await page.getByRole("radio", { name: "My other device" }).check();
  const link = await linkIn(page, "Private link");
  const token = new URLSearchParams(new URL(link).hash.slice(1)).get("token") ?? "";

  const phone = await visitor(PHONE);
  const addresses: string[] = [];
  phone.on("request", (request) =>
    addresses.push(request.url().split("#")[0] + (request.headers().referer ?? "")),
  );
  await visit(phone, link);
  await expect(phone).toHaveTitle(/Your turn/);
  await expect(phone).toHaveURL(page.url());
  await phone.goto("/");
  await expect(
    phone.getByRole("region", { name: /^(Waiting for you|Your tables)$/ }).getByRole("listitem"),
  ).toHaveCount(2);
  expect(addresses.join()).not.toContain(token);
});

async function handOver(page: Page) {
  await fromTableTab(page, "Hand over: Ben");
  await button(page, "Hand it over").click();
}

test("a seat's holder can refuse to have it handed over", async ({ page, visitor }) => {
  const ben = await visitor();
  await twoOnline(page, ben, "Over days, no clock"); // so that Ben has days in which to refuse
  await handOver(page);
  await button(ben, "Keep my seat").click();
  await closeDialog(page);
  await expect(page.getByText("Ben keeps their seat.")).toBeVisible();
});

test("a seat is handed to a new link", async ({ page, visitor }) => {
  const ben = await visitor();
  await twoOnline(page, ben);
  await handOver(page);
  const heir = await visit(await visitor(), await linkIn(page, "The seat's new link"));
  await expect(ben.getByText("Watching")).toBeVisible();
  await closeDialog(page);
  await playTyped(page, pick(await tableState(page)));
  await expect(heir).toHaveTitle(/Your turn/);
  await expect(ben).not.toHaveTitle(/Your turn/);
});

test("plain http has no notifications, but a webhook can be saved", async ({ page, errors }) => {
  errors.allow(/status of 422/);
  // Nobody joins, so no notice is ever sent.
  await startTable(page, "Tokaido", { seats: ["Aki", null] });
  await button(page, "Turn notices").click();
  await expect(page.getByLabel("need TLS")).toBeDisabled();
  const mine = page.getByRole("form", { name: /^To me/ });
  await mine.getByRole("textbox").fill("not a webhook");
  await mine.getByRole("button", { name: "Save" }).click();
  await expect(mine.getByRole("alert")).toContainText("webhook");
  await expectAccessible(page);

  await mine.getByRole("textbox").fill(`12345678/${"made-up".repeat(4)}`);
  await mine.getByRole("button", { name: "Save" }).click();
  await expect(mine.getByLabel("Sent by Discord to")).toHaveValue("12345678/...");
  await mine.getByRole("button", { name: "Stop" }).click();
  await expect(mine.getByRole("button", { name: "Save" })).toBeVisible();
});

test("where the page is secure, a turn brings a notification", async ({ visitor, server }) => {
  const baseURL = `http://127.0.0.1:${server.port}`;
  const [aki, ben] = [await visitor({ baseURL }), await visitor({ baseURL })];
  const shown: string[] = [];
  await ben.exposeFunction("shown", (title: string) => shown.push(title));
  await ben.addInitScript(`
    document.hasFocus = () => false;
    window.Notification = class {
      static requestPermission = async () => "granted";
      constructor(title, { renotify }) { shown(title + (renotify ? ", aloud" : "")); }
    };`);
  await twoOnline(aki, ben);
  await fromTableTab(ben, "Turn notices");
  await ben.getByLabel("Notify me in this browser").click();
  await expect(ben.getByLabel("Notify me in this browser")).toBeChecked();
  await playTyped(aki, pick(await tableState(aki)));
  await expect.poll(() => shown).toEqual(["kaido", "Your turn in Tokaido, aloud"]);
});
