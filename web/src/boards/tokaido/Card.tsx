import type { ReactNode } from "react";
import { type Marks, marks } from "../../ui/board/clickable";
import { counted } from "../../ui/words";
import { Picture } from "./art/Picture";
import styles from "./Card.module.css";

interface Props extends Marks {
  /** An id for `Picture`, or a drawing of the caller's own. */
  picture: ReactNode;
  tint?: string;
  name: string;
  text?: string;
  /** What taking it costs and brings. */
  children?: ReactNode;
  /** Whether it is shown but cannot be had. */
  barred?: boolean;
  /** Without it, the card is only shown. */
  onSelect?: () => void;
}

/** A card: a picture, a name, a line, and its figures. */
export function Card({ picture, tint, name, text, children, barred, onSelect, ...state }: Props) {
  const className = marks({ ...state, className: `${styles.card} ${barred ? styles.barred : ""}` });
  const face = (
    <>
      <span className={styles.picture} style={{ background: tint }}>
        {typeof picture === "string" ? <Picture of={picture} size={72} /> : picture}
      </span>
      <span className={styles.name}>{name}</span>
      {text && <span className={styles.text}>{text}</span>}
      {children && <span className={styles.figures}>{children}</span>}
    </>
  );
  if (!onSelect) return <div className={className}>{face}</div>;
  return (
    <button type="button" className={className} aria-pressed={state.selected} onClick={onSelect}>
      {face}
    </button>
  );
}

/** So many coins or points, beside their sign. `children` replaces the bare figure. */
export function Amount({
  of,
  value,
  signed,
  children,
}: {
  of: "coin" | "point";
  value: number;
  signed?: boolean;
  children?: ReactNode;
}) {
  const sign = !signed || value === 0 ? "" : value > 0 ? "+" : "−";
  return (
    <span
      className={styles.amount}
      role="img"
      aria-label={`${sign}${counted(Math.abs(value), of)}`}
    >
      <Picture of={of} size={15} />
      {children ?? `${sign}${Math.abs(value)}`}
    </span>
  );
}
