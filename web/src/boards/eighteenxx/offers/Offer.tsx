import type { ComponentProps, ReactNode } from "react";
import { marks } from "../../../ui/board/clickable";
import { classes } from "../../../ui/classes";
import { type Choosable, useActs } from "../acts";
import styles from "./Offer.module.css";

interface Props extends Omit<ComponentProps<"button">, "children"> {
  /** One choice, or all those that the button leads to. */
  choice: Choosable | Choosable[];
  /** Instead of playing at once, such as to ask for a price. */
  onOpen?: () => void;
  /** A picture before the words. */
  art?: ReactNode;
  /** What it costs and brings, in small print. */
  note?: ReactNode;
  children: ReactNode;
}

/** A move as a button. If it is forbidden it is dimmed, and clicking it names the rule. */
export function Offer({ choice, onOpen, art, note, children, className, ...rest }: Props) {
  const { choose, isSuggested } = useActs();
  const choices = [choice].flat();
  const legal = choices.find(({ move }) => move);
  const shown = legal ?? choices[0];
  if (!shown) return null;
  return (
    <button
      type="button"
      {...rest}
      aria-disabled={!legal}
      className={marks({
        // Once pressed, it has handed the pointing on to the map.
        suggested: !rest["aria-pressed"] && choices.some(isSuggested),
        className: classes(styles.offer, className),
      })}
      onClick={() => (legal && onOpen ? onOpen() : choose(shown))}
    >
      {art}
      <span>
        <b>{children}</b> {note && <small>{note}</small>}
      </span>
    </button>
  );
}
