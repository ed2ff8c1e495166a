import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  button,
  closeDialog,
  cutOff,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  myTurn,
  opened,
  openTab,
  PHONE,
  prompt,
  savedExport,
  savedGame,
  startTable,
  tableState,
  test,
} from "./support";

test("a game against bots starts in two clicks", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play Tokaido").click();
  await button(page, "Start the game").click();
  expect(await myTurn(page)).toBe(true);
  await expect(prompt(page)).toContainText("Guest");
  const { seats } = await tableState(page);
  expect(seats.flatMap((seat) => seat.bot ?? [])).toEqual(["easy", "easy"]);
});

test("the first page loads under 200 kB of compressed script, and a board only when needed", async ({
  page,
}) => {
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  /** The games whose board has come, each known by words that only it has. */
  const boards = async () => {
    const code = (await Promise.all(scripts)).join();
    const words = {
      "18Tokaido": "Who holds what",
      Tokaido: "An offering at the temple",
      Yokohama: "Send an agent",
    };
    return Object.entries(words).flatMap(([title, text]) => (code.includes(text) ? title : []));
  };
  await page.goto("/");
  await expect(page.getByRole("link", { name: /^Learn/ })).toHaveCount(6);
  const size = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(size).toBeGreaterThan(0);
  expect(size).toBeLessThan(200_000);
  expect(await boards()).toEqual([]);

  for (const title of ["18Tokaido", "Tokaido", "Yokohama"]) {
    scripts.length = 0;
    await startTable(page, title, { seats: ["Aki", "Ben"] });
    expect(await boards()).toEqual([title]);
  }
});

test("a table gets the seats, options and clock that were chosen", async ({ page }) => {
  await startTable(page, "Tokaido", {
    seats: ["Aki", { bot: "random" }, "Ben", null],
    options: ["Gastronomy"],
    timing: "Live: 15 min, +30 s a turn",
  });
  expect(await tableState(page)).toMatchObject({
    seats: [{ name: "Aki" }, { bot: "random" }, { name: "Ben" }, { open: true }],
    options: ["gastronomy"],
    clock: { seconds: 900, increment: 30 },
  });
});

test("a set-up that cannot be played says why, and is kept", async ({ page, errors }) => {
  errors.allow(/status of 422/);
  await page.goto("/");
  await button(page, "Play 18Tokaido").click();
  await page.getByText("Snake draft", { exact: true }).check();
  await expect(page.getByLabel("Waterfall auction")).toBeDisabled();
  await page.getByRole("radio", { name: "One screen" }).check();
  await page.getByLabel("Name in seat 1").fill("Aki");
  await page.getByLabel("Name in seat 2").fill("Aki");
  await button(page, "Start the game").click();
  await expect(page.getByRole("alert")).toContainText("Two players are named");
  await expect(page.getByLabel("Name in seat 2")).toHaveValue("Aki");
});

test("one's tables are listed, waiting first, to name, hide and delete", async ({ page }) => {
  await startTable(page, "Tokaido", { seats: ["Aki", "Ben"] });
  await startTable(page, "Yokohama", { seats: ["Aki", null] });
  await page.goto("/");
  const names = page
    .getByRole("region", { name: /^(Waiting for you|Your tables)$/ })
    .getByRole("heading", { level: 3 });
  await expect(names).toHaveText(["Tokaido Your turn", "Yokohama"]);

  await button(page, "Manage Yokohama").click();
  await page.getByLabel("The table's name").fill("<b>Friday</b>");
  await button(page, "Save").click();
  await button(page, "Manage <b>Friday</b>").click();
  await button(page, "Hide from my list").click();
  await expect(names).toHaveText(["Tokaido Your turn"]);

  await button(page, "Manage Tokaido").click();
  await button(page, "Delete the table").click();
  await button(page, "Delete it").click();
  await expect(names).toHaveCount(0);
  await button(page, "Show 1 older or hidden table").click();
  await expect(names).toHaveText(["<b>Friday</b>"]);
});

test("a file with an illegal move is offered up to that move", async ({ page, errors }) => {
  errors.allow(/status of 422/);
  const record = cutOff(savedGame("tokaido", 0), 12);
  await page.goto("/");
  await button(page, "Paste").click();
  const moves = [...record.moves, "go 999", "go 1"];
  await page.getByRole("textbox").fill(JSON.stringify({ ...record, moves }));
  await button(page, "Open the game").click();
  await expect(page.getByRole("alert")).toContainText("Move 13");
  await button(page, "Open it up to there, after 12 moves").click();
  await opened(page);
  expect((await tableState(page)).at).toBe(12);
});

