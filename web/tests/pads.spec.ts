import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectAccessibleInBothThemes,
  expectNoSidewaysScroll as fits,
  PHONE,
  test,
} from "./support";

test.use(PHONE);

const holder = (page: Page, of: string, name: string) =>
  page.getByRole("group", { name: of, exact: true }).getByRole("button", { name });
const row = (page: Page, name: string) =>
  page.getByRole("row", { name: new RegExp(`^${name}`) }).getByRole("cell");

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).tap();
}

async function open(page: Page, game: string, names: string[], choice?: string) {
  await page.goto(`/pads/${game}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  for (const [seat, name] of names.entries()) {
    await page.getByLabel(`Player ${seat + 1}`).fill(name);
  }
  if (choice) await page.getByText(choice).tap();
  await fits(page);
  await tap(page, "Open the pad");
  await expect(button(page, "Undo")).toBeDisabled();
}

async function accessible(page: Page) {
  await fits(page);
  await expectAccessibleInBothThemes(page);
}

test("a Tokaido table that enters its cards is asked nothing at Edo", async ({ page }) => {
  await open(page, "tokaido", ["Aki", "=Ben", "Cho"]);
  await page.getByLabel("Traveller").selectOption("mitsukuni");
  for (const _ of [1, 2, 3]) await page.getByRole("img", { name: /^Paddy:/ }).tap();
  await tap(page, "3 points", "Give 2");
  await expect(page.getByTestId("total")).toHaveText(["16", "0", "0"]);
  await accessible(page);
  await tap(page, /^=Ben \d/, "Art", "Clothing", "Fugu", /^Fugu/);
  await expect(page.getByRole("alert")).toContainText("the game has 1");
  await fits(page);
  await tap(
    page,
    "Dismiss",
    "Soba",
    "Put back",
    /^Soba/,
    "Give 3",
    "Put back",
    /^Give 3/,
    "Arrive at Edo",
  );
  await expect(page.getByRole("heading", { name: "Aki wins" })).toBeVisible();
  await expect(row(page, "Total")).toHaveText(["30", "16", "0"]);
  await fits(page);

  const download = page.waitForEvent("download");
  await tap(page, "Export as CSV");
  const chunks = await (await (await download).createReadStream()).toArray();
  expect(chunks.join("")).toContain(`"'=Ben",0,0,0,6,4,`);

  await tap(page, "Rematch");
  await expect(page.getByRole("listitem").first()).toHaveAccessibleName("=Ben");
  await page.goto("/pads");
  const plays = page.getByRole("region", { name: "Your plays" }).getByRole("listitem");
  await expect(plays).toHaveCount(2);
  await plays.filter({ hasText: "finished" }).getByRole("button").tap();
  await page.getByLabel("Its name").fill("Friday");
  await tap(page, "Save");
  await expect(plays.filter({ hasText: "Friday" })).toContainText("Aki 30 · =Ben 16");
  await fits(page);
  await tap(page, "Name, hide or delete Tokaido", "Delete", "Delete for good");
  await expect(plays).toHaveCount(1);
  await tap(page, "Name, hide or delete Friday", "Hide from my list");
  await expect(plays).toHaveCount(0);
});

test("two phones count each entry once, through a lost connection", async ({
  page,
  visitor,
  errors,
}) => {
  errors.allow(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket/);
  await open(page, "tokaido", ["Aki", "Ben"]);
  await tap(page, "Share");
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await tap(page, "Close");
  const other = await visitor({ ...PHONE, colorScheme: "dark" });
  await other.goto(page.url());
  await tap(other, "Ben: plus 3");
  await expect(page.getByTestId("total")).toHaveText(["0", "3"]);

  await other.context().setOffline(true);
  await tap(other, "Aki: plus 3", "Aki: plus 3", "Aki: plus 1", "Undo", "Ben: minus 1");
  await tap(page, "Aki: plus 1");
  await expect(other.getByTestId("total").last()).toHaveText("2");
  await expect(other.getByRole("status")).toContainText("5 entries wait");
  await fits(other);
  await expect(page.getByTestId("total")).toHaveText(["1", "3"]);

  // The queue arrives but its answer is lost, so it is sent again.
  await other.route("**/touches", async (route) => {
    const url = route.request().url().replace(new URL(page.url()).hostname, "127.0.0.1");
    await page.request.post(url, { data: route.request().postDataJSON() });
    await route.abort();
  });
  await other.context().setOffline(false);
  await expect(page.getByTestId("total")).toHaveText(["7", "2"]);
  await other.unrouteAll({ behavior: "wait" });
  await other.reload();
  await tap(other, "Ben: plus 1");
  for (const phone of [page, other])
    await expect(phone.getByTestId("total")).toHaveText(["7", "3"]);

  await tap(page, "Arrive at Edo", "Ben's gifts: one more", "Neutral's gifts: one more");
  await tap(page, "Neutral's gifts: one more");
  await holder(page, "Gourmet", "Aki").tap();
  await holder(page, "Sea", "Ben").tap();
  await fits(page);
  await tap(page, "Final scores");
  await expect(other.getByRole("heading", { name: "Aki and Ben share the win" })).toBeVisible();
  await expect(row(other, "Total")).toHaveText(["10", "10"]);
  await fits(other);
});

test("an achievement goes by when it was entered, whichever phone is back first", async ({
  page,
  visitor,
  errors,
}) => {
  errors.allow(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  await open(page, "tokaido", ["Aki", "Ben", "Cho"]);
  const other = await visitor(PHONE);
  await other.clock.setSystemTime(Date.now() + 3_600_000); // its clock is an hour fast
  await other.goto(page.url());
  await tap(other, /^Ben \d/, "Cho: plus 3", "Give 2", "Cho: plus 1");
  await expect(page.getByTestId("total")).toHaveText(["0", "2", "4"]);

  await other.context().setOffline(true);
  await tap(other, "Undo");
  await expect(other.getByTestId("total")).toHaveText(["0", "2", "3"]);
  await expect(other.getByText("Taken back: Cho: +1.")).toBeVisible();
  for (const phone of [other, page]) {
    for (const _ of [1, 2, 3]) await phone.getByRole("img", { name: /^Paddy:/ }).tap();
  }
  await tap(page, "Log and more", /^Take back: Ben gives 2/, "Close");
  await tap(page, "Arrive at Edo", "Final scores");
  await expect(page.getByRole("heading", { name: "Aki wins" })).toBeVisible();

  await other.context().setOffline(false);
  await expect(page.getByRole("alert")).toContainText("Ben now wins. It had gone to Aki.");
  await expect(row(page, "Total")).toHaveText(["9", "6", "3"]);
  await accessible(page);
  await holder(page, "Who finished the paddy first?", "Aki").tap();
  await expect(other.getByRole("heading", { name: "Aki wins" })).toBeVisible();
});

test("where the page is secure, a pad opens with no server in reach", async ({
  visitor,
  server,
  errors,
}) => {
  errors.allow(/ERR_CONNECTION|WebSocket/);
  const page = await visitor({ ...PHONE, baseURL: `http://127.0.0.1:${server.port}` });
  await page.goto("/pads/tokaido");
  for (const [seat, name] of ["Aki", "Ben"].entries()) {
    await page.getByLabel(`Player ${seat + 1}`).fill(name);
  }
  await tap(page, "Open the pad", "Ben: plus 3");
  await page.waitForFunction(() =>
    localStorage.getItem("kaido.last-pad.state2")?.includes("[0,3]"),
  );
  await page.evaluate(async () => {
    const keeping = () => navigator.serviceWorker.getRegistration();
    while (!(await keeping())?.active) await new Promise(requestAnimationFrame);
  });

  await server.kill();
  try {
    await page.reload();
    await tap(page, "Aki: plus 1");
    await expect(page.getByTestId("total")).toHaveText(["1", "3"]);
    await expect(page.getByRole("status")).toContainText("1 entry waits");
  } finally {
    await server.start();
  }
  await expect(page.getByRole("status")).toBeHidden();
  await expect(page.getByTestId("total")).toHaveText(["1", "3"]);
});

