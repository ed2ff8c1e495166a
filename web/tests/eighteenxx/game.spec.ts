import {
  expect,
  expectNoSidewaysScroll,
  myTurn,
  result,
  SCREENS,
  startTable,
  test,
  touch,
} from "../support";
import { button, railView } from "./board";
import { LIKED, takeTurn } from "./player";

for (const [name, screen] of SCREENS) {
  test.describe(name, () => {
    test.use(screen);

    test("a game is played from the first page to its result on the board @long", async ({
      page,
    }) => {
      test.slow();
      await startTable(page, "18Tokaido", { seats: ["Aki", "Ben"], options: ["All corporations"] });
      const used = new Set<RegExp>();
      while (await myTurn(page)) used.add(await takeTurn(page, touch));

      expect(LIKED.filter((liked) => !used.has(liked))).toEqual([]);
      const { phase, players } = await railView(page);
      expect(phase).toBe("D");
      for (const { worth } of players) {
        await expect(result(page)).toContainText(
          new RegExp(worth.toLocaleString("en").replace(",", ",?")),
        );
      }
      await touch(button(page, "Close"));
      await expect(page.getByRole("group", { name: "The map" })).toBeVisible();
      await expectNoSidewaysScroll(page);
    });
  });
}
