import styles from "./Cards.module.css";
import { Glyph } from "./Glyph";
import type { Counts } from "./types";

/** Singular and plural, where a kind is not simply called by its key. */
const WORDS: Record<string, [string, string]> = {
  points: ["point", "points"],
  imports: ["import", "imports"],
  goods: ["good of your choice", "goods of your choice"],
  warehouse: ["warehouse take", "warehouse takes"],
  moves: ["shift", "shifts"],

  donations: ["donation", "donations"],
  agents: ["foreign agent", "foreign agents"],
  assistants: ["assistant", "assistants"],
  shops: ["shop", "shops"],
  houses: ["house", "houses"],
  completed_orders: ["order", "orders"],
  tokens_and_agents: ["token or agent", "tokens, agents"],
  technologies: ["technology", "tech cards"],
};

export const wordFor = (kind: string, count: number) => WORDS[kind]?.[count === 1 ? 0 : 1] ?? kind;

export const any = (counts: Counts) => Object.keys(counts).length > 0;

export function inWords(counts: Counts): string {
  const parts = Object.entries(counts).map(([kind, count]) => `${count} ${wordFor(kind, count)}`);
  return parts.join(", ") || "nothing";
}

interface Props {
  of: Counts;
  /** Icons and figures alone, where the words would not fit. They are still read out. */
  brief?: boolean;
  size?: number;
  /** Kinds to set apart, as those that an order still lacks. */
  short?: Counts;
}

/** A cost or a reward: for each kind a figure, its icon and its word. */
export function Amounts({ of, brief, size, short }: Props) {
  return Object.entries(of).map(([kind, count]) => (
    <span key={kind} className={styles.amount} data-short={short?.[kind] ? "" : undefined}>
      <Glyph kind={kind} size={size} />
      <b>{count}</b>
      <span className={brief ? "unseen" : undefined}>{wordFor(kind, count)}</span>
    </span>
  ));
}
