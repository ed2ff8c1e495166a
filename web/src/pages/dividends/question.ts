import { useEffect, useState } from "react";

const MOST_COMPARED = 12;
const MOST_MONEY = 1_000_000;
const EXAMPLE = { title: "1846", paid: "150", price: "100" };
const FACTS = ["kind", "shares", "phase", "payout", "zone", "regions", "percent"];

/** A figure as people type it, or null. A comma is taken only where it marks thousands. */
export function wholeNumber(typed: string): number | null {
  const text = typed.normalize("NFKC").replace(/[\s$£¥€]/g, "");
  const figure = Number(text.replaceAll(",", ""));
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) && figure <= MOST_MONEY ? figure : null;
}

/** What is being looked up. The address follows it, so that an answer can be sent to a friend. */
export function useQuestion() {
  const [params, setParams] = useState(() => new URLSearchParams(location.search));
  useEffect(() => {
    // Safari refuses a page that rewrites its address at every key.
    const timer = setTimeout(
      () => String(params) && history.replaceState(null, "", `?${params}`),
      200,
    );
    return () => clearTimeout(timer);
  }, [params]);
  const change = (edit: (next: URLSearchParams) => void) =>
    setParams((last) => {
      const next = new URLSearchParams(last);
      edit(next);
      return next;
    });
  const named = [...new Set(params.getAll("title"))].slice(0, MOST_COMPARED);
  const titles = named.length ? named : [EXAMPLE.title];
  const setTitles = (chosen: string[]) =>
    change((next) => {
      next.delete("title");
      for (const title of [...new Set(chosen)].slice(-MOST_COMPARED)) next.append("title", title);
    });
  return {
    titles,
    setTitles,
    paid: params.get("paid") ?? EXAMPLE.paid,
    price: params.get("price") ?? EXAMPLE.price,
    setFigure: (name: "paid" | "price", text: string) => change((next) => next.set(name, text)),
    /** A title's own answers, and for the rest the first given for another, if it has that choice. */
    factsFor(title: string, choices?: Record<string, string[]>): Record<string, string> {
      const shared = (fact: string) => {
        const value = params.get(fact);
        return value &&
          choices?.[fact]?.some((own) => own.toLowerCase() === value.toLowerCase()) !== false
          ? value
          : null;
      };
      const facts = FACTS.map((fact) => [fact, params.get(`${title}.${fact}`) ?? shared(fact)]);
      return Object.fromEntries(facts.filter(([, value]) => value));
    },
    setFact: (title: string, fact: string, value: string) =>
      change((next) => {
        const own = `${title}.${fact}`;
        if (!next.has(fact) || next.get(fact) === next.get(own)) next.set(fact, value);
        next.set(own, value);
      }),
  };
}

export type Question = ReturnType<typeof useQuestion>;
