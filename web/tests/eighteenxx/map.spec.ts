import {
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  moved,
  PHONE,
  shownNumber,
  test,
  touch,
} from "../support";
import { button, lastMove, openPosition, openSaved, play } from "./board";

test("a tile is tried, turned, valued and laid", async ({ page }) => {
  await openPosition(page, "mountain");
  await button(page, /^Maizuru/).click();
  await expect(page.getByText(/needs a station in the hex/)).toBeVisible();

  await button(page, "Lay a tile on Hachiōji").click();
  await expect(page.getByText("Best run: ¥30 +¥30")).toBeVisible();
  await button(page, "Tile 58").click();
  await button(page, "Lay a tile on Hachiōji").click();
  await expectAccessibleInBothThemes(page);
  await play(page, "Lay tile");
  expect(await lastMove(page)).toBe("tile I7 58 4");
});

test("a hint's tile is shown on the map before it is touched", async ({ page }) => {
  await openPosition(page, "mountain");
  const advice = { plan: ["tile I7 58 4"], value: 0, reason: "It reaches a town." };
  const json = { number: await shownNumber(page), secret: false, candidates: [advice] };
  await page.route("**/hints/*", (route) => route.fulfill({ json }));
  await button(page, "Hint").click();
  await expect(page.locator(".suggested")).toHaveAccessibleName(/Hachiōji.*tile 58/);
  await button(page, "Close the hint").click();
  await expect(button(page, "Lay a tile on Hachiōji")).not.toHaveAccessibleName(/tile 58/);
});

test("a tile is laid by keyboard, and a mountain shows its cost", async ({ page }) => {
  await openPosition(page, "mountain");
  const fuji = button(page, "Lay a tile on Fuji-san");
  await fuji.press("Enter");
  await expect(button(page, /^Tile 7,/)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(fuji).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await moved(page, () => button(page, "Lay tile for ¥40").press("Enter"));
  expect(await lastMove(page)).toBe("tile H8 8 3");
});

test("the picker stays on the screen at the map's edge and at any zoom", async ({ page }) => {
  await openPosition(page, "private");
  await button(page, "Lay a tile on Kōbe").click();
  const picker = page.getByRole("region", { name: /^Tiles for/ });
  for (let step = 0; step < 5; step++) {
    await expect(picker).toBeInViewport({ ratio: 1 });
    await button(page, "Zoom in").press("Enter");
  }
  await expect(picker).toBeInViewport({ ratio: 1 });
  await play(page, "Lay tile");
  expect(await lastMove(page)).toBe("tile B12 5 1");
});

test("the picker is never under the prompt", async ({ page }) => {
  await openSaved(page, "1830", 1, 1045);
  await page.locator(".can[aria-label^='Lay a tile on'][aria-label*=C17]").click();
  await page.getByLabel(/^Tile 8,/).click();
  await play(page, "Lay tile");
  expect(await lastMove(page)).toMatch(/^tile C17 8 /);
});

test("a route is redrawn stop by stop, and the rest are filled in", async ({ page }) => {
  await openPosition(page, "two_trains");
  await expect(button(page, "Run the best: ¥210")).toBeVisible();
  await button(page, /^Change the route/)
    .last()
    .click();
  await button(page, "Clear").click();
  await button(page, "Run to Kōbe").click();
  await button(page, "Stop: South Chūgoku").click();
  await expect(page.getByText(/No hex side is crossed twice/)).toBeVisible();
  await button(page, "Run to Ōsaka (C11)").click();
  await expect(button(page, "Best for all: ¥210")).toBeVisible();
  await button(page, "Fill in the rest").click();
  await expectAccessible(page);
  await play(page, "Run: ¥170");
  expect(await lastMove(page)).toBe("run 3:A11-B12-C13 3:B12-C11");
  await expect(button(page, "SRC ran for ¥170")).toBeVisible();
  await play(page, "Withhold ¥170");
  expect(await lastMove(page)).toBe("withhold");
});

test("running nothing asks first", async ({ page }) => {
  await openPosition(page, "two_trains");
  const before = await shownNumber(page);
  await button(page, "Run nothing").click();
  await expect(page.getByRole("dialog")).toContainText("SRC would earn nothing");
  expect(await shownNumber(page)).toBe(before);
  await play(page, "Go ahead");
  expect(await lastMove(page)).toBe("run none");
});

test("a tile of the supply shows its upgrades through to gray", async ({ page }) => {
  await openPosition(page, "station");
  await page.getByRole("tab", { name: "Tiles" }).click();
  await button(page, "Tile 57,").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: /^Tile/ })).toHaveText([
    /57/,
    /14/,
    /15/,
    /619/,
    /611/,
    /915/,
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a station goes into one of Tōkyō's two cities", async ({ page }) => {
    await openPosition(page, "station");
    await touch(button(page, "No station in Tōkyō (J8), city 2"));
    await expect(page.getByText(/reserved for the home station/)).toBeVisible();
    await play(page, "Place a station in Tōkyō (J8), city 1 for ¥40");
    expect(await lastMove(page)).toBe("station J8/1");
  });

  test("the port is placed on the map", async ({ page }) => {
    await openPosition(page, "port");
    await touch(button(page, "Place the port"));
    await play(page, "Place the port at Toyama-wan");
    expect(await lastMove(page)).toBe("port G1");
  });
});
