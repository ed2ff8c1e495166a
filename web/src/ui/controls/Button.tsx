import type { ComponentProps } from "react";
import { Link } from "wouter";
import { marks } from "../board/clickable";
import { classes } from "../classes";
import styles from "./Button.module.css";
import { Icon, type IconName } from "./Icon";

/** `primary` is vermilion, for the move that is asked for; `solid` is indigo; `quiet` has no edge. */
type Kind = "primary" | "solid" | "plain" | "quiet";

interface Props extends ComponentProps<"button"> {
  kind?: Kind;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  suggested?: boolean;
}

export function Button({ kind = "plain", icon, label, suggested, children, ...rest }: Props) {
  const look = classes(styles.button, styles[kind], !children && styles.square, rest.className);
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      data-kind={kind}
      {...rest}
      className={marks({ suggested, className: look })}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A link within the app that looks like a button. */
export function LinkButton({
  kind = "plain",
  className,
  ...rest
}: Omit<ComponentProps<"a">, "ref"> & { href: string; kind?: Kind }) {
  return <Link {...rest} className={classes(styles.button, styles[kind], className)} />;
}
