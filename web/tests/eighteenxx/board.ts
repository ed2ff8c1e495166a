import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { RailView } from "../../src/boards/eighteenxx/types";
import { cutOff, importRecord, moved, savedGame, tableState, touch } from "../support";
import { ROOT } from "../support/server";

const POSITIONS = JSON.parse(
  readFileSync(join(ROOT, "tests/games/eighteenxx/view/positions.json"), "utf-8"),
);

/** Opens one of the set positions that the view's own tests use. */
export const openPosition = (page: Page, name: string) => importRecord(page, POSITIONS[name]);

export const openGame = (page: Page, options: string[], moves: string[] = []) =>
  importRecord(page, {
    format: "kaido/1",
    game: "18tokaido",
    players: ["Aki", "Ben", "Cho", "Dan"],
    options,
    moves,
  });

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

/** Touches the button of this name, and waits for its move to be made. */
export const play = (page: Page, name: string | RegExp) =>
  moved(page, () => touch(page.getByRole("button", { name, disabled: false }).first()));

export const lastMove = (page: Page): Promise<string> =>
  page.evaluate(async () => {
    const record = await fetch(`/api/tables/${location.pathname.split("/")[2]}/record`);
    return (await record.json()).moves.at(-1);
  });

export const railView = async (page: Page) => (await tableState(page)).view as RailView;

/** Opens a game of tests/records after so many moves. */
export const openSaved = (page: Page, title: string, index: number, moves: number) =>
  importRecord(page, cutOff(savedGame(title, index), moves));
