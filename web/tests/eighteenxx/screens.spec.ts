import { join } from "node:path";
import { expect, importRecord, prompt, SHORT_PHONE, SIDEWAYS, test, touch } from "../support";
import { ROOT } from "../support/server";
import { button, lastMove, openPosition, play } from "./board";

for (const [name, screen] of Object.entries({ sideways: SIDEWAYS, short: SHORT_PHONE })) {
  test(`a tile is picked with the map in sight on a ${name} phone`, async ({ visitor }) => {
    const page = await visitor(screen);
    await openPosition(page, "private");
    const hex = button(page, "Lay a tile on Kōbe");
    await touch(hex);
    for (const part of [
      hex,
      prompt(page),
      button(page, /^Tile \w+,/).last(),
      button(page, "Lay tile"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const map = await page.getByRole("group", { name: "The map" }).boundingBox();
    expect(map?.height).toBeGreaterThan(220);
    await play(page, "Lay tile");
    expect(await lastMove(page)).toBe("tile B12 5 1");
  });
}

test("on a low screen, a president who is short is told to sell, with Sell in sight", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await importRecord(page, join(ROOT, "tests/records/faults/emergency.json"));
  await expect(page.getByText(/¥362 short. Sell shares/)).toBeInViewport({ ratio: 1 });
  const sales = await page.getByRole("button", { name: /^Sell/, disabled: false }).all();
  expect(sales.length).toBeGreaterThan(0);
  for (const sale of sales) await expect(sale).toBeInViewport({ ratio: 1 });
});

test("a phone tells the last move in full", async ({ visitor }) => {
  const page = await visitor(SHORT_PHONE);
  await openPosition(page, "two_trains");
  await play(page, /^Run the best: /);
  const told = page.getByRole("region", { name: "The turn" }).getByText(/ runs .* – /);
  await expect(told).toBeInViewport({ ratio: 1 });
  expect(await told.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
});

test("a route keeps its colour from its drawing to its dividend, through a reload", async ({
  page,
}) => {
  await openPosition(page, "two_trains");
  // Only the second train runs, so its route is the first in the record.
  await button(page, /^Change the route/)
    .first()
    .click();
  await button(page, "Clear").click();
  await button(page, /^Change the route/)
    .last()
    .click();
  await button(page, "Clear").click();
  await button(page, "Run to Kōbe").click();
  await button(page, "Run to South Chūgoku").click();
  const colours = () =>
    page
      .getByRole("group", { name: "The map" })
      .locator("path[stroke]")
      .evaluateAll((lines) => lines.map((line) => line.getAttribute("stroke")));
  await expect.poll(colours).toHaveLength(2);
  const drawn = await colours();
  await play(page, /^Run: /);
  await expect(button(page, /^Pay out/)).toBeVisible();
  expect(await colours()).toEqual(drawn);
  await page.reload();
  await expect.poll(colours).toEqual(drawn);
});