test("Yokohama is set up, and scored category by category", async ({ page }) => {
  await open(page, "yokohama", ["Aki", "Ben"]);
  await tap(page, /Draw a random set-up/, "Draw a town");
  await expect(page.getByRole("img", { name: /^Church/ })).toBeVisible();
  await fits(page);
  await tap(page, "Next: Track");
  await page.getByLabel("Aki: points").fill("82");
  await page.getByLabel("Ben: points").fill("79");
  await page.getByText("Yes, it scores").tap();
  await fits(page);
  await tap(page, "Next: Church");
  await holder(page, "Church space 4", "Aki").tap();
  await holder(page, "Church space 6", "Aki").tap();
  await accessible(page);
  await tap(page, "Next: Customs");
  await holder(page, "Customs space 1", "Ben").tap();
  await tap(page, "Next: Technology");
  await tap(page, "Ben: a technology of production 5", "Ben: a technology of production 3");
  await fits(page);
  await tap(page, "Next: Countries", "Aki: Great Britain: one more", "Aki: France: one more");
  await fits(page);
  await tap(page, "Next: Left over");
  await page.getByLabel("Aki: Yen", { exact: true }).fill("5");
  await tap(page, "Final scores");
  await expect(page.getByRole("heading", { name: "Ben wins" })).toBeVisible();
  await expect(row(page, "Total")).toHaveText(["93", "92"]);
  await accessible(page);
});

