import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  playTyped,
  startTable,
  test,
} from "./support";

test.use(PHONE);

test("finished games are summed up for whoever the visitor says they are", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /results/i }).click();
  await expect(page.getByText("You have not finished a game")).toBeVisible();
  await startTable(page, "18Tokaido", { seats: ["Aki", "Ben"] });
  await playTyped(page, "stop");
  await page.evaluate(async () => {
    const token = JSON.parse(localStorage.getItem("kaido.token") ?? "");
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    const post = async (path: string, body: object) =>
      (await fetch(`/api/${path}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
    const { id } = await post("tables", {
      game: "18tokaido",
      seats: [{ name: "Aki" }, { name: "Ben" }],
    });
    await post(`tables/${id}/seats/0/resignation`, {});
  });
  await page.goto("/results");
  const total = page.getByRole("article", { name: "18Tokaido" });
  const rival = page.getByRole("table", { name: "Regular rivals" }).getByRole("row").last();
  await expect(total).toContainText("1 win in 2 games");
  await expect(rival.getByRole("cell")).toHaveText(["2", "0", "1", "1"]);
  await page.getByLabel("you are").selectOption("Ben");
  await page.reload();
  await expect(total).toContainText("2 wins in 2 games");
  await expect(rival).toContainText("Aki");
  await expect(page.getByRole("img", { name: /^Your score/ }).locator("circle")).toHaveCount(2);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download CSV").click(),
  ]);
  expect(readFileSync(await file.path(), "utf8").match(/"Ben",1,/g)).toHaveLength(2);
  await page.getByRole("list", { name: "Finished games" }).getByRole("link").first().click();
  await expect(page).toHaveURL(/\/table\//);
});

test("a player is told at the table when their notices stop arriving", async ({ page }) => {
  const failure = "Discord answered with error 404";
  await page.route("**/api/contact", (route) =>
    route.fulfill({ json: { service: "discord", address: "123456/...", failure } }),
  );
  await startTable(page, "18Tokaido", { seats: ["Aki", "Ben"] });
  await expect(page.getByText(`Notices by Discord are not arriving: ${failure}.`)).toBeVisible();
  await button(page, "Turn notices").first().click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(failure);
});
