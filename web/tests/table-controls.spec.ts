import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  button,
  closeDialog,
  expect,
  importRecord,
  linkIn,
  moved,
  openTab,
  playTyped,
  result,
  tableState,
  test,
  visit,
} from "./support";
import { ROOT } from "./support/server";

const open = (page: Page, name: string) =>
  importRecord(page, join(ROOT, "tests", "records", "faults", `${name}.json`));

/** Answers Hint with this plan, so that the test depends on no bot. */
async function hint(page: Page, ...plan: string[]) {
  const { number } = await tableState(page);
  const candidates = [{ move: plan[0], plan, value: 0, reason: "It pays." }];
  await page.route(/hints/, (route) => route.fulfill({ json: { number, candidates } }));
  await button(page, "Hint").click();
}

test("Moves, a hint, a plan and the review all wait behind the curtain", async ({ page }) => {
  await open(page, "secret-order");
  const secret = (await tableState(page)).legal.find((move) => move.startsWith("order")) ?? "";
  const moves = page.getByRole("dialog", { name: "All legal moves" });
  await button(page, /^Moves/).click();
  await expect(moves).toContainText("End the turn");
  await expect(moves).not.toContainText(/Complete|order o/);
  await moves.getByRole("button", { name: /^For Mika alone/ }).click();
  await expect(moves).toContainText(secret);
  await closeDialog(page);
  await button(page, "Hide my secrets").click();

  await hint(page, secret);
  await expect(button(page, "For Mika alone: show the hint")).toBeVisible();
  await expect(page.getByText("It pays.")).toBeHidden();
  await page.getByRole("link", { name: "Plan", exact: true }).click();
  await button(page, "For Mika alone: show the plan").click();
  await expect(page.getByText("unseen cards are made up")).toBeVisible();

  await page.goto(`${page.url().split("?")[0]}/review`);
  await expect(button(page, "Show them all")).toBeVisible();
});

test("each second order is in words, and the dummy's place is explained", async ({ page }) => {
  await open(page, "second-order");
  await playTyped(page, (await tableState(page)).legal[0] ?? "");
  await button(page, /^Moves/).click();
  const takes = page.getByRole("dialog").getByRole("button", { name: /take o\d+$/ });
  await expect(takes.first()).toHaveText(/^Take the \w+ order \(/);
  await expect(takes.filter({ hasNotText: /^Take the/ })).toHaveCount(0);

  await open(page, "dummy-takes-a-place");
  await expect(result(page)).toContainText(/Church: .*the dummy is second/);
});

test("a hint follows moves made through Moves, and rings the best run", async ({ page }) => {
  await open(page, "before-a-run");
  await expect(button(page, "Restart my turn")).toHaveCount(0);
  const tile = (await tableState(page)).legal.find((move) => move.startsWith("tile E9")) ?? "";
  await hint(page, tile, "run");
  await expect(page.getByText("It pays.")).toBeVisible();
  await playTyped(page, tile);
  await expect(page.getByRole("region", { name: "Hint" })).toContainText("move 2 of 2");

  await expect(page.locator("button.suggested")).toHaveText(/^Run the best/);
  await button(page, /^Change the route/)
    .first()
    .click();
  await button(page, "Clear").click();
  await expect(page.locator("button.suggested")).toHaveText(/^Best for all/);
});

test("a kept plan lists its moves, and leaves out one made by hand", async ({ page }) => {
  const moves = ["draw NRC", "par YSL 80", "par SRC 70"];
  await importRecord(page, { format: "kaido/1", game: "18tokaido", players: ["A", "B"], moves });
  const steps = [
    { move: "buy YSL ipo", seat: 0, since: 3 },
    { move: "buy SRC ipo", seat: 1, since: 3 },
    { move: "buy SRC ipo", seat: 0, since: 3 },
  ];
  await page.evaluate((steps) => {
    localStorage.setItem(`kaido.plan.${location.pathname.split("/")[2]}`, JSON.stringify(steps));
  }, steps);
  await playTyped(page, "buy YSL ipo");
  await playTyped(page, "pass");
  await page.getByRole("link", { name: "Plan", exact: true }).click();
  await button(page, "Play…").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /^A buys a share of SRC/,
  ]);
  await moved(page, () => button(page, "Play 1 move").click());
});

test("sounds are off until they are chosen", async ({ page }) => {
  let notes = 0;
  await page.exposeFunction("note", () => notes++);
  await page.addInitScript("OscillatorNode.prototype.start = () => note();");
  await page.addInitScript("OscillatorNode.prototype.stop = () => {};");
  await importRecord(page, { format: "kaido/1", game: "18tokaido", players: 2, moves: [] });
  await playTyped(page, "pass");
  await openTab(page, "Table");
  expect(notes).toBe(0);
  await page.getByLabel("Sounds").check();
  await expect.poll(() => notes).toBe(2);
  await playTyped(page, (await tableState(page)).legal[0] ?? "");
  await expect.poll(() => notes).toBe(3);
});

test("a turn opens to its moves, and a comment on one is shared by a link", async ({
  page,
  visitor,
}) => {
  await open(page, "second-order");
  await openTab(page, "Log");
  const turn = page.getByRole("list", { name: "The log" }).getByRole("group").last();
  await expect(turn.getByRole("link")).toHaveCount(0);
  await turn.locator("summary").click();
  await turn
    .getByRole("link", { name: /places an assistant/ })
    .first()
    .click();
  await button(page, "Comment").click();
  await page.getByRole("dialog").getByRole("textbox").fill("<b>Too early</b>");
  await button(page, "Post the comment").click();
  await expect(turn).toContainText("<b>Too early</b>");
  await button(page, "Share").click();
  const friend = await visit(await visitor(), await linkIn(page, "Link to this move"));
  await expect(friend.getByRole("region", { name: /^Comments/ })).toContainText("Too early");
});
