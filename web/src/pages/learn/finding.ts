/** Finding one's way in a guide: by anchor, by words, and by where the page is scrolled to. */

import { useEffect, useState } from "react";

/** Scrolls to a part of the guide, opens what hides it, and marks it. */
export function reveal(element: Element) {
  const folded = element.closest("details");
  if (folded) folded.open = true;
  document.querySelector("[data-found]")?.removeAttribute("data-found");
  element.setAttribute("data-found", "");
  const headed = element.querySelector("h2, h3");
  element.scrollIntoView({ block: headed || element.matches("h2, h3") ? "start" : "center" });
}

/** Follows the address's anchor, which the browser cannot do for a page drawn after loading. */
export function useAnchor() {
  useEffect(() => {
    const follow = () => {
      const element = document.getElementById(location.hash.slice(1));
      if (element) reveal(element);
    };
    document.fonts.ready.then(follow);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
}

/** The last of these ids whose element has reached the upper part of the window. */
export function useReached(ids: string[]): string | undefined {
  const [reached, setReached] = useState<string>();
  useEffect(() => {
    const top = (id: string) => document.getElementById(id)?.getBoundingClientRect().top ?? 0;
    const look = () => setReached(ids.findLast((id) => top(id) < innerHeight / 4));
    look();
    addEventListener("scroll", look, { passive: true });
    return () => removeEventListener("scroll", look);
  }, [ids]);
  return reached;
}

interface Hit {
  element: Element;
  where: string;
  /** The words before the match, the match, and those after. */
  excerpt: [string, string, string];
}

const BLOCKS = "h2, h3, h4, p, li:not(:has(p, li)), tr, figcaption";
const AROUND = 60;

/** Without case or accents, and as long as it was, so that a place in it is one in the text. */
const plain = (text: string) =>
  text
    .replace(/[^ -~]/g, (c) => ({ "’": "'", "\u00a0": " " })[c] ?? c.normalize("NFD").charAt(0))
    .toLowerCase();

function wordsOf(element: Element): string {
  const parts = element.matches("tr") ? [...element.children] : [element];
  return parts.map((part) => part.textContent.trim()).join(" · ");
}

function headingsOver(element: Element): string[] {
  const section = element.parentElement?.closest("section");
  const heading = section?.querySelector(":scope > :is(h2, h3, h4)");
  if (!section) return [];
  return [...headingsOver(section), ...(heading && heading !== element ? [wordsOf(heading)] : [])];
}

/** The passages that hold every word, in themselves or their heading; the best come first. */
export function search(guide: Element, query: string): Hit[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const phrase = words.join(" ");
  const hits = [...guide.querySelectorAll(BLOCKS)].flatMap((element): Hit[] => {
    const text = wordsOf(element);
    const headings = headingsOver(element);
    const [own, wider] = [plain(text), plain(`${headings.at(-1) ?? ""} ${text}`)];
    const word = [phrase, ...words].find((each) => own.includes(each));
    if (!word || !words.every((each) => wider.includes(each))) return [];
    const [from, to] = [own.indexOf(word), own.indexOf(word) + word.length];
    const before = from > AROUND ? `…${text.slice(from - AROUND, from)}` : text.slice(0, from);
    const after = text.length > to + AROUND ? `${text.slice(to, to + AROUND)}…` : text.slice(to);
    return [
      { element, where: headings.join(" › "), excerpt: [before, text.slice(from, to), after] },
    ];
  });
  const loose = ({ excerpt }: Hit) => Number(plain(excerpt[1]) !== phrase);
  const rank = ({ element }: Hit) =>
    element.matches("h2, h3, h4") ? 0 : element.closest("details") ? 2 : 1;
  return hits.sort((a, b) => loose(a) - loose(b) || rank(a) - rank(b));
}
