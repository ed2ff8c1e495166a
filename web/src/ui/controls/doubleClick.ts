/**
 * A near server answers between the two halves of a double click or tap, and the second half would
 * land on the next question. So would the repeats of a key that is held. They are all swallowed.
 */

const DOUBLE_TAP = { ms: 300, pixels: 32 };

let lastClick: MouseEvent | null = null;
let decisiveClick: MouseEvent | null = null;

/** To be called by whatever a click or tap has just decided. */
export function ignoreSecondClick() {
  decisiveClick = lastClick;
}

function isSecondHalf(first: MouseEvent, second: PointerEvent): boolean {
  if (first.detail === 0 || second.detail === 0) return false; // a key made it
  if (second.pointerType === "mouse") return second.detail === 2;
  // Not every phone counts taps in `detail`.
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && apart < DOUBLE_TAP.pixels;
}

addEventListener(
  "click",
  (event) => {
    if (decisiveClick && isSecondHalf(decisiveClick, event)) {
      event.stopPropagation();
      event.preventDefault();
    }
    decisiveClick = null;
    lastClick = event;
  },
  { capture: true },
);

addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) {
    event.preventDefault();
  }
});
