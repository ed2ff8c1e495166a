import { useState } from "react";
import { useAction, useLoaded } from "../../api/hooks";
import { titlesLike } from "../../api/reference";
import { Button } from "../../ui/controls/Button";
import { Field } from "../../ui/controls/Form";
import styles from "./Dividends.module.css";

const MOST_SHOWN = 6;

/** Finds a title. With `beside`, it is to be compared with those already shown. */
export function TitleSearch({ onChoose }: { onChoose: (title: string, beside: boolean) => void }) {
  const [text, setText] = useState("");
  const like = text.trim() || null;
  const found = useLoaded(like, () => titlesLike(text));
  const [unlisted, setUnlisted] = useState<string>();
  const entering = useAction();
  const choose = (title: string, beside: boolean) => {
    setText("");
    onChoose(title, beside);
  };
  return (
    <form
      className={styles.search}
      onKeyDown={(event) => event.key === "Escape" && setText("")}
      onSubmit={(event) => {
        event.preventDefault();
        // Only the very title: 1812's rule is no answer to a question about 1882.
        entering.run(async () => {
          const [named] = await titlesLike(text, true);
          if (named) choose(named, false);
          else setUnlisted(text);
        });
      }}
    >
      <Field label="Find a title, or one to compare">
        <input
          type="search"
          placeholder="1830, 18Ardennes, Steam Over Holland…"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          maxLength={60}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      {like && (found.data || found.refusal) && (
        <ul aria-label="Titles found">
          {unlisted === text && (
            <li>
              <p role="alert">
                The list has no title called {text}.{" "}
                {found.data?.length ? "These other games have similar names:" : ""}
              </p>
            </li>
          )}
          {found.data?.slice(0, MOST_SHOWN).map((title) => (
            <li key={title}>
              <Button kind="quiet" onClick={() => choose(title, false)}>
                {title}
              </Button>
              <Button
                icon="plus"
                label={`Compare with ${title}`}
                onClick={() => choose(title, true)}
              >
                Compare
              </Button>
            </li>
          ))}
          {!found.data?.length && unlisted !== text && (
            <li>{found.refusal?.message ?? "No title is near that."}</li>
          )}
        </ul>
      )}
    </form>
  );
}
