import {
  type CSSProperties,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useState,
} from "react";
import { classes } from "../classes";
import { type Panel, TabBar, TabPanel, Tabs } from "../controls/Tabs";
import { usePhone } from "../media";
import styles from "./Stage.module.css";
import { useKeyboardFocus } from "./useKeyboardFocus";

interface Props {
  /** The board's `frame`, as it came. */
  frame: { prompt: ReactNode; panels: Panel[]; aside?: string; footer?: ReactNode };
  /** The board. It is given a positioned flex column of a fixed size; `PanZoom` fills it. */
  children: ReactNode;
  boardLabel?: string;
  /** The board's own buttons and cards for the question at hand, shown with the prompt. */
  actions?: ReactNode;
  /** What every player holds: always in sight on a desktop, and the second tab on a phone. */
  holdings: ReactNode;
  holdingsLabel?: string;
  /** On a desktop: above the tabs at the `side`, in a strip `below` the board, or a `left` column. */
  holdingsAt?: "side" | "below" | "left";
  /** A thin strip of the main figures, above the board on a phone only. */
  glance?: ReactNode;
  /** The board's own tabs, before those of the frame. */
  panels?: Panel[];
  /** The width of the column of tabs, in pixels. */
  sideWidth?: number;
  /** With `onTab`, lets the board choose the open tab: "board", "holdings" or a panel's id. */
  tab?: string;
  onTab?: (id: string) => void;
}

/** Lays out a table. It fills its parent, such as a `Page` with `fill`, and never scrolls it. */
export function Stage(props: Props) {
  const { frame, children, actions, holdings, glance, panels = [], sideWidth = 360 } = props;
  const { boardLabel = "Board", holdingsLabel = "Players", holdingsAt = "side" } = props;
  const phone = usePhone();
  const group = useId();
  const root = useKeyboardFocus();
  const [ownTab, setOwnTab] = useState("board");
  const tab = props.tab ?? ownTab;
  const onTab = props.onTab ?? setOwnTab;
  const turnToBoard = useEffectEvent(() => phone && onTab("board"));
  useEffect(() => {
    if (frame.aside) turnToBoard();
  }, [frame.aside]);
  const sidePanels = [...panels, ...frame.panels];
  const phonePanels = [
    { id: "board", label: boardLabel, content: null },
    { id: "holdings", label: holdingsLabel, content: holdings },
    ...sidePanels,
  ];
  const cover = phone ? phonePanels.slice(1).find((panel) => panel.id === tab) : undefined;

  return (
    <div
      ref={root}
      className={classes(styles.stage, phone ? styles.phone : styles[holdingsAt])}
      style={{ "--side": `${sideWidth}px` } as CSSProperties}
    >
      <div className={styles.main}>
        <section className={styles.ask} aria-label="The turn">
          {frame.prompt}
          {actions && (
            <div className={styles.actions} data-asking>
              {actions}
            </div>
          )}
        </section>
        {/* The board stays mounted under a phone's other tabs, to keep its zoom and half-made move. */}
        <section
          id={phone && !cover ? group : undefined}
          className={styles.board}
          aria-label={boardLabel}
          inert={Boolean(cover)}
        >
          <h2 className="unseen">{boardLabel}</h2>
          {phone && glance && <div className={styles.glance}>{glance}</div>}
          <div className={styles.drawing}>{children}</div>
        </section>
      </div>
      {phone ? (
        <>
          <div className={styles.bar}>
            <TabBar
              group={group}
              label="The table"
              panels={phonePanels}
              current={cover?.id ?? "board"}
              onChange={onTab}
            />
          </div>
          {cover && (
            <TabPanel key={cover.id} group={group} current={cover.id} className={styles.cover}>
              <h2 className="unseen">{cover.label}</h2>
              {cover.content}
            </TabPanel>
          )}
          {frame.footer && <div className={styles.footer}>{frame.footer}</div>}
        </>
      ) : (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls in a small window */}
          <section className={styles.holdings} aria-label={holdingsLabel} tabIndex={0}>
            {holdings}
          </section>
          <Tabs
            label="The table"
            panels={sidePanels}
            current={tab}
            onChange={onTab}
            className={styles.tabs}
          />
        </>
      )}
    </div>
  );
}
