/** One share of an 18xx corporation, in percent. */
export const SHARE = 10;
const WHOLE = /^[+¥$]? ?(\d{1,6}|[1-9]\d{0,2}[, ']\d{3})(?:[.,]00?)? ?[¥円$]?$/;

/**
 * The whole number that was typed, or why it is none. A blank is 0. With `share`, the size of one
 * share in percent, a percentage gives a count of shares.
 */
export function readFigure(typed: string, share?: number): number | { fault: string } {
  const text = typed.normalize("NFKC").trim();
  const percent = share !== undefined && text.endsWith("%");
  const digits = WHOLE.exec(percent ? text.slice(0, -1) : text || "0")?.[1];
  if (digits === undefined) return { fault: `${text} is not a whole number from 0 to 999,999.` };
  const figure = Number(digits.replace(/\D/g, ""));
  if (!percent) return figure;
  return figure % share
    ? { fault: `a share is ${share}%, so ${text} cannot be held.` }
    : figure / share;
}
