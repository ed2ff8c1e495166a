import { useLayoutEffect, useMemo, useRef } from "react";
import { createPortal } from "react-dom";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls/Button";
import styles from "./Toast.module.css";
import type { Remark } from "./table";

const SHOWN_MS = 8000;

interface Props {
  remark: Remark;
  /** The game whose guide has the rule. */
  game: string;
  tell: (remark: null) => void;
}

/** A remark that floats over everything, a board's own dialogs too, and leaves by itself. */
export function Toast({ remark, game, tell }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each remark comes to the top afresh
  useLayoutEffect(() => {
    const toast = ref.current;
    if (toast?.isConnected) toast.showPopover();
    const timer = setInterval(
      () => toast?.matches(":hover, :focus-within") || tell(null),
      SHOWN_MS,
    );
    return () => {
      clearInterval(timer);
      if (toast?.isConnected) toast.hidePopover();
    };
  }, [remark, tell]);
  const { rule, message, news } = remark;
  // Outside an open dialog, the link to the rule could be seen but not followed.
  const home = useMemo(
    () => (rule && document.querySelector("dialog[open]")) || document.body,
    [rule],
  );
  return createPortal(
    <div ref={ref} popover="manual" className={classes(styles.toast, news && styles.news)}>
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
