/** Searching a guide by the words that a reader would use, which need not be the guide's. */

interface Hit {
  element: Element;
  where: string;
  /** The words before the match, the match, and those after. */
  excerpt: [string, string, string];
}

const BLOCKS = "h2, h3, h4, p, li:not(:has(p, li)), tr, figcaption";
const AROUND = 90;
const FILLERS = /^(a|an|are|can|do|does|how|i|in|is|many|much|my|of|the|to|what|when)$/;

/** A word without its case, accents and ending, spelled alike on both sides of the Atlantic. */
const stem = (word: string) =>
  word
    .normalize("NFD")
    .replace(/\p{M}|[’']s?$/gu, "")
    .toLowerCase()
    .replace(/(..)our/, "$1or")
    .replace(/iz/, "is")
    .replace(/(..)ie[sd]$/, "$1y")
    .replace(/(..[^s])s$/, "$1")
    .replace(/(...)(ing|ed|e)$/, "$1")
    .replace(/(\p{L})\1/gu, "$1");

/** The first word of each group stands for the others. */
const SYNONYMS = new Map(
  [
    "cash money coin yen dollar",
    "start initial begin opening",
    "limit maximum max cap",
    "corporation company railroad",
    "station token",
    "share stock",
    "rust obsolete",
    "traveller character",
    "assistant worker cube",
    "d diesel",
    "gray grey",
    "tie tiebreak tiebreaker",
  ].flatMap((group) =>
    group
      .split(" ")
      .map(stem)
      .map((word, _, [first = word]) => [word, first]),
  ),
);

function wordsIn(text: string) {
  return Array.from(text.matchAll(/[\p{L}\p{M}\p{N}’']+/gu), ({ 0: word, index }) => {
    const root = stem(word);
    return { word, root, sense: SYNONYMS.get(root) ?? root, from: index, to: index + word.length };
  });
}
type Word = ReturnType<typeof wordsIn>[number];

/** The reader may not have finished typing a word, so its beginning is enough. */
const fits = (wanted: Word, word: Word | undefined) =>
  word?.sense === wanted.sense || (wanted.root.length > 1 && !!word?.root.startsWith(wanted.root));

function textOf(element: Element): string {
  const parts = element.matches("tr") ? [...element.children] : [element];
  return parts.map((part) => part.textContent.trim()).join(" · ");
}

function headingsOver(element: Element): string[] {
  const section = element.parentElement?.closest("section");
  const heading = section?.querySelector(":scope > :is(h2, h3, h4)");
  if (!section) return [];
  return [...headingsOver(section), ...(heading && heading !== element ? [textOf(heading)] : [])];
}

/** The passages that hold every word, in themselves or their heading; the best come first. */
export function search(guide: Element, query: string): Hit[] {
  const typed = wordsIn(query);
  const telling = typed.filter(({ word }) => !FILLERS.test(word.toLowerCase()));
  const wanted = telling.length ? telling : typed;
  const found = [...guide.querySelectorAll(BLOCKS)].flatMap((element) => {
    const text = textOf(element);
    const own = wordsIn(text);
    const first = own.find((word) => wanted.some((each) => fits(each, word)));
    if (!first) return [];
    const headings = headingsOver(element);
    const wider = [...own, ...wordsIn(headings.at(-1) ?? "")];
    if (!wanted.every((each) => wider.some((word) => fits(each, word)))) return [];

    const phrase = own.findIndex((_, at) => wanted.every((each, n) => fits(each, own[at + n])));
    const { from } = own[phrase] ?? first;
    const { to } = (phrase >= 0 && own[phrase + wanted.length - 1]) || first;
    const before = from > AROUND ? `…${text.slice(from - AROUND, from)}` : text.slice(0, from);
    const after = text.length > to + AROUND ? `${text.slice(to, to + AROUND)}…` : text.slice(to);
    const hit: Hit = {
      element,
      where: headings.join(" › "),
      excerpt: [before, text.slice(from, to), after],
    };
    // An example's figures are not the rule's, so it comes after everything else.
    const demerit =
      16 * Number(!!element.closest("#walkthrough")) +
      8 * Number(phrase < 0) +
      4 * Number(!wanted.every((each) => wider.some(({ root }) => root === each.root))) +
      (element.matches("h2, h3, h4") ? 0 : element.closest("details") ? 2 : 1);
    return [{ hit, demerit }];
  });
  return found.sort((one, other) => one.demerit - other.demerit).map(({ hit }) => hit);
}
