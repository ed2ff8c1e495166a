import { type ReactNode, useId } from "react";
import { refusalOf } from "../../../api/client";
import { Button } from "../../../ui/controls/Button";
import { saveFile } from "../../saveFile";
import { useTable } from "../../table/table";
import styles from "./Report.module.css";

interface Props {
  title: string;
  note: ReactNode;
  /** The name of its table among the review's downloads, which is on offer once it is `whole`. */
  csv?: string;
  whole?: boolean;
  children: ReactNode;
}

export function Section({ title, note, csv, whole = true, children }: Props) {
  const { state, game, calls, tell } = useTable();
  const heading = useId();
  const save = (name: string) =>
    calls.reviewCsv(name).then(
      (file) => saveFile(`${state.name ?? game.title} (${name}).csv`, file),
      (error) => tell(refusalOf(error)),
    );
  return (
    <section className={styles.section} aria-labelledby={heading}>
      <div className={styles.title}>
        <div>
          <h3 id={heading}>{title}</h3>
          <p className="soft">{note}</p>
        </div>
        {csv && (
          <Button
            kind="quiet"
            icon="download"
            aria-label={`CSV: ${title}`}
            disabled={!whole}
            onClick={() => save(csv)}
          >
            CSV
          </Button>
        )}
      </div>
      {children}
    </section>
  );
}
