import { classes } from "../../ui/classes";
import styles from "./Print.module.css";

const PRINTS = import.meta.glob<string>("./*.svg", { eager: true, import: "default" });

/** A game's picture: the file of its name in this folder. It is decoration: the game's title always stands beside it. */
export function Print({ game, className }: { game: string; className?: string }) {
  return (
    <img
      src={PRINTS[`./${game}.svg`]}
      alt=""
      data-game={game}
      className={classes(styles.print, className)}
    />
  );
}
