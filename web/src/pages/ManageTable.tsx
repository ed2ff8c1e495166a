import { useState } from "react";
import { useAction } from "../api/hooks";
import type { TableCalls } from "../api/table";
import { Button } from "../ui/controls/Button";
import { Confirm, Dialog } from "../ui/controls/Dialog";
import { Field, Problem, Row } from "../ui/controls/Form";

interface Props {
  table: { name: string | null; creator: boolean; hidden?: boolean };
  /** The game's title, for a table with no name. */
  title: string;
  calls: TableCalls;
  onChanged: (change: "named" | "hidden" | "deleted") => void;
  onClose: () => void;
}

/** Names a table, hides it from one's own list, or deletes it. */
export function ManageTable({ table, title, calls, onChanged, onClose }: Props) {
  const { run, refusal } = useAction();
  const [name, setName] = useState(table.name ?? "");
  const [deleting, setDeleting] = useState(false);
  const make = (change: Parameters<typeof onChanged>[0], call: () => Promise<unknown>) =>
    run(async () => {
      await call();
      onClose();
      onChanged(change);
    });

  if (deleting) {
    return (
      <Confirm
        title="Delete this table?"
        action="Delete it"
        onConfirm={() => make("deleted", calls.remove)}
        onClose={() => setDeleting(false)}
      >
        Its game, chat and notes are deleted for everyone, and cannot be brought back.
      </Confirm>
    );
  }
  return (
    <Dialog title={table.name ?? title} onClose={onClose}>
      <Problem of={refusal} />
      {table.creator && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            make("named", () => calls.change({ name }));
          }}
        >
          <Row>
            <Field label="The table's name">
              <input value={name} onChange={(event) => setName(event.target.value)} />
            </Field>
            <Button kind="solid" type="submit">
              Save
            </Button>
          </Row>
        </form>
      )}
      <Row>
        <Button
          onClick={() => make("hidden", () => calls.changePersonal({ hidden: !table.hidden }))}
        >
          {table.hidden ? "Show in my list" : "Hide from my list"}
        </Button>
        {table.creator && <Button onClick={() => setDeleting(true)}>Delete the table</Button>}
      </Row>
    </Dialog>
  );
}
