import { classes } from "../../ui/classes";
import railway from "./18tokaido.svg";
import styles from "./Print.module.css";
import road from "./tokaido.svg";
import harbour from "./yokohama.svg";

const PRINTS: Record<string, string> = { "18tokaido": railway, tokaido: road, yokohama: harbour };

/** A game's picture. It is decoration: the game's title always stands beside it. */
export function Print({ game, className }: { game: string; className?: string }) {
  return (
    <img src={PRINTS[game]} alt="" data-game={game} className={classes(styles.print, className)} />
  );
}
