import { useEffect, useRef, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls/Button";
import styles from "./Toast.module.css";
import type { Remark } from "./table";

const SHOWN_MS = 8000;

function watchDialogs(changed: () => void) {
  const observer = new MutationObserver(changed);
  observer.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  return () => observer.disconnect();
}

/** An open dialog lies above the rest of the page, and nothing outside it can be clicked. */
const topLayer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

interface Props {
  remark: Remark;
  /** The game whose guide has the rule. */
  game: string;
  tell: (remark: null) => void;
}

/** A remark that floats over everything, a board's own dialogs too, and leaves by itself. */
export function Toast({ remark, game, tell }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each remark gets its full time
  useEffect(() => {
    const timer = setInterval(
      () => ref.current?.matches(":hover, :focus-within") || tell(null),
      SHOWN_MS,
    );
    return () => clearInterval(timer);
  }, [remark, tell]);
  const { rule, message, news } = remark;
  const home = useSyncExternalStore(watchDialogs, topLayer);
  return createPortal(
    <div ref={ref} className={classes(styles.toast, news && styles.news)}>
      <p role={news ? "status" : "alert"}>
        {rule?.text ?? message}{" "}
        {rule && (
          <a href={`/learn/${game}#${rule.id}`} target="_blank" rel="noreferrer">
            Read the rule
          </a>
        )}
      </p>
      <Button kind="quiet" icon="close" label="Dismiss" onClick={() => tell(null)} />
    </div>,
    home,
  );
}
