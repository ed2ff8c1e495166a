import type { Page } from "@playwright/test";
import { type Hand, moved } from "../support";

const SITE = /^Lay a tile on/;
const RUN = /^Run the best/;

/** What two players who share one railway touch, if it is on offer: the earlier, the better liked. */
export const LIKED = [
  /^Buy YSL from the IPO/,
  /^Start YSL at ¥95/,
  /^Place a station/,
  SITE,
  RUN,
  /^Pay out/,
  /From the (bank|pool)/,
  /^(Pass|End turn|Skip|Done with trains)/,
];

const USABLE = ":is(button, [role=button].can):not(:disabled, [aria-disabled=true])";

/** Makes one move on the board, and says which of the liked it was. */
export async function takeTurn(page: Page, press: Hand): Promise<RegExp> {
  // Read in one go: to find each by its role among a map's thousands of nodes is slow.
  const usable = page.locator(USABLE);
  const offered = await usable.evaluateAll((all) =>
    all.map((one) => one.getAttribute("aria-label") ?? one.textContent),
  );
  const liked = LIKED.find((name) => offered.some((text) => name.test(text)));
  const name = offered.find((text) => liked?.test(text));
  if (!liked || !name) throw new Error(`The board offers no way on: ${offered.join("; ")}`);
  const saying = (hasText: string | RegExp) => page.locator("button:enabled", { hasText });
  const named = page.locator(`[aria-label="${name}"]`).or(saying(name));
  if (liked === SITE) await press(named);
  // A run is made once it has been drawn, and the button shows its revenue.
  const last =
    liked === SITE ? saying(/^Lay tile/) : liked === RUN ? saying(/^Run the best: ¥/) : named;
  await moved(page, () => press(last.first()));
  return liked;
}
