import type { Page } from "@playwright/test";
import {
  expect,
  expectAccessibleInBothThemes,
  expectNoSidewaysScroll,
  importRecord,
  moved,
  myTurn,
  PHONE,
  prompt,
  result,
  SCREENS,
  startTable,
  test,
} from "./support";
import { before, churchgoer, makeMove, offered, thing } from "./support/yokohama";

/** Opens a recorded game just before a move of this kind, and gives that move. */
async function reach(page: Page, pattern: RegExp, players?: number, from?: number) {
  const { record, move } = before(pattern, players, from);
  await importRecord(page, record);
  const choice = (await offered(page)).find((offer) => offer.move === move);
  if (!choice) throw new Error(`${move} is not offered.`);
  return choice;
}

// The kinds of move that the churchgoers never make.
const OTHER_MOVES =
  "go .* via,recall,order,achieve,agent,use,take,learn,pay,station,buy,sell,customs,house,leave,gain,get,from,to";

for (const [name, screen] of SCREENS) {
  test.describe(`Yokohama on a ${name}`, () => {
    test.use(screen);

    test("is played on the board from the first page to the result @long", async ({ page }) => {
      test.slow();
      await startTable(page, "Yokohama", { seats: ["Aki", "Ben"] });
      while (await myTurn(page)) await makeMove(page, churchgoer(await offered(page)));
      await expect(result(page)).toContainText("Church");
      await expect(result(page)).toContainText(/Aki|Ben/);
      await expectNoSidewaysScroll(page);
    });

    test("completes a starting order from behind its curtain", async ({ page }) => {
      const { record } = before(/^keep/, 2);
      // Everyone starts with the goods of o19. The port's row and the two hands are the last draws.
      const deal = ["draw o1 o2 o3 o4 o5 o6", "draw o19 o7", "draw o8 o9", "keep o19", "keep o9"];
      await importRecord(page, { ...record, moves: [...record.moves.slice(0, -3), ...deal] });
      await makeMove(page, churchgoer(await offered(page)));
      await expect(page.getByRole("region", { name: "The turn" })).toContainText(
        "Aki completes the Dutch order",
      );
    });

    test("takes every other kind of move on the board @long", async ({ page }) => {
      test.setTimeout(600_000);
      for (const start of OTHER_MOVES.split(",")) {
        const choice = await reach(page, new RegExp(`^${start}\\b`));
        const sent = page.waitForRequest(/\/moves$/, { timeout: 60_000 });
        await makeMove(page, choice);
        expect((await sent).postDataJSON().move).toBe(choice.move);
      }
    });
  });
}

test("a late table of four fits the screen, and draws a way before it is walked", async ({
  page,
}) => {
  const choice = await reach(page, /^go .* via/, 4, 300);
  for (const name of ["Aki", "Benedikt", "Cho", "Devorah"]) {
    await expect(page.getByRole("region", { name, exact: true })).toBeInViewport({ ratio: 0.99 });
  }
  await expect(page.locator("[data-way]")).toHaveCount(0);
  await thing(page, choice.target).hover();
  await expect(page.locator("[data-way]")).toContainText("−1 yen");
  await expectAccessibleInBothThemes(page);
});

test("a technology's rule and price are both in sight while it is chosen", async ({ page }) => {
  await page.goto("/learn/yokohama/first-game?lesson=ending&step=4");
  const university = page.locator("[data-asking] .suggested");
  await expect(university).toContainText(/from your warehouse.*Pay.*foreign agent/);
  await expect(university).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the town's print follows its zoom", async ({ page }) => {
    await reach(page, /^place/, 4);
    await expect(thing(page, "canal")).toContainText(/1 yen$/);
    await page.getByRole("button", { name: "Zoom in" }).tap();
    await expect(thing(page, "canal")).toContainText("1 yen to cross");
  });

  test("the area that is acted in stays in sight when its tray opens", async ({ page }) => {
    const choice = await reach(page, /^go port\S*\ntake/, 2);
    await makeMove(page, choice);
    await expect(prompt(page)).toContainText("take an order");
    await expect(thing(page, choice.target)).toBeInViewport({ ratio: 0.95 });
    // Wherever the area lies, this leaves the town less room than it had.
    await page.setViewportSize({ width: 390, height: 600 });
    await expect(thing(page, choice.target)).toBeInViewport({ ratio: 0.95 });
  });
});

test("a refusal names its rule, and the keyboard plays", async ({ page }) => {
  await reach(page, /^place/, 3);
  await thing(page, "canal").click();
  await expect(page.getByRole("link", { name: /rule/ }).last()).toHaveAttribute(
    "href",
    /#town\.canal$/,
  );
  await moved(page, () => thing(page, "bank").press("Enter"));
  await expect(prompt(page)).toContainText("place another assistant");
  await expect(page.locator("[aria-current=step]")).toHaveText("Place");
});

test("a shared screen shows a starting order only behind its curtain", async ({ page }) => {
  const { target } = await reach(page, /^keep/, 2);
  await expect(thing(page, target)).toHaveCount(0);
  await page.getByRole("button", { name: "For Aki alone: show my cards" }).click();
  await moved(page, () => thing(page, target).click());
  await expect(page.getByRole("button", { name: /^For Benedikt alone/ })).toBeVisible();
  await expect(thing(page, target)).toHaveCount(0);
});
