import { useEffect, useRef, useState } from "react";
import { useReducedMotion } from "../media";

const TICKING_MS = 450;

/** A whole number on its way to `value`. For SVG text; elsewhere use `Figure`. */
export function useTicking(value: number): number {
  const still = useReducedMotion();
  const [shown, setShown] = useState(value);
  const reached = useRef(value);
  useEffect(() => {
    const from = reached.current;
    if (from === value) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const done = still ? 1 : Math.min(1, (performance.now() - start) / TICKING_MS);
      reached.current = Math.round(from + (value - from) * (1 - (1 - done) ** 2));
      setShown(reached.current);
      if (done < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [value, still]);
  return still ? value : shown;
}

/** A figure that ticks to its new value: `<Figure value={cash} unit="¥" />`. */
export function Figure({ value, unit = "" }: { value: number; unit?: string }) {
  const shown = useTicking(value);
  const color = shown === value ? undefined : `var(--${shown < value ? "pine" : "vermilion"})`;
  return (
    <span style={{ color }}>
      {shown < 0 && "−"}
      {unit}
      {Math.abs(shown).toLocaleString("en")}
    </span>
  );
}
