import { useSyncExternalStore } from "react";

export function mediaHook(query: string): () => boolean {
  const list = matchMedia(query);
  const subscribe = (changed: () => void) => {
    list.addEventListener("change", changed);
    return () => list.removeEventListener("change", changed);
  };
  return () => useSyncExternalStore(subscribe, () => list.matches);
}

/** Whether `Stage` has its one-column layout. In CSS: `@media (max-width: 959px)`. */
export const usePhone = mediaHook("(max-width: 959px)");

export const useReducedMotion = mediaHook("(prefers-reduced-motion: reduce)");

/** A phone on its side, where `Stage` puts the prompt beside the board. */
export const useSideways = mediaHook("(max-width: 959px) and (min-aspect-ratio: 4/3)");
