import { type ReactNode, useId } from "react";
import styles from "./art.module.css";

interface Props {
  width: number;
  height: number;
  children: ReactNode;
}

/** A diagram that fits a phone unshrunk, and grows a little where there is room. Its caption tells it. */
export function Sketch({ width, height, children }: Props) {
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      className={styles.sketch}
      style={{ maxWidth: `${width * 0.085}rem` }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

export function Arrow({ d, colour = "var(--indigo)" }: { d: string; colour?: string }) {
  const head = useId();
  return (
    <>
      <marker
        id={head}
        viewBox="0 0 8 8"
        refX={5}
        refY={4}
        markerWidth={4}
        markerHeight={4}
        orient="auto"
      >
        <path d="M0 0 8 4 0 8Z" fill={colour} />
      </marker>
      <path d={d} fill="none" stroke={colour} strokeWidth={2.2} markerEnd={`url(#${head})`} />
    </>
  );
}

/** The words of a figure's attribute, each with its place among them. */
export function entries(text = "", separator = " ") {
  return text.split(separator).map((word, place) => ({ word, place }));
}
