import { useState } from "react";

/** State for a half-made move, which is dropped when the position changes. */
export function useDraft<State>(position: string, initial: State) {
  const [held, hold] = useState({ position, state: initial });
  if (held.position !== position) hold({ position, state: initial });
  const state = held.position === position ? held.state : initial;
  return [state, (next: State) => hold({ position, state: next })] as const;
}
