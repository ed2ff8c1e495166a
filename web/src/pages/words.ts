import { kept } from "../api/storage";
import { counted } from "../ui/words";

/** The name that this visitor last played under. */
export const ownName = kept("name", "");

const lists = new Intl.ListFormat("en-GB");

export const listed = (names: string[]) => lists.format(names);

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** A length of time as a clock shows it, and in days and hours once it is that long. */
export function duration(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours) return `${hours} h ${minutes} min`;
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const dayOfYear = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

/** When something happened: the time if it was today, and otherwise the day. */
export function when(time: number): string {
  const date = new Date(time * 1000);
  return (date.toDateString() === new Date().toDateString() ? timeOfDay : dayOfYear).format(date);
}

/** A length of time in words, in the largest unit that it fills. */
export function period(seconds: number): string {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, length] = units.find(([, length]) => seconds >= length) ?? ["second", 1];
  return counted(Math.round((10 * seconds) / length) / 10, unit);
}
