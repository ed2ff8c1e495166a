import { type SubmitEvent, useRef, useState } from "react";
import { useLoaded } from "../../../api/hooks";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Field } from "../../../ui/controls/Form";
import { counted } from "../../../ui/words";
import { useTable } from "../table";
import { SeatCurtain } from "./Curtain";
import styles from "./MoveList.module.css";
import { isPriceOf, type Offer, offers, priced } from "./moves";
import { usePlay } from "./usePlay";

const MOST_SHOWN = 200;

/** Every legal move as a list, for keyboards and screen readers. */
export function MoveList() {
  const { state, curtain, hints, calls, close } = useTable();
  const play = usePlay();
  const [typed, setTyped] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const all = offers(state);
  const { data: told } = useLoaded(all.length ? state.number : null, async () => {
    const sentences = await calls.foretell(state.number);
    return {
      number: state.number,
      texts: new Map(sentences.map(({ move, text }) => [move, text])),
    };
  });
  const textOf = ({ move }: Offer) => (told?.number === state.number && told.texts.get(move)) || "";
  const found = all.filter((offer) =>
    words.every((word) => `${offer.move} ${textOf(offer)}`.toLowerCase().includes(word)),
  );
  const choose = (move: string, warning?: string | null) => {
    close();
    play(move, warning);
  };

  /** Plays only what is typed in full. For a search, Enter goes on to the first move found. */
  function enter(event: SubmitEvent) {
    event.preventDefault();
    const text = words.join(" ");
    const exact = found.find(({ move }) => move.toLowerCase() === text);
    if (exact) choose(exact.move, exact.warning);
    else if (!found.length || all.some((offer) => isPriceOf(offer, text))) choose(text);
    else list.current?.querySelector<HTMLElement>("input, button")?.focus();
  }

  return (
    <Dialog title="All legal moves" onClose={close}>
      <p>{state.prompt}</p>
      {curtain.position === "down" && <SeatCurtain what="the moves that use my secrets" />}
      {all.length > 0 && (
        <form onSubmit={enter}>
          <Field label="Find a move, or type one and press Enter">
            <input
              data-autofocus
              autoCapitalize="off"
              autoComplete="off"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          </Field>
        </form>
      )}
      <p role="status" className="soft">
        {all.length
          ? counted(found.length, "move")
          : curtain.position === "none" && "It is not your turn."}
        {found.length > MOST_SHOWN && `; the first ${MOST_SHOWN} are shown.`}
      </p>
      <ul ref={list} className={styles.moves}>
        {found.slice(0, MOST_SHOWN).map((offer) => (
          <li key={offer.move}>
            <Move
              offer={offer}
              text={textOf(offer)}
              hinted={hints.shown?.suggested.find(
                (hint) => hint === offer.move || isPriceOf(offer, hint),
              )}
              onChoose={(move) => choose(move, offer.warning)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

interface MoveProps {
  offer: Offer;
  text: string;
  /** The hint's move, if it is this one at some price. */
  hinted: string | undefined;
  onChoose: (move: string) => void;
}

function Move({ offer, text, hinted, onChoose }: MoveProps) {
  const { move, range } = offer;
  const words = (
    <>
      <span>{range && text ? `At the least: ${text}` : text}</span> <code>{move}</code>
    </>
  );
  if (!range)
    return (
      <Button suggested={Boolean(hinted)} onClick={() => onChoose(move)}>
        {words}
      </Button>
    );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onChoose(priced(range, Number(new FormData(event.currentTarget).get("price"))));
      }}
    >
      <input
        name="price"
        type="number"
        required
        aria-label={`Price for ${range.stem}, from ${range.least} to ${range.most}`}
        min={range.least}
        max={range.most}
        defaultValue={Number(hinted?.slice(range.stem.length)) || range.least}
      />
      <Button suggested={Boolean(hinted)} type="submit">
        {words}
      </Button>
    </form>
  );
}
