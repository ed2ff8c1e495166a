import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { classes } from "../classes";
import styles from "./Page.module.css";

interface Props {
  /** For the browser's tab. */
  title?: string;
  /** What the header shows after the seal. By default, the links to the app's other pages. */
  header?: ReactNode;
  /** Fill the window exactly and never scroll, for a `Stage`. Otherwise a column that scrolls. */
  fill?: boolean;
  children: ReactNode;
}

/** The frame of every page: the header, and the `main` below it. */
export function Page({ title, header, fill, children }: Props) {
  useEffect(() => {
    document.title = title ? `${title} · kaido` : "kaido";
  }, [title]);
  useEffect(() => {
    if (!location.hash) scrollTo(0, 0);
  }, []);
  return (
    <div className={classes(styles.page, fill && styles.fill)}>
      <header className={styles.header}>
        <Link href="/" className={styles.home} aria-label="kaido: the first page">
          <img src="/seal.svg" alt="" width={30} height={30} />
          <span>kaido</span>
        </Link>
        {header ?? (
          <nav aria-label="Pages">
            <Link href="/">Play</Link>
            <Link href="/pads">Score pads</Link>
            <Link href="/dividends">Dividends</Link>
          </nav>
        )}
      </header>
      <main>{children}</main>
    </div>
  );
}
