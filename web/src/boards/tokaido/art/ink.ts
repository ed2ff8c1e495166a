/** The pigments of the cards. They are the same in both themes, like a print held to a lamp. */
export const INK = "#2b2622";
export const WHITE = "#fffdf6";
export const INDIGO = "#24466f";
export const BLUE = "#4f83ad";
export const SKY = "#a9cbd6";
export const RED = "#c4492b";
export const PINK = "#eba9a0";
export const GOLD = "#dba537";
export const STRAW = "#e9cf8c";
export const BROWN = "#8a5a35";
export const GREEN = "#5f8f4e";
export const PINE = "#2f5d45";
export const LIME = "#a9c271";
export const PLUM = "#7c4a78";
export const GREY = "#8d8f94";
export const SKIN = "#f2d2ae";

/** One block of a print: a filled path, or a line if it has a width. */
export type Block = readonly [colour: string, path: string, width?: number];

/** Blocks in printing order. An icon is 48 units square. */
export type Drawing = readonly Block[];

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

export function bar(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

/** A pale shape with a key line, so that it shows on paper. */
export function lined(colour: string, path: string): Drawing {
  return [
    [colour, path],
    [INK, path, 1.1],
  ];
}

/** Five petals about a point. */
export function petals(x: number, y: number, reach: number): string {
  return [0, 1, 2, 3, 4]
    .map((petal) => {
      const angle = (petal * 2 * Math.PI) / 5;
      return oval(x + reach * Math.sin(angle), y - reach * Math.cos(angle), reach * 0.74);
    })
    .join("");
}
