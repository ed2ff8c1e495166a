import { useId } from "react";
import { Button } from "../../ui/controls/Button";
import { type Panel, TabBar, TabPanel } from "../../ui/controls/Tabs";
import styles from "./Pad.module.css";
import { Totals } from "./parts";
import { Sheet } from "./Sheet";
import type { LivePad } from "./usePad";

interface Props {
  pad: LivePad;
  panels: Panel[];
  current: string;
  onChange: (id: string) => void;
  finish: () => void;
  unit?: string;
}

/** A final scoring, one category after another, under the running totals. */
export function Steps({ pad, panels, current, onChange, finish, unit }: Props) {
  const group = useId();
  const place = panels.findIndex(({ id }) => id === current);
  const next = panels[place + 1];
  return (
    <Sheet
      pad={pad}
      step={current}
      top={
        <>
          <Totals pad={pad} unit={unit} />
          <TabBar label="Categories" {...{ group, panels, current, onChange }} />
        </>
      }
      actions={
        <Button kind="primary" onClick={next ? () => onChange(next.id) : finish}>
          {next ? `Next: ${next.label}` : "Final scores"}
        </Button>
      }
    >
      <TabPanel group={group} current={current} className={styles.step}>
        {panels[place]?.content}
      </TabPanel>
    </Sheet>
  );
}
