import type { ReactNode } from "react";
import { Field } from "../../ui/controls/Form";
import { botLabel } from "../levels";
import { useTable } from "./table";

interface Props {
  label: string;
  value: string;
  onChange: (level: string) => void;
  /** Options before the levels. */
  children?: ReactNode;
}

/** A choice among the bots' levels. */
export function BotField({ label, value, onChange, children }: Props) {
  const { bots } = useTable();
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(event.target.value)}>
        {children}
        {bots.map((level) => (
          <option key={level} value={level}>
            {botLabel(level)}
          </option>
        ))}
      </select>
    </Field>
  );
}
