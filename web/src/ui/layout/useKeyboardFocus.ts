import { useEffect, useRef } from "react";

/** Where a keyboard is led, by preference. `data-asking` marks what holds a question's buttons. */
const NEXT = [
  ".suggested",
  ".can",
  "[data-curtain]",
  "[data-asking] [data-kind=primary]",
  "[data-asking] button",
].map((selector) => `${selector}:not([inert] *, :disabled, [aria-disabled=true])`);

/** A move takes away the thing that made it, so a keyboard is led to the next choice in here. */
export function useKeyboardFocus() {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = ref.current;
    if (!root) return;
    const focusNext = () => {
      if (!document.activeElement?.matches("body, .clickable[tabindex='-1']")) return;
      const next = NEXT.map((selector) => root.querySelector<HTMLElement>(selector));
      next.find(Boolean)?.focus();
    };
    // Not at once: while Tab is on its way from one thing to the next, the body has the focus.
    const observer = new MutationObserver(() => requestAnimationFrame(focusNext));
    const lead = ({ key }: KeyboardEvent) => {
      if (key !== "Enter" && key !== " ") return;
      const attributeFilter = ["tabindex", "disabled"];
      observer.observe(root, { subtree: true, childList: true, attributeFilter });
    };
    const letGo = () => observer.disconnect();
    const lifetime = new AbortController();
    addEventListener("keydown", lead, { capture: true, signal: lifetime.signal });
    addEventListener("pointerdown", letGo, { capture: true, signal: lifetime.signal });
    return () => {
      lifetime.abort();
      letGo();
    };
  }, []);
  return ref;
}
