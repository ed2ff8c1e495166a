import { type ReactNode, useId, useRef, useState } from "react";
import styles from "./Term.module.css";
import type { Guide } from "./types";

const [WIDEST, MARGIN] = [300, 12];

/** A word of the glossary, which explains itself when touched or pointed at. */
export function Term({ term, children }: { term?: Guide["terms"][number]; children: ReactNode }) {
  const id = useId();
  const word = useRef<HTMLElement>(null);
  const [place, setPlace] = useState<{ left: number; width: number }>();
  const open = () => {
    const from = word.current?.getClientRects()[0]?.left ?? 0;
    const room = document.documentElement.clientWidth - MARGIN;
    const width = Math.min(WIDEST, room - MARGIN);
    setPlace({ left: Math.min(0, room - width - from), width });
  };
  const close = () => setPlace(undefined);
  return (
    <span
      className={styles.term}
      onPointerEnter={(event) => event.pointerType === "mouse" && open()}
      onPointerLeave={(event) => event.pointerType === "mouse" && close()}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: a real button cannot wrap with its sentence */}
      <span
        ref={word}
        role="button"
        tabIndex={0}
        aria-expanded={Boolean(place)}
        aria-describedby={place && id}
        onClick={(event) => {
          event.preventDefault(); // or it would tick the step of the checklist that it stands in
          open();
        }}
        onBlur={close}
        onKeyDown={(event) => {
          if (event.key === "Escape") close();
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          open();
        }}
      >
        {children}
      </span>
      {place && (
        <span id={id} role="tooltip" style={place}>
          <b>{term?.name}</b> {term?.text}
        </span>
      )}
    </span>
  );
}
