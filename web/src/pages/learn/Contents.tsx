import { type RefObject, useMemo, useState } from "react";
import { Link } from "wouter";
import type { GameEntry } from "../../api/types";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { usePhone } from "../../ui/media";
import styles from "./Contents.module.css";
import { reveal, useReached } from "./finding";
import { textOf } from "./Prose";
import { search } from "./search";
import type { Guide } from "./types";

const MOST_HITS = 40;

interface Props {
  guide: Guide;
  games: GameEntry[];
  article: RefObject<HTMLElement | null>;
}

/** Always in reach: beside the guide on a wide screen, and behind a bar at the top of a phone. */
export function Contents({ guide, games, article }: Props) {
  const phone = usePhone();
  const [opened, setOpened] = useState<"contents" | "search">();
  const [query, setQuery] = useState("");
  const outline = useMemo(
    () =>
      guide.sections.map(({ id, title, nodes }) => ({
        id,
        title,
        topics: nodes
          .filter(({ tag }) => tag === "topic")
          .map(({ attrs, children }) => ({ id: attrs.id ?? "", title: textOf(children[0] ?? "") })),
      })),
    [guide],
  );
  const ids = useMemo(
    () => outline.flatMap((part) => [part, ...part.topics].map(({ id }) => id)),
    [outline],
  );
  const reached = useReached(ids);
  const current = outline.find((part) => [part, ...part.topics].some(({ id }) => id === reached));
  const close = () => setOpened(undefined);
  const entry = ({ id, title }: { id: string; title: string }) => (
    <a href={`#${id}`} aria-current={id === reached && "location"} onClick={close}>
      {title}
    </a>
  );
  const hits = query.trim().length > 1 && article.current ? search(article.current, query) : null;

  const panel = (
    <div className={styles.panel}>
      <input
        type="search"
        aria-label="Search this guide"
        placeholder="Search this guide"
        data-autofocus={opened === "search" || undefined}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      {hits ? (
        <div className={styles.hits}>
          <p role="status" className="soft">
            {hits.length === 0 ? "Nothing found" : `${hits.length} found`}
            {hits.length > MOST_HITS && `; the first ${MOST_HITS} are shown`}
          </p>
          {hits
            .slice(0, MOST_HITS)
            .map(({ element, where, excerpt: [before, match, after] }, place) => (
              <button
                // biome-ignore lint/suspicious/noArrayIndexKey: two passages may read alike
                key={place}
                type="button"
                onClick={() => {
                  close();
                  // A closing dialog gives the focus back, which must not scroll the page afterwards.
                  requestAnimationFrame(() => reveal(element));
                }}
              >
                <small>{where}</small>
                {before}
                <mark>{match}</mark>
                {after}
              </button>
            ))}
        </div>
      ) : (
        <ol className={styles.outline}>
          {outline.map((part) => (
            <li key={part.id}>
              {entry(part)}
              {part === current && part.topics.length > 0 && (
                <ol>
                  {part.topics.map((topic) => (
                    <li key={topic.id}>{entry(topic)}</li>
                  ))}
                </ol>
              )}
            </li>
          ))}
        </ol>
      )}
      <div className={styles.elsewhere}>
        <Link href={`/?play=${guide.game}`}>Play</Link>
        {guide.has_lessons && <Link href={`/learn/${guide.game}/first-game`}>First game</Link>}
        <Link href={`/pads/${guide.game}`}>Score pad</Link>
        {games
          .filter(({ name }) => name !== guide.game)
          .map(({ name, title }) => (
            <Link key={name} href={`/learn/${name}`}>
              Learn {title}
            </Link>
          ))}
      </div>
    </div>
  );

  if (!phone) {
    return (
      <nav aria-label="Contents" className={styles.side}>
        {panel}
      </nav>
    );
  }
  return (
    <nav aria-label="Contents" className={styles.bar}>
      <Button
        kind="quiet"
        icon="list"
        label="Contents"
        onClick={() => {
          setQuery("");
          setOpened("contents");
        }}
      >
        <span>{current?.title ?? "Contents"}</span>
      </Button>
      <Button kind="quiet" onClick={() => setOpened("search")}>
        Search
      </Button>
      {opened && (
        <Dialog title={guide.title} onClose={close}>
          {panel}
        </Dialog>
      )}
    </nav>
  );
}