async function openFile(page: Page, data: object) {
  const buffer = Buffer.from(JSON.stringify(data));
  await page.goto("/");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await opened(page);
}

test("a game from 18xx.games, imported again, goes on at the same table", async ({ page }) => {
  const whole = savedExport("18tokaido");
  async function upTo(count: number) {
    await openFile(page, { ...whole, status: "active", actions: whole.actions.slice(0, count) });
    return { address: page.url(), at: (await tableState(page)).at };
  }
  const [first, second] = [await upTo(10), await upTo(30)];
  expect(second.address).toBe(first.address);
  expect(second.at).toBeGreaterThan(first.at ?? 0);
  await openTab(page, "Table");
  await expect(page.getByText(String(whole.id)).first()).toBeVisible();
});

test("a game is imported by file, by paste and by a drop", async ({ page, errors }) => {
  errors.allow(/status of 422/);
  const record = cutOff(savedGame("tokaido", 0), 12);
  const text = JSON.stringify(record);
  await openFile(page, record);
  expect((await tableState(page)).at).toBe(12);

  await page.goto("/");
  await button(page, "Paste").click();
  await page.getByRole("textbox").fill(text.replace("donate 1", "donate 9"));
  await button(page, "Open the game").click();
  await expect(page.getByRole("alert")).toContainText("donate 9");
  await page.getByRole("textbox").fill(text);
  await button(page, "Open the game").click();
  await opened(page);
  expect((await tableState(page)).at).toBe(12);

  await page.goto("/");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "from Notepad.txt"));
      return transfer;
    },
    [...Buffer.from(`\ufeff${text}`, "utf16le")],
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await opened(page);
  expect((await tableState(page)).at).toBe(12);
});

for (const [look, options] of Object.entries({
  "a light desktop": {},
  "a dark phone": { ...PHONE, colorScheme: "dark" as const },
})) {
  test(`the first page is accessible on ${look}`, async ({ visitor }) => {
    const page = await visitor(options);
    await startTable(page, "Tokaido", { seats: ["W".repeat(64), "Ben"] });
    await page.goto("/");
    await button(page, "Play 18Tokaido").click();
    await expectAccessible(page);
    await closeDialog(page);
    await expect(page.getByText("Your turn")).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await expect(page.locator("a[href^='/table/']").first()).toBeInViewport();
  });
}

test("the first page tells of an outage, and recovers from it", async ({ page, errors }) => {
  errors.allow(/ERR_CONNECTION_REFUSED|502/);
  await startTable(page, "Tokaido", { seats: ["Aki", "Ben"] });
  const outage = page.getByRole("alert").filter({ hasText: "cannot be reached" });
  const table = page.getByRole("link", { name: /Aki/ });

  await page.route("**/api/**", (route) => route.abort("connectionrefused"));
  await page.goto("/");
  await expect(outage).toBeVisible();
  await page.unrouteAll();
  await expect(button(page, "Play Tokaido")).toBeVisible();
  await expect(table).toBeVisible();
  await expect(outage).toBeHidden();

  // With the list in sight, and a proxy that answers for the server.
  await page.route("**/api/**", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await expect(outage).toBeVisible();
  await expect(table).toBeVisible();
  await page.unrouteAll();
  await expect(outage).toBeHidden();
});

test("the page installs as an app, which opens with no server in reach", async ({
  visitor,
  server,
  errors,
}) => {
  errors.allow(/ERR_CONNECTION|ERR_FAILED/);
  const page = await visitor({ ...PHONE, baseURL: `http://127.0.0.1:${server.port}` });
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const browser = await page.context().newCDPSession(page);
  const { errors: faults, data } = await browser.send("Page.getAppManifest");
  expect(faults).toEqual([]);
  const manifest = JSON.parse(data ?? "{}");
  expect(manifest).toMatchObject({ name: "kaido", display: "standalone", start_url: "/" });
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  await server.kill();
  try {
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("cannot be reached");
  } finally {
    await server.start();
  }
  await expect(button(page, "Play 1830")).toBeVisible();
});
