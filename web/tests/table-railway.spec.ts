import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import {
  button,
  cutOff,
  expect,
  expectAccessible,
  fromTableTab,
  goOnline,
  importRecord,
  inStep,
  join,
  moved,
  playTyped,
  prompt,
  result,
  savedGame,
  tableState,
  test,
  typeMove,
  whoMoves,
} from "./support";
import { PYTHON, ROOT } from "./support/server";

const FOR_TWO = savedGame("18tokaido", 0);
const FIRST_OPERATING_TURN = 19;

test("an unfinished 18xx.games export is played to its end in four browsers", async ({
  page,
  visitor,
}, info) => {
  test.slow();
  const saved = savedGame("18tokaido", 4);
  const { players: names, moves } = saved.record;
  const sale = moves.indexOf("train D SHI 305"); // to another player's corporation
  const [record, exported] = [info.outputPath("record.json"), info.outputPath("export.json")];
  writeFileSync(record, JSON.stringify(cutOff(saved, sale)), "utf8");
  execFileSync(PYTHON, ["-m", "kaido", "convert", record, "--to", "18xx.games", "-o", exported], {
    cwd: ROOT,
  });

  await importRecord(page, exported);
  const invitation = await goOnline(page);
  const players = [page];
  for (const name of names.slice(1)) players.push(await join(await visitor(), invitation, name));
  for (const one of players) await one.locator("[data-status=playing]").waitFor();

  const buyer = await whoMoves(players);
  await typeMove(buyer, moves[sale] ?? "");
  await expect(button(buyer, "Withdraw")).toBeVisible();
  const seller = players[(await tableState(buyer)).proposals[0]?.waiting[0] ?? -1] ?? buyer;
  await expect(seller.getByText(/proposes a sale.*305/)).toBeVisible();
  await moved(seller, () => button(seller, "Agree").click());
  await inStep(seller, ...players);

  for (const move of moves.slice(sale + 1)) {
    const mover = await whoMoves(players);
    await playTyped(mover, move);
    await inStep(mover, ...players);
  }
  const worths = saved.scores.toSorted((a, b) => b - a).map((yen) => yen.toLocaleString("en"));
  for (const one of players) {
    await expect(
      result(one)
        .getByRole("row", { name: /^Total/ })
        .getByRole("cell"),
    ).toHaveText(worths);
  }
});

test("the list of moves takes a price within a range", async ({ page }) => {
  await importRecord(page, cutOff(FOR_TWO, FOR_TWO.record.moves.indexOf("train 2 KAN 1")));
  await button(page, /^Moves/).click();
  const price = page.getByLabel(/^Price for train 2 KAN/);
  await price.fill("37");
  await expectAccessible(page);
  await moved(page, () => price.press("Enter"));
  expect((await tableState(page)).log.map((line) => line.text).join()).toContain("KAN for ¥37");
});

test("a standing order passes for its owner, and says why it stops", async ({ page, visitor }) => {
  await importRecord(page, cutOff(FOR_TWO, FOR_TWO.record.moves.indexOf("sell KAN 5") - 2));
  const players = [page, await join(await visitor(), await goOnline(page), "Ben")];
  await page.locator("[data-status=playing]").waitFor();
  const buyer = await whoMoves(players);
  const passer = players.find((one) => one !== buyer) ?? buyer;
  await fromTableTab(passer, "Standing order");
  await button(passer, "Give the order").click();
  await expect(button(passer, "Cancel the order")).toBeVisible();

  await playTyped(buyer, "buy SRC ipo");
  expect((await tableState(buyer)).log.map((line) => line.text)).toContain("Ben passes.");
  await playTyped(buyer, "sell KAN 5");
  await playTyped(buyer, "pass");
  await expect(passer.getByRole("status").filter({ hasText: /order stop.*KAN/ })).toBeVisible();
  await expect(button(passer, "Cancel the order")).toBeHidden();
});

test("a standing order buys shares until their corporation floats", async ({ page }) => {
  await importRecord(page, { ...FOR_TWO.record, options: [], moves: ["draw NRC", "par YSL 80"] });
  await fromTableTab(page, "Standing order");
  await page.getByRole("radio", { name: FOR_TWO.record.players[0] }).check();
  await page.getByRole("radio", { name: "Buy shares" }).check();
  await button(page, "Give the order").click();
  await expect(button(page, "Cancel the order")).toBeVisible();
  for (let share = 0; share < 4; share++) await playTyped(page, "pass");
  await expect(page.getByRole("status").filter({ hasText: "YSL has floated" })).toBeVisible();
  const { log } = await tableState(page);
  expect(log.filter(({ text }) => text.includes("buys a share of YSL"))).toHaveLength(4);
});

test("a turn is planned in private, kept through a reload, and then played", async ({ page }) => {
  await importRecord(page, cutOff(FOR_TWO, FIRST_OPERATING_TURN));
  await page.getByRole("link", { name: "Plan", exact: true }).click();
  const turn = page.getByRole("region", { name: "The turn" });
  await expect(turn).toContainText("Private copy");
  await turn.getByRole("button", { name: /^(Skip|Lay no)/ }).click();
  await expect(button(page, "Play…")).toBeVisible();
  const planned = await prompt(page).innerText();
  expect((await tableState(page)).at).toBe(FIRST_OPERATING_TURN);

  await page.reload();
  await button(page, "Play…").click();
  await moved(page, () => button(page, "Play 1 move").click());
  await expect(turn).not.toContainText("Private copy");
  await expect(prompt(page)).toHaveText(planned);
  expect((await tableState(page)).at).toBe(FIRST_OPERATING_TURN + 1);
});

test("a planned purchase from a rival is sent as an offer", async ({ page, visitor }) => {
  const saved = savedGame("18tokaido", 4);
  const { players: names, moves } = saved.record;
  const sale = moves.indexOf("train D SHI 305");
  await importRecord(page, cutOff(saved, sale - 1));
  const invitation = await goOnline(page);
  const players = [page];
  for (const name of names.slice(1)) players.push(await join(await visitor(), invitation, name));
  for (const one of players) await one.locator("[data-status=playing]").waitFor();

  const buyer = await whoMoves(players);
  await buyer.getByRole("link", { name: "Plan", exact: true }).click();
  await expect(buyer.getByText(/^Private copy/)).toBeVisible();
  await button(buyer, /^Pay out/).click();
  await button(buyer, /^From a corporation/).click();
  await buyer.locator("dialog button", { hasText: /^SHID train from/ }).click();
  await buyer.locator("dialog input[type=number]").fill("305");
  await button(buyer, /^(Buy for|Offer) /).click();
  await expect(buyer.getByText(/^Private copy/)).not.toContainText(/pays out|withholds/);
  await button(buyer, "Play…").click();
  await button(buyer, "Play 1 move and make the offer").click();

  await expect(button(buyer, "Withdraw")).toBeVisible();
  const { at, proposals } = await tableState(buyer);
  expect(at).toBe(sale);
  const seller = players[proposals[0]?.waiting[0] ?? -1] ?? buyer;
  await moved(seller, () => button(seller, "Agree").click());
  const { log } = await tableState(seller);
  expect(log.map(({ text }) => text).join("\n")).toMatch(/D train from SHI for ¥305/);
});