test("the banker keeps a corporation's money, and lets the table override it", async ({
  page,
  errors,
}) => {
  errors.allow(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  await open(page, "18tokaido", ["Aki", "Ben", "Cho"]);
  const prompt = page.getByTestId("prompt");
  /** The banker takes one entry at a time. */
  const enter = async (...names: (string | RegExp)[]) => {
    for (const name of names) {
      await tap(page, name);
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    }
  };
  await fits(page);
  await enter("Draw for us");
  await expect(button(page, "Undo")).toBeEnabled();
  await fits(page);
  await page.context().setOffline(true);
  await tap(page, /^Start YSL at ¥70/);
  await expect(async () => {
    await tap(page, "Pass");
    await expect(page.getByRole("alert")).toContainText("That was not entered", { timeout: 200 });
  }).toPass();
  await page.context().setOffline(false);
  for (const _ of [1, 2, 3, 4]) await enter(/^Buy YSL from the IPO/);
  await fits(page);
  while (!(await prompt.innerText()).includes("for YSL")) await enter("Pass");
  await fits(page);
  await enter("Mountain: ¥40", "No station", "It has a route");
  await fits(page);
  await enter(/From the bank/, "Done with trains");
  while (!(await prompt.innerText()).includes("for YSL")) await enter("Pass");
  await enter("Free, or no tile", "Station for ¥40");
  await page.getByLabel("Earned").fill("12.5");
  await enter("Enter");
  await expect(page.getByRole("alert")).toContainText("12.5 is not a whole number");
  await page.getByLabel("Earned").fill("60");
  await fits(page);
  await enter("Enter");
  await fits(page);
  await enter(/^Pay out ¥60/);
  await expect(page.getByRole("region", { name: "Bank" })).toContainText("Treasury ¥540");

  await page.getByRole("tab", { name: "Override" }).tap();
  await page.getByLabel("Cash", { exact: true }).fill("1000");
  await enter("Set cash");
  await expect(page.getByRole("tabpanel")).toContainText(/Aki, cash, from \d+ to 1,000/);
  await accessible(page);
  await tap(page, "End the game here", "End it");
  await expect(page.getByRole("heading", { name: "Aki wins" })).toBeVisible();
  await expect(row(page, "Cash").first()).toHaveText("1,000");
});

test("an 18Tokaido game is summed from prices, shares and cash", async ({ page }) => {
  await open(page, "18tokaido", ["Aki", "Ben", "Cho", "Dai"], "Only the final sum");
  await page.getByLabel("The price of YSL").selectOption("200");
  await fits(page);
  await tap(page, "Next: Shares");
  const shares = page.getByLabel("Ben: shares of YSL", { exact: true });
  await shares.fill("60");
  await tap(page, "Cho: shares of YSL: one more");
  await fits(page);
  await tap(page, "Next: Cash");
  await tap(page, "Final scores");
  await expect(page.getByRole("alert").first()).toContainText("First correct or dismiss");
  await page.getByRole("tab", { name: "Shares" }).tap();
  await expect(shares).toHaveValue("60");
  await shares.fill("60%");
  await tap(page, "Next: Cash");
  for (const typed of ["12.5", "-40"]) {
    await page.getByLabel("Aki: cash").fill(typed);
    await tap(page, "Final scores");
    await expect(page.getByRole("alert").last()).toContainText(`${typed} is not a whole number`);
    await expect(page.getByLabel("Aki: cash")).toHaveValue(typed);
  }
  await page.getByLabel("Aki: cash").fill("1,100");
  await fits(page);
  await tap(page, "Final scores");
  await expect(row(page, "Total")).toHaveText(["1,200", "1,100", "200", "0"]);
  await fits(page);
});

test("1830's banker runs the auction in dollars, and books a private's powers", async ({
  page,
}) => {
  await open(page, "1830", ["Aki", "Ben", "Cho"]);
  const address = `/api/pads/${page.url().split("/").pop()}/touches`;
  const send = (...touches: object[]) =>
    page.evaluate(
      ([url, body]) =>
        fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body }),
      [address, JSON.stringify({ touches })] as const,
    );
  const moves = (...items: string[]) =>
    items.map((item, n) => ({ id: `${items[0]?.slice(0, 3)}${n}`, kind: "move", item }));
  await tap(page, /^Buy.*\$20/);
  await expect(button(page, "Undo")).toBeEnabled();
  await fits(page);
  await send(
    ...moves(...["CS 40", "DH 70", "MH 110", "CA 160", "BO 220"].map((p) => `private ${p}`)),
  );
  await tap(page, /^Start B&O at \$100/);
  await expect(page.getByTestId("prompt")).toContainText("Aki");
  await send(
    ...moves("par PRR 100"),
    { id: "shares", kind: "set", seat: 0, item: "shares PRR", amount: 5 },
    ...moves("pass", "pass", "pass"),
    { id: "owner", kind: "set", item: "owner DH", amount: 4 },
  );
  await tap(page, "DH’s tile: $120, and its free station");
  await expect(page.getByRole("region", { name: "Bank" })).toContainText("Treasury $880");
  await tap(page, "No route", /^Aki: exchange MH for NYC/, "Go ahead");
  await expect(button(page, /exchange MH/)).toHaveCount(0);
  await fits(page);
});

test("Crossroads' cards are entered, and a calligraphy asks for what it counts", async ({
  page,
}) => {
  await page.goto("/pads/tokaido");
  for (const [seat, name] of ["Aki", "Ben", "Cho"].entries()) {
    await page.getByLabel(`Player ${seat + 1}`).fill(name);
  }
  await page.getByText("Variants").tap();
  await page.getByText("Crossroads", { exact: true }).tap();
  await tap(page, "Open the pad", "Cherry tree", "Bathhouse", "Murasame", "Foresight");
  await expect(page.getByTestId("total")).toHaveText(["14", "0", "0"]);
  await fits(page);
  await tap(page, "Arrive at Edo");
  await page.getByLabel("Aki's coins left", { exact: true }).fill("3");
  await tap(page, "Final scores");
  await expect(row(page, "Calligraphy").first()).toHaveText("6");
});
