import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { type Refusal, refusalOf } from "../../../api/client";
import { useLoaded } from "../../../api/hooks";
import { kept } from "../../../api/storage";
import { Dialog } from "../../../ui/controls/Dialog";
import { Field, Problem } from "../../../ui/controls/Form";
import { useTable } from "../table";

const PAUSE_MS = 600;

/** Private notes, saved as they are typed. Until the server has them, this browser keeps them. */
export function Notes() {
  const { state, calls, close } = useTable();
  const { data, refusal: unread } = useLoaded("notes", calls.personal);
  const unsent = useMemo(() => kept<string | null>(`notes.${state.id}`, null), [state.id]);
  const [typed, setTyped] = useState(unsent.get);
  const [saved, setSaved] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Refusal>();

  async function save() {
    const notes = unsent.get();
    if (notes === null) return;
    try {
      await calls.changePersonal({ notes });
      if (unsent.get() === notes) unsent.set(null);
      setSaved(notes);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(refusalOf(error));
    }
  }
  const saveSoon = useEffectEvent(save);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(saveSoon, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Dialog
      title="Private notes"
      onClose={() => {
        save();
        close();
      }}
    >
      <Field label="Nobody else reads these">
        <textarea
          data-autofocus
          rows={10}
          readOnly={!data && typed === null}
          value={typed ?? data?.notes ?? ""}
          onChange={({ target }) => {
            unsent.set(target.value);
            setTyped(target.value);
          }}
        />
      </Field>
      <Problem of={refusal ?? unread} />
      <p role="status" className="soft">
        {typed === saved ? "Saved" : "Not saved yet"}
      </p>
    </Dialog>
  );
}
