/** Finding one's way in a guide: by anchor, and by where the page is scrolled to. */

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
