import {
  button,
  expect,
  fromTableTab,
  opened,
  openTab,
  result,
  shownNumber,
  startTable,
  test,
} from "./support";

test("a bot stands in when a clock runs out", async ({ page }) => {
  // The dialog's shortest clock is five minutes.
  await page.route("/api/tables", (route, request) => {
    const clock = { seconds: 1, increment: 1 };
    const wish = request.method() === "POST" && { ...request.postDataJSON(), clock };
    return route.continue(wish ? { postData: wish } : {});
  });
  await startTable(page, "Tokaido", { seats: ["Aki", "Ben"] });
  await expect(page.getByRole("list", { name: "Who is here" })).toContainText(/0:0\d left/);
  await expect(page.getByRole("status").filter({ hasText: "is out of time" })).toBeVisible();
  await expect.poll(() => shownNumber(page)).toBeGreaterThan(1);

  // Or the bots would think on through the later tests.
  await fromTableTab(page, "Name or delete");
  await button(page, "Delete the table").click();
  await button(page, "Delete it").click();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Tokaido");
});

test.describe("in Tokyo", () => {
  test.use({ timezoneId: "Asia/Tokyo" });
  test("slow clocks pause in the creator's night", async ({ page }) => {
    await page.goto("/");
    await button(page, "Play Tokaido").click();
    await page.getByLabel("Pace and clock").selectOption("Days: 2 days, +8 h a turn");
    await page.getByLabel("Pause the clocks overnight").check();
    await button(page, /^Start/).click();
    await opened(page);
    await openTab(page, "Table");
    await expect(page.getByText("Clocks pause from 22:00 to 8:00, Asia/Tokyo time.")).toBeVisible();
  });
});

test("Hurry ends the bots' pauses", async ({ page, server }) => {
  await server.kill();
  await server.start(10); // at which a game would take a quarter of an hour
  await startTable(page, "Tokaido", { seats: [{ bot: "random" }, { bot: "random" }] });
  await button(page, "Hurry the bots").click();
  await expect(result(page)).toBeVisible({ timeout: 60_000 });
  await page.close();
  await server.kill();
  await server.start();
});
