import { useState } from "react";
import { useLoaded } from "../../../api/hooks";
import { padFigures } from "../../../api/pads";
import type { Schemas } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { Confirm } from "../../../ui/controls/Dialog";
import { Field, Problem } from "../../../ui/controls/Form";
import { Block, Line, Log } from "../parts";
import { readFigure, SHARE } from "../typing";
import type { LivePad } from "../usePad";
import type { Enter, Props } from "./Banker";
import styles from "./Banker.module.css";

/** Every figure of the banker's, to be set by hand, and the trace of those that were. */
export function Overrides({ pad, view, enter, finish }: Props & { enter: Enter }) {
  const { id, version, is_over } = pad.state;
  const { data: figures = [], refusal } = useLoaded(version, () => padFigures(id));
  const groups = [...new Set(figures.map(({ group }) => group))];
  const [chosen, choose] = useState<string>();
  const [ending, setEnding] = useState(false);
  const group = groups.find((each) => each === chosen) ?? groups[0] ?? "";
  return (
    <div className={styles.panel}>
      <Problem of={refusal} />
      <Field label="Set a figure by hand, for">
        <select value={group} onChange={({ target }) => choose(target.value)}>
          {groups.map((each) => (
            <option key={each} value={each}>
              {each}
            </option>
          ))}
        </select>
      </Field>
      <div className={styles.figures}>
        {figures
          .filter((figure) => figure.group === group)
          .map((figure) => (
            <Override
              key={`${figure.item} ${figure.seat} ${figure.amount}`}
              {...{ pad, figure, enter }}
            />
          ))}
      </div>
      {view.overrides.length > 0 && (
        <Block title="Set by hand so far">
          <Log lines={view.overrides.map((text) => ({ text, seat: null, heading: false }))} />
        </Block>
      )}
      {!is_over && <Button onClick={() => setEnding(true)}>End the game here</Button>}
      {ending && (
        <Confirm
          title="End the game here?"
          action="End it"
          onConfirm={finish}
          onClose={() => setEnding(false)}
        >
          It is scored as it stands. Undo takes this back.
        </Confirm>
      )}
    </div>
  );
}

interface OverrideProps {
  pad: LivePad;
  figure: Schemas["PadFigure"];
  enter: Enter;
}

function Override({ pad, figure, enter }: OverrideProps) {
  const { label, item, seat, amount, values } = figure;
  const [typed, setTyped] = useState(String(amount));
  const wanted = readFigure(typed, label.startsWith("shares") ? SHARE : undefined);
  const name = label.charAt(0).toUpperCase() + label.slice(1);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (typeof wanted === "number") enter({ kind: "set", item, seat, amount: wanted });
        else pad.tell({ message: `${name}: ${wanted.fault}`, rule: null });
      }}
    >
      <Line label={name}>
        {values ? (
          <select aria-label={name} value={typed} onChange={({ target }) => setTyped(target.value)}>
            {[...values.entries()].map(([index, text]) => (
              <option key={index} value={index}>
                {text}
              </option>
            ))}
          </select>
        ) : (
          <input
            aria-label={name}
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        <Button
          type="submit"
          kind="solid"
          label={`Set ${label}`}
          disabled={!typed.trim() || wanted === amount}
        >
          Set
        </Button>
      </Line>
    </form>
  );
}
