/** The arithmetic of a window on a drawing. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The point of the drawing at the middle of the window, and the pixels to one of its units. */
export interface Camera extends Point {
  scale: number;
}

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

export const middle = (box: Box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** The largest scale at which the window holds the box. */
export const fitting = (box: Size, window: Size) =>
  Math.min(window.width / box.width, window.height / box.height) || 1;

/**
 * The camera moved as little as it must: to stay inside a box that is larger than the window, or
 * to take in one that is smaller.
 */
export function heldTo(box: Box, window: Size, { x, y, scale }: Camera): Camera {
  const centre = middle(box);
  const playX = Math.abs(box.width - window.width / scale) / 2;
  const playY = Math.abs(box.height - window.height / scale) / 2;
  return {
    x: clamp(x, centre.x - playX, centre.x + playX),
    y: clamp(y, centre.y - playY, centre.y + playY),
    scale,
  };
}
