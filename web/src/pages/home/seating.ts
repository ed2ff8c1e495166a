import type { Schemas } from "../../api/types";

/** `who` is `HERE`, `OPEN` or a bot's level. */
export interface SeatDraft {
  who: string;
  name: string;
}

export const HERE = "here";
export const OPEN = "open";

/** The name of a seat at this screen whose field is left empty. */
export function guestName(seats: SeatDraft[], index: number): string {
  const before = seats.slice(0, index).filter((seat) => seat.who === HERE).length;
  return before ? `Guest ${before + 1}` : "Guest";
}

export function newSeats(seats: SeatDraft[]): Schemas["NewSeat"][] {
  return seats.map(({ who, name }, index) => {
    if (who === HERE) return { name: name.trim() || guestName(seats, index) };
    return who === OPEN ? {} : { bot: who };
  });
}
