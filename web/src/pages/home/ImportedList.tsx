import { Link } from "wouter";
import { Dialog } from "../../ui/controls/Dialog";
import { Problem } from "../../ui/controls/Form";
import styles from "./Home.module.css";

/** One of several files: its table once it is imported, or why it was not. */
export interface ImportedFile {
  name: string;
  table?: string;
  problem?: { message: string };
}

export function ImportedList({ files, onClose }: { files: ImportedFile[]; onClose: () => void }) {
  const done = files.filter(({ table }) => table).length;
  const waiting = files.some(({ table, problem }) => !table && !problem);
  return (
    <Dialog title="Import games" onClose={onClose}>
      <p role="status">
        {done} of {files.length} imported{waiting ? "…" : "."}
      </p>
      <ul className={styles.imported}>
        {[...files.entries()].map(([place, { name, table, problem }]) => (
          <li key={place}>
            <b>{name}</b>
            {table && <Link href={`/table/${table}`}>Open</Link>}
            {table && <Link href={`/table/${table}/review`}>Review</Link>}
            <Problem of={problem} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
