import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { classes } from "../classes";
import styles from "./Tabs.module.css";

export interface Panel {
  id: string;
  label: string;
  content: ReactNode;
  /** A count of what is new in it, or `true` for a dot: there is something to do here. */
  badge?: number | boolean;
}

interface BarProps {
  /** Unique on the page, from `useId`; the `TabPanel` takes the same. */
  group: string;
  label: string;
  panels: Omit<Panel, "content">[];
  current: string | undefined;
  onChange: (id: string) => void;
}

export function TabBar({ group, label, panels, current, onChange }: BarProps) {
  const bar = useRef<HTMLDivElement>(null);
  const index = panels.findIndex((panel) => panel.id === current);
  useEffect(() => {
    const tab = bar.current?.children[index];
    if (!(tab instanceof HTMLElement) || !bar.current) return;
    bar.current.scrollLeft = tab.offsetLeft - (bar.current.clientWidth - tab.offsetWidth) / 2;
  }, [index]);
  const step = (event: KeyboardEvent) => {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : panels.at(to % panels.length);
    if (!next) return;
    event.preventDefault();
    onChange(next.id);
    document.getElementById(`${group}-${next.id}`)?.focus();
  };
  return (
    <div ref={bar} role="tablist" aria-label={label} className={styles.bar} onKeyDown={step}>
      {panels.map(({ id, label, badge }) => (
        <button
          key={id}
          id={`${group}-${id}`}
          type="button"
          role="tab"
          aria-selected={id === current}
          aria-controls={id === current ? group : undefined}
          tabIndex={id === current ? 0 : -1}
          onClick={() => onChange(id)}
        >
          {label}
          {badge ? <span className={styles.badge}>{badge}</span> : null}
        </button>
      ))}
    </div>
  );
}

interface PanelProps {
  group: string;
  current: string;
  className?: string;
  children: ReactNode;
}

export function TabPanel({ group, current, className, children }: PanelProps) {
  return (
    <div
      id={group}
      role="tabpanel"
      aria-labelledby={`${group}-${current}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel scrolls, so keys must reach it
      tabIndex={0}
      className={classes(styles.panel, className)}
    >
      {children}
    </div>
  );
}

interface Props {
  label: string;
  panels: Panel[];
  /** With `onChange`, lets the caller choose the open tab. */
  current?: string;
  onChange?: (id: string) => void;
  className?: string;
}

/** Tabs that fill their box. Only the open panel is rendered, and it scrolls by itself. */
export function Tabs({ label, panels, current, onChange, className }: Props) {
  const group = useId();
  const [own, setOwn] = useState<string>();
  const open = panels.find((panel) => panel.id === (current ?? own)) ?? panels[0];
  if (!open) return null;
  return (
    <div className={classes(styles.tabs, className)}>
      <TabBar {...{ group, label, panels }} current={open.id} onChange={onChange ?? setOwn} />
      <TabPanel key={open.id} group={group} current={open.id}>
        {open.content}
      </TabPanel>
    </div>
  );
}
