import type { ComponentProps, ReactNode } from "react";
import { classes } from "../../ui/classes";
import { Amounts, inWords } from "./Amounts";
import styles from "./Cards.module.css";
import { Flag, Glyph } from "./Glyph";
import type { Counts, Order, Technology } from "./types";

const SHORT_NAMES: Record<string, string> = {
  gb: "Britain",
  us: "U.S.",
  fr: "France",
  de: "Germany",
  nl: "Holland",
};

type Div = ComponentProps<"div">;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const aboutOrder = (order: Order) =>
  `${capital(order.name)} brings ${inWords(order.reward)}.`;

export const aboutTechnology = (card: Technology, country = "") =>
  `${card.name} (${country}, production ${card.production}). ${card.effect}`;

/** A card's frame. It lays its content out by its own width, from a thumbnail to a full card. */
export function Card({ className, children, ...rest }: Div) {
  return (
    <div {...rest} className={classes(styles.card, className)}>
      <div className={styles.face}>{children}</div>
    </div>
  );
}

export function OrderCard({ order, children, ...rest }: { order: Order } & Div) {
  return (
    <Card {...rest} data-kind="order">
      <span className={styles.head}>
        <Flag country={order.country} size={15} /> {SHORT_NAMES[order.country]}
      </span>
      <span className={styles.cost}>
        <Amounts of={order.cost} size={16} />
      </span>
      <span className={styles.reward}>
        <Amounts of={order.reward} size={12} />
      </span>
      {children}
    </Card>
  );
}

/** An order in a hand, as one line. */
export function OrderLine(props: { order: Order; lacks: Counts; tag?: ReactNode } & Div) {
  const { order, lacks, tag, className, ...rest } = props;
  return (
    <div {...rest} className={classes(styles.line, className)}>
      <Flag country={order.country} />
      <Amounts of={order.cost} short={lacks} brief size={14} />
      {tag}
      <span className={styles.brings}>
        <Amounts of={order.reward} brief size={13} />
      </span>
    </div>
  );
}

/** With `brief`, it gives its effect in a few words. */
export function TechnologyCard(props: { card: Technology; brief?: boolean } & Div) {
  const { card, brief, children, ...rest } = props;
  return (
    <Card {...rest} data-kind="technology">
      <span className={styles.head}>
        <Flag country={card.country} size={15} />
        <span className={styles.wide}>{SHORT_NAMES[card.country]}</span>
        <span className={styles.production}>
          <Glyph kind="gear" size={13} /> <b>{card.production}</b>
        </span>
      </span>
      <span className={styles.name}>{card.name}</span>
      <span className={styles.effect}>{brief ? card.gist : card.effect}</span>
      {children}
    </Card>
  );
}
