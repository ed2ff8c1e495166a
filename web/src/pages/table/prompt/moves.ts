import type { TableState } from "../../../api/types";

/** A price to name. The move to play is `stem` with the price after it. */
interface PriceRange {
  least: number;
  most: number;
  stem: string;
}

/** What a game's choices say of one move, whatever the game. */
export interface Offer {
  move: string;
  warning?: string | null;
  range?: PriceRange | null;
}

function* offersIn(data: unknown): Generator<Offer> {
  if (typeof data !== "object" || data === null) return;
  if ("move" in data && typeof data.move === "string") yield data as Offer;
  for (const part of Object.values(data)) yield* offersIn(part);
}

/** What these choices say of each move in them. */
export const movesIn = (choices: unknown) =>
  new Map([...offersIn(choices)].map((offer) => [offer.move, offer]));

/** Every move that the caller may make or propose, with its warning and its price range. */
export function offers({ choices, legal, needs_consent, out_of_turn }: TableState): Offer[] {
  const described = movesIn(choices);
  return [...legal, ...needs_consent, ...out_of_turn].map(
    (move) => described.get(move) ?? { move },
  );
}

export const priced = (range: PriceRange, price: number) => `${range.stem}${price}`;

/** Whether this text is the offer's move with a price named. */
export const isPriceOf = ({ range }: Offer, text: string) =>
  Boolean(range && text.toLowerCase().startsWith(range.stem.toLowerCase()));

/** Whether this move, at any price, buys from another player, who must agree. */
export function needsConsent(state: TableState, move: string): boolean {
  if (!state.needs_consent.length) return false;
  return offers(state)
    .filter((offer) => state.needs_consent.includes(offer.move))
    .some((offer) => offer.move === move || isPriceOf(offer, move));
}
