import { useMemo, useState } from "react";
import { useLocation } from "wouter";
import { useAction, useLoaded } from "../../../api/hooks";
import { kept } from "../../../api/storage";
import type { Schemas } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Field, Problem } from "../../../ui/controls/Form";
import { watchLink } from "../links";
import { Share } from "../online/Share";
import { useTable } from "../table";
import styles from "./Comments.module.css";

type Comment = Schemas["Comment"];

const NONE: Comment[] = [];

/** All the comments on the table's moves. An undo may put some out of date. */
export function useComments(): Comment[] {
  const { state, calls } = useTable();
  const key = state.comments ? `${state.comments} ${state.abandoned.at(-1)?.number}` : null;
  return useLoaded(key, calls.comments).data ?? NONE;
}

export function Quotes({ comments }: { comments: Comment[] }) {
  return comments.map(({ index, name, text, outdated }) => (
    <blockquote key={index} className={styles.quote}>
      <b>
        <bdi>{name}</bdi>
      </b>{" "}
      {text}
      {outdated && <small className="soft"> (written before this move was taken back)</small>}
    </blockquote>
  ));
}

/** The comments on the move that led to the position `at`, if there are any. */
export function CommentsAt({ at }: { at: number }) {
  const comments = useComments().filter((comment) => comment.at === at);
  return (
    comments.length > 0 && (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
      <section className={styles.strip} aria-label="Comments on this move" tabIndex={0}>
        <Quotes comments={comments} />
      </section>
    )
  );
}

export function CommentButtons({ at }: { at: number }) {
  const { state, show } = useTable();
  return (
    <div className={styles.buttons}>
      {state.member && (
        <Button kind="quiet" onClick={() => show(<NewComment at={at} />)}>
          Comment
        </Button>
      )}
      <Button kind="quiet" onClick={() => show(<ShareMove at={at} />)}>
        Share
      </Button>
    </div>
  );
}

function NewComment({ at }: { at: number }) {
  const { state, calls, accept, close } = useTable();
  const { run, refusal } = useAction();
  const draft = useMemo(() => kept(`comment.${state.id}.${at}`, ""), [state.id, at]);
  const [text, setText] = useState(draft.get);
  const post = () =>
    run(async () => {
      accept(await calls.comment(at, text));
      draft.set(null);
      close();
    });
  return (
    <Dialog
      title={`Comment on move ${at}`}
      onClose={close}
      actions={
        <Button kind="primary" disabled={!text.trim()} onClick={post}>
          Post the comment
        </Button>
      }
    >
      <Field label="Everyone with the table's address can read it">
        <textarea
          data-autofocus
          rows={4}
          value={text}
          onChange={({ target }) => {
            draft.set(target.value || null);
            setText(target.value);
          }}
        />
      </Field>
      <Problem of={refusal} />
    </Dialog>
  );
}

function ShareMove({ at }: { at: number }) {
  const { state, close } = useTable();
  const [here] = useLocation();
  // Only a finished game's review is open to others.
  const page = state.is_over ? here : watchLink(state.id);
  return (
    <Dialog title={`Share move ${at}`} onClose={close}>
      <p>
        This opens the game at this move, with all its comments. It gives no seat and no secret.
      </p>
      <Share label="Link to this move" path={`${page}?move=${at}`} />
    </Dialog>
  );
}
