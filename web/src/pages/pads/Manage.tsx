import { type ReactNode, useState } from "react";
import { useAction } from "../../api/hooks";
import { changePad, csvAddress, deletePad } from "../../api/pads";
import type { Schemas } from "../../api/types";
import { Button } from "../../ui/controls/Button";
import { Confirm, Dialog } from "../../ui/controls/Dialog";
import { Field, Problem, Row, Stack } from "../../ui/controls/Form";

interface Props {
  pad: Pick<Schemas["PadSummary"], "id" | "name" | "is_creator"> & { hidden?: boolean };
  onChanged: (deleted: boolean) => void;
  onClose: () => void;
  children?: ReactNode;
}

export function Download({ id }: { id: string }) {
  return (
    <Button icon="download" onClick={() => location.assign(csvAddress(id))}>
      Export as CSV
    </Button>
  );
}

/** Naming, hiding and deleting a pad. */
export function Manage({ pad, onChanged, onClose, children }: Props) {
  const [name, setName] = useState(pad.name ?? "");
  const [deleting, setDeleting] = useState(false);
  const { run, refusal } = useAction();
  const act = (action: () => Promise<unknown>, deleted = false) =>
    run(async () => {
      await action();
      onChanged(deleted);
      onClose();
    });
  return (
    <>
      <Dialog title="This play" onClose={onClose}>
        <Stack>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              act(() => changePad(pad.id, { name }));
            }}
          >
            <Row>
              <Field label="Its name">
                <input value={name} onChange={({ target }) => setName(target.value)} />
              </Field>
              <Button type="submit" kind="solid">
                Save
              </Button>
            </Row>
          </form>
          <Row>
            <Download id={pad.id} />
            {pad.hidden !== undefined && (
              <Button onClick={() => act(() => changePad(pad.id, { hidden: !pad.hidden }))}>
                {pad.hidden ? "Show in my list" : "Hide from my list"}
              </Button>
            )}
            {pad.is_creator && <Button onClick={() => setDeleting(true)}>Delete</Button>}
          </Row>
          <Problem of={refusal} />
          {children}
        </Stack>
      </Dialog>
      {deleting && (
        <Confirm
          title="Delete this play?"
          action="Delete for good"
          onConfirm={() => act(() => deletePad(pad.id), true)}
          onClose={() => setDeleting(false)}
        >
          It goes from every phone, and cannot be brought back.
        </Confirm>
      )}
    </>
  );
}
