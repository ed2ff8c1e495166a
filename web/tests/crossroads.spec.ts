import type { Page } from "@playwright/test";
import {
  expect,
  expectAccessibleInBothThemes,
  expectNoSidewaysScroll,
  importRecord,
  isPhone,
  moved,
  myTurn,
  prompt,
  result,
  SCREENS,
  SHORT_PHONE,
  SIDEWAYS,
  shownNumber,
  startTable,
  tableState,
  test,
  touch,
} from "./support";
import { answer, road } from "./support/tokaido";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const press = (page: Page, name: string | RegExp) => moved(page, () => touch(button(page, name)));
const lift = (page: Page) => touch(page.getByRole("button", { name: /^For Aki alone/ }));

/** A first journey with Crossroads for three at one screen, after these moves. */
const journey = (page: Page, moves: string) =>
  importRecord(page, {
    format: "kaido/1",
    game: "tokaido",
    players: ["Aki", "Ben", "Cho"],
    options: ["crossroads", "first_journey"],
    moves: ["draw 0 1 2", ...moves.split(", ").filter(Boolean)],
  });

/** Aki is last, at the first temple, with this amulet. */
const holding = (amulet: string) =>
  `go 2, choose amulet, buy ${amulet}, go 4, choose paddy, go 6, choose mountain`;

/** Takes the choice that Crossroads adds wherever it is open, and uses amulets at once. */
async function answerEagerly(page: Page) {
  const { legal, number, prompt: asked } = await tableState(page);
  if (
    legal.length === 1 &&
    legal[0] === "pass" &&
    !/: (choose a meal|take the free|buy)/.test(asked)
  ) {
    await page.clock.fastForward(1000); // the page makes this pass by itself
    return page.locator(`[data-number]:not([data-number="${number}"])`).waitFor();
  }
  if (number !== (await shownNumber(page))) return;
  if (legal.some((move) => move.startsWith("use"))) return press(page, /^Use (Fort|Heal|Vita)/);
  const glowing = road(page).locator(".can");
  if (asked.includes("what to do here")) return moved(page, () => touch(glowing.last()));
  const joins = legal.find((move) => move.endsWith("with friendship"));
  if (!joins) return answer(page, touch);
  const space = button(page, `, space ${joins.split(" ")[1]}.`);
  if (isPhone(page)) await touch(space);
  await touch(space);
  await press(page, "Go ahead");
}

for (const [name, screen] of SCREENS) {
  test.describe(name, () => {
    test.use(screen);

    for (const players of [2, 5]) {
      test(`Crossroads is played to Edo by ${players} @long`, async ({ page }) => {
        await page.clock.install();
        const bots = Array.from({ length: players - 1 }, () => ({ bot: "easy" }));
        await startTable(page, "Tokaido", { seats: ["Aki", ...bots], options: ["Crossroads"] });
        while (await myTurn(page)) await answerEagerly(page);
        await expect(result(page).getByRole("rowheader", { name: "Cherry trees" })).toBeVisible();
        await expect(
          result(page).getByRole("rowheader", { name: /^Calligraphy: / }),
        ).not.toHaveCount(0);
        await expectNoSidewaysScroll(page);
      });
    }
  });
}

test("a space tells both of its choices, and the die is seen to roll", async ({ page }) => {
  await journey(page, "");
  await button(page, ", space 7.").hover();
  await expect(page.getByText("Work for 3 coins; you would have 10.")).toBeVisible();
  await expect(page.getByText("Stake 2 coins on the die, and take 0 to 8.")).toBeVisible();
  await press(page, ", space 7.");
  await expectAccessibleInBothThemes(page);
  await press(page, /^Gaming room/);
  await expect(road(page).getByRole("status")).toHaveText(/^Aki rolls [0-4]: /);
});

test("a shared screen offers an amulet only to its holder, and Devotion adds its gift", async ({
  page,
}) => {
  await journey(page, `${holding("devotion")}, go 5`);
  await expect(button(page, /^Bathhouse/)).toBeVisible();
  await expect(page.getByText(/Devotion/)).toHaveCount(0);
  await lift(page);
  await button(page, /^Use Devotion/).click();
  await expect(button(page, /^Bathhouse/)).toHaveAccessibleName(/\+5 points/);
  await press(page, /^Bathhouse/);
  await expect(page.getByText(/has 1 coin of the price given to the temple/).first()).toBeVisible();
});

test("among people, the pass that hides Vitality is the player's own", async ({ page }) => {
  await page.clock.install();
  await journey(page, `${holding("fortune")}, go 7, choose farm`);
  await expect(button(page, "End the turn")).toBeVisible();
  await page.clock.runFor(3000);
  await lift(page);
  await expect(page.getByRole("img", { name: /^Fortune/ }).first()).toBeVisible();
  await page.clock.runFor(3000);
  expect((await tableState(page)).to_move).toBe(0);
  await press(page, "End the turn");
  await expect(prompt(page)).toContainText("Ben");
});

test("against bots alone, that pass makes itself", async ({ page }) => {
  await journey(page, `${holding("fortune")}, go 7, choose farm`);
  await page.goto(`${page.url()}?move=9`);
  await button(page, "Play on from here").click();
  await page.getByLabel("Against").selectOption("easy");
  await page.getByRole("button", { name: "Play on", exact: true }).click();
  await expect(page).not.toHaveURL(/move=/);
  await press(page, /^Farm Work/);
  await expect(button(page, "End the turn")).toBeVisible();
  await expect(button(page, "End the turn")).toBeHidden();
});

for (const [name, screen] of Object.entries({ sideways: SIDEWAYS, short: SHORT_PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("a whole pile can be read and bought from", async ({ page }) => {
      await journey(page, "go 1, choose legendary_object");
      for (const name of [/^Shodo/, /^Masamune/, "Buy nothing"]) {
        await expect(button(page, name)).toBeInViewport({ ratio: 0.95 });
      }
      await press(page, /^Masamune/);
      await expectNoSidewaysScroll(page);
    });
  });
}
