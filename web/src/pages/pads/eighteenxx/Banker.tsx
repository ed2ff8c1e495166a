import { useState } from "react";
import type { Schemas } from "../../../api/types";
import { Actions } from "../../../boards/eighteenxx/Actions";
import { ActsContext } from "../../../boards/eighteenxx/acts";
import { Spreadsheet } from "../../../boards/eighteenxx/panels/Spreadsheet";
import { Strip } from "../../../boards/eighteenxx/panels/Strip";
import { TrainSupply } from "../../../boards/eighteenxx/panels/Supplies";
import { Market } from "../../../boards/eighteenxx/stock/Market";
import { StockRound } from "../../../boards/eighteenxx/stock/StockRound";
import { Button } from "../../../ui/controls/Button";
import { Confirm, Dialog } from "../../../ui/controls/Dialog";
import { ignoreSecondClick } from "../../../ui/controls/doubleClick";
import { Row } from "../../../ui/controls/Form";
import { Stage } from "../../../ui/layout/Stage";
import { usePhone } from "../../../ui/media";
import { PromptLine } from "../../table/prompt/PromptLine";
import { type EntryProps, Log } from "../parts";
import { latest, Notice, Undo } from "../Sheet";
import { readFigure } from "../typing";
import type { Change, LivePad } from "../usePad";
import styles from "./Banker.module.css";
import { Overrides } from "./Overrides";

export type Props = EntryProps<Schemas["PadBanker"], Schemas["RailComponents"]>;
export type Enter = (touch: Omit<Change, "after">) => void;

/** The online board's market, charters and moves, with questions in place of its map. */
export default function Banker(props: Props) {
  const { pad, components, finish } = props;
  const { view, choices, question, exchanges, prompt } = props.view;
  const table = { components, view, choices, changed: [] };
  const phone = usePhone();
  const [doubt, setDoubt] = useState<{ move: string; warning: string } | null>(null);
  const [inHand, setInHand] = useState<string | null>(null);

  // An entry answers the question on this screen, so a second tap or phone cannot answer the next.
  const enter: Enter = (touch) => {
    ignoreSecondClick();
    if (pad.waiting.length === 0) return pad.touch({ ...touch, after: pad.state.last });
    const why = pad.offline ? "There is no connection" : "The last entry is still on its way";
    pad.tell({
      message: `That was not entered. ${why}, and the banker takes one entry at a time.`,
      rule: null,
    });
  };
  const move = (item: string) => enter({ kind: "move", item });
  const acts = {
    play: (text: string, warning?: string | null) =>
      warning ? setDoubt({ move: text, warning }) : move(text),
    explain: (rule: Schemas["Forbidding"]) => pad.tell({ message: rule.text, rule }),
    ask: () => Promise.reject(new Error("The map is on the table.")),
    suggested: [],
  };
  // An export or a rusted train must be seen, since the players move the cardboard.
  const consequences = pad.state.news.slice(1).filter(({ heading }) => !heading);
  const market = {
    id: "market",
    label: "Market",
    content: <Market {...{ components, view }} compact />,
  };
  const frame = {
    prompt: (
      <>
        <Notice pad={pad} />
        <PromptLine tone="yours" seat={view.to_move} before={latest(pad)} text={prompt}>
          <Undo pad={pad} />
        </PromptLine>
      </>
    ),
    panels: [
      {
        id: "log",
        label: "Log",
        content: (
          <div className={styles.panel}>
            <Log lines={pad.state.log} />
          </div>
        ),
      },
      { id: "set", label: "Override", content: <Overrides {...props} enter={enter} /> },
    ],
  };
  const actions = (
    <div className={styles.actions} aria-busy={pad.waiting.length > 0}>
      <Actions {...table} inHand={inHand} onHand={setInHand} />
      {question && (
        <Question
          key={pad.state.last}
          {...{ pad, question, enter }}
          isDraw={view.step === "draw"}
        />
      )}
      {exchanges.length > 0 && (
        <Row>
          {exchanges.map(({ label, item }) => (
            <Button key={item} onClick={() => acts.play(item, `${label}. The private closes.`)}>
              {label}
            </Button>
          ))}
        </Row>
      )}
      {pad.state.is_over && (
        <Button kind="primary" onClick={finish}>
          Final scores
        </Button>
      )}
    </div>
  );
  return (
    <ActsContext value={acts}>
      <Stage
        frame={frame}
        boardLabel="Bank"
        sideWidth={450}
        holdings={<Spreadsheet {...table} />}
        actions={actions}
        panels={[
          ...(phone ? [market] : []),
          { id: "trains", label: "Trains", content: <TrainSupply {...table} /> },
        ]}
      >
        <Strip {...table} />
        {consequences.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
          <p className={styles.news} tabIndex={0}>
            {consequences.map(({ text }) => text).join(" ")}
          </p>
        )}
        <StockRound {...table} />
      </Stage>
      {doubt && (
        <Confirm
          title="Are you sure?"
          action="Go ahead"
          onConfirm={() => move(doubt.move)}
          onClose={() => setDoubt(null)}
        >
          {doubt.warning}
        </Confirm>
      )}
      {inHand && (
        <Dialog title="Which port?" onClose={() => setInHand(null)}>
          <Row>
            {choices?.ports.map((port) => (
              <Button
                key={port.hex}
                onClick={() => {
                  setInHand(null);
                  if (port.move) move(port.move);
                }}
              >
                {components.hexes.find(({ id }) => id === port.hex)?.name} {port.hex}
              </Button>
            ))}
          </Row>
        </Dialog>
      )}
    </ActsContext>
  );
}

interface QuestionProps {
  pad: LivePad;
  question: Schemas["PadQuestion"];
  enter: Enter;
  isDraw: boolean;
}

function Question({ pad, question, enter, isDraw }: QuestionProps) {
  const [text, setText] = useState("");
  const { offers, typed } = question;
  const give = ({ label: _, ...touch }: Schemas["PadOffer"]) => enter(touch);
  const draw = () => {
    const drawn = offers[Math.floor(Math.random() * offers.length)];
    if (drawn) give(drawn);
  };
  return (
    <div className={styles.question}>
      {offers.map((offer) => (
        <Button key={offer.label} kind={isDraw ? "plain" : "solid"} onClick={() => give(offer)}>
          {offer.label}
        </Button>
      ))}
      {isDraw && (
        <Button kind="primary" onClick={draw}>
          Draw for us
        </Button>
      )}
      {typed && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            const amount = readFigure(text);
            if (typeof amount === "number") give({ ...typed, amount });
            else pad.tell({ message: `${typed.label}: ${amount.fault}`, rule: null });
          }}
        >
          <input
            aria-label={typed.label}
            placeholder={typed.label}
            inputMode="numeric"
            autoComplete="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <Button type="submit" kind="primary" disabled={!text.trim()}>
            Enter
          </Button>
        </form>
      )}
    </div>
  );
}
