import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useLocation } from "wouter";
import { Refusal, refusalOf } from "../../api/client";
import { useAction } from "../../api/hooks";
import { importTable, serverFacts } from "../../api/site";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Field, Problem, Row } from "../../ui/controls/Form";
import { counted } from "../../ui/words";
import styles from "./Home.module.css";
import { type ImportedFile, ImportedList } from "./ImportedList";

async function upload(file: Blob, partial: boolean): Promise<string> {
  // Past its limit, the server hangs up on an upload before its answer can be read.
  const most = (await serverFacts()).limits.import_bytes ?? Infinity;
  if (file.size > most) throw new Refusal(`A saved game may be ${most / 1e6} MB at most.`, 413);
  return importTable(file, partial);
}

/** Opens or reviews saved games: from a file, a drop anywhere on the page, or pasted text. */
export function Import({ onImported }: { onImported: () => void }) {
  const [, navigate] = useLocation();
  const { run, busy, refusal } = useAction();
  const [showing, setShowing] = useState(false);
  const [text, setText] = useState("");
  const [several, setSeveral] = useState<ImportedFile[]>();
  const picker = useRef<HTMLInputElement>(null);
  const pickedToReview = useRef(false);
  const sent = useRef<Blob>(undefined);

  function pick(toReview: boolean) {
    pickedToReview.current = toReview;
    picker.current?.click();
  }
  function open(file: Blob | undefined, toReview = false, partial = false) {
    if (!file) return;
    sent.current = file;
    setShowing(true);
    run(async () => navigate(`/table/${await upload(file, partial)}${toReview ? "/review" : ""}`));
  }
  /** One at a time, so that the first gives this browser its token and a repeat finds its table. */
  function openAll(files: File[], toReview = false) {
    if (files.length < 2) return open(files[0], toReview);
    setShowing(false);
    setSeveral(files.map(({ name }) => ({ name })));
    run(async () => {
      for (const [place, file] of files.entries()) {
        const outcome = await upload(file, false).then(
          (table) => ({ table }),
          (error) => ({ problem: refusalOf(error) }),
        );
        setSeveral((list) => list?.with(place, { name: file.name, ...outcome }));
      }
      onImported();
    });
  }
  const dropping = useDrop((files) => busy || openAll(files));

  return (
    <section>
      <h2>Review or import a game</h2>
      <p>Drop kaido records or 18xx.games exports here. See where each was won, or play on.</p>
      <Row>
        <Button onClick={() => pick(true)}>Review a file</Button>
        <Button onClick={() => pick(false)}>Open a file</Button>
        <Button onClick={() => setShowing(true)}>Paste</Button>
      </Row>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          if (!busy) openAll([...(target.files ?? [])], pickedToReview.current);
          target.value = "";
        }}
      />
      {dropping && <div className={styles.dropping}>Drop the game to open it</div>}
      {several && <ImportedList files={several} onClose={() => setSeveral(undefined)} />}
      {showing && (
        <Dialog
          title="Import a game"
          onClose={() => setShowing(false)}
          actions={
            <>
              <Button onClick={() => picker.current?.click()}>Choose a file</Button>
              <Button disabled={busy || !text.trim()} onClick={() => open(new Blob([text]), true)}>
                Review it
              </Button>
              <Button
                kind="primary"
                disabled={busy || !text.trim()}
                onClick={() => open(new Blob([text]))}
              >
                Open the game
              </Button>
            </>
          }
        >
          {busy && <p role="status">Checking every move…</p>}
          <Problem of={refusal} />
          {refusal?.movesBefore !== undefined && (
            <Row>
              <Button disabled={busy} onClick={() => open(sent.current, false, true)}>
                Open it up to there, after {counted(refusal.movesBefore, "move")}
              </Button>
            </Row>
          )}
          <Field label="The text of a record or an export">
            <textarea
              data-autofocus
              rows={7}
              spellCheck={false}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          </Field>
        </Dialog>
      )}
    </section>
  );
}

/** Takes files that are dropped or pasted anywhere, and tells whether any are held over the page. */
function useDrop(onFiles: (files: File[]) => unknown): boolean {
  const [dropping, setDropping] = useState(false);
  const take = useEffectEvent((files?: FileList) => onFiles([...(files ?? [])]));
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDropping(event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer.files);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, drag, { signal });
    }
    addEventListener("paste", (event) => take(event.clipboardData?.files), { signal });
    return () => lifetime.abort();
  }, []);
  return dropping;
}
