import { type KeyboardEvent, type MouseEvent, useEffect } from "react";
import { classes } from "../classes";
import "./clickable.css";

/** How a thing on a board is marked. */
export interface Marks {
  /** Clicking it makes or begins a move: a vermilion ring. */
  can?: boolean;
  /** It changed since this seat's last turn: a dashed indigo ring. */
  changed?: boolean;
  /** A lesson or a hint points at it: a ring of gold beads. */
  suggested?: boolean;
  /** It is picked, and waits for a second click: a heavy ink ring. */
  selected?: boolean;
  className?: string;
}

/**
 * The class names for these marks, on an HTML element or an SVG group. A group's ring is drawn on
 * its direct child of class `halo`, a shape that also widens the target; with none, the group glows.
 */
export function marks({ can, changed, suggested, selected, className }: Marks): string {
  return classes(
    can && "can",
    changed && "changed",
    suggested && "suggested",
    selected && "selected",
    className,
  );
}

/** Scrolls to the card or button that these moves mark. A drawing has `PanZoom`'s `focus` for it. */
export function useSuggestedInSight(moves: string[]) {
  useEffect(() => {
    if (moves.length === 0) return;
    // By the next frame the board has turned to the tab or scene that holds it.
    const frame = requestAnimationFrame(() =>
      document.querySelector(".suggested:not(svg *)")?.scrollIntoView({ block: "center" }),
    );
    return () => cancelAnimationFrame(frame);
  }, [moves]);
}

interface Clickable extends Marks {
  /** What a screen reader says: the thing, and what clicking it does. */
  label: string;
  /** Plays a move, or explains why there is none. Without it, the thing is only a picture. */
  onSelect?: (() => void) | null;
}

/**
 * Makes an SVG group (or any element) a button for mouse, finger and keyboard. Only what `can` be
 * used is a tab stop.
 *
 *     <g {...clickable({ label: "Farm: 3 coins", can: true, onSelect: () => play("go 7") })}>
 *       <Farm /> <circle className="halo" r={22} />
 *     </g>
 */
export function clickable({ label, onSelect, ...state }: Clickable) {
  if (!onSelect) return { role: "img", "aria-label": label, className: marks(state) };
  return {
    role: "button",
    "aria-label": label,
    "aria-pressed": state.selected,
    tabIndex: state.can || state.selected ? 0 : -1,
    className: classes("clickable", marks(state)),
    onClick(event: MouseEvent) {
      event.stopPropagation();
      onSelect();
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.target !== event.currentTarget || ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      if (!event.repeat) onSelect();
    },
  };
}
