import { type ReactNode, useState } from "react";
import type { Schemas } from "../../../api/types";
import { Flag, Glyph } from "../../../boards/yokohama/Glyph";
import { Button } from "../../../ui/controls/Button";
import { Segments } from "../../../ui/controls/Form";
import { Count } from "../Count";
import { Block, type EntryProps, Holders, Line, Name, seatsOf } from "../parts";
import { Steps } from "../Steps";
import { figureOf } from "../usePad";
import { SetUp } from "./SetUp";
import styles from "./Tally.module.css";

export type Props = EntryProps<Schemas["PadTally"], Schemas["YokohamaComponents"]>;

const LEFTOVERS = {
  agents: "Unused foreign agents",
  imports: "Imports",
  yen: "Yen",
  goods: "Goods of all kinds",
};

export default function Tally(props: Props) {
  const { pad, view, components, finish } = props;
  const [step, setStep] = useState("track");
  const figure = (seat: number, item: string, label: string, buttons = true) => (
    <Count
      label={`${pad.state.players[seat]}: ${label}`}
      pad={pad}
      {...figureOf(pad, view.figures, seat, item)}
      wide={!buttons}
      onSet={(amount) => pad.touch({ kind: "set", seat, item, amount })}
      onAdd={buttons ? (amount) => pad.touch({ kind: "add", seat, item, amount }) : undefined}
    />
  );
  const byPlayer = (categories: string[], lines: (seat: number) => ReactNode) =>
    seatsOf(pad).map((seat) => (
      <Block
        key={seat}
        title={<Name pad={pad} seat={seat} />}
        aside={<Gain {...props} {...{ seat, categories }} />}
      >
        {lines(seat)}
      </Block>
    ));

  const track = (
    <>
      <Block title="Scored in play" hint="Where each marker stands on the track.">
        {seatsOf(pad).map((seat) => (
          <Line key={seat} label={<Name pad={pad} seat={seat} />}>
            {figure(seat, "points", "points", false)}
          </Line>
        ))}
      </Block>
      {view.has_dummy && <Dummy {...props} />}
      {!view.town && (
        <Button onClick={() => setStep("town")}>Not started yet? Draw a random set-up</Button>
      )}
    </>
  );
  const countries = (
    <>
      <p className="soft">Count the flags on completed orders and on technologies.</p>
      {byPlayer(["countries"], (seat) =>
        Object.entries(components.countries).map(([id, name]) => (
          <Line
            key={id}
            label={
              <>
                <Flag country={id} size={26} /> {name}
              </>
            }
          >
            {figure(seat, id, name)}
          </Line>
        )),
      )}
    </>
  );
  const leftovers = byPlayer(Object.keys(LEFTOVERS), (seat) =>
    Object.entries(LEFTOVERS).map(([id, name]) => (
      <Line
        key={id}
        label={
          <>
            <Glyph kind={id} size={26} /> {name}
          </>
        }
      >
        {figure(seat, id, name)}
      </Line>
    )),
  );
  const technology = (
    <>
      <p className="soft">Tap the production of each technology that a player owns.</p>
      {byPlayer(["technology"], (seat) => (
        <Technologies {...props} seat={seat} />
      ))}
    </>
  );
  return (
    <Steps
      {...{ pad, finish }}
      current={step}
      onChange={setStep}
      panels={[
        { id: "town", label: "Set-up", content: <SetUp {...props} /> },
        {
          id: "track",
          label: "Track",
          content: track,
          badge: view.has_dummy && view.dummy_scores === null,
        },
        { id: "church", label: "Church", content: <Board {...props} board="church" /> },
        { id: "customs", label: "Customs", content: <Board {...props} board="customs" /> },
        { id: "technology", label: "Technology", content: technology },
        { id: "countries", label: "Countries", content: countries },
        { id: "leftovers", label: "Left over", content: leftovers },
      ]}
    />
  );
}

function Gain({ pad, seat, categories }: Props & { seat: number; categories: string[] }) {
  const points = pad.state.breakdown[seat] ?? {};
  return <b>+{categories.reduce((sum, key) => sum + (points[key] ?? 0), 0)}</b>;
}

function Dummy({ pad, view }: Props) {
  const sent = pad.pending.findLast(({ kind }) => kind === "dummy");
  return (
    <Segments
      label="Does the dummy compete for church, customs and technology?"
      options={[
        [true, "Yes, it scores"],
        [false, "No, it only blocks"],
      ]}
      value={sent ? Boolean(sent.amount) : (view.dummy_scores ?? undefined)}
      onChange={(scores) => pad.touch({ kind: "dummy", amount: Number(scores) })}
    />
  );
}

function Board({ board, ...props }: Props & { board: "church" | "customs" }) {
  const { pad, view } = props;
  const title = pad.state.categories[board];
  const order = board === "church" ? "by the faith that it needs" : "counted from the left";
  return (
    <>
      {view.has_dummy && view.dummy_scores === null && <Dummy {...props} />}
      <Block title={title} hint={`Choose whose assistant is on each space, ${order}.`}>
        {view[board].map(({ number, seat, dummy }) => {
          const sent = pad.pending.findLast(
            ({ item, amount }) => item === board && amount === number,
          );
          const holder = sent ? sent.seat : seat;
          return (
            <div key={number} className={styles.space}>
              <b>
                <Glyph kind={board === "church" ? "faith" : "imports"} size={18} /> {number}
              </b>
              {dummy ? (
                <span className="soft">The dummy's space</span>
              ) : (
                <Holders
                  pad={pad}
                  of={`${title} space ${number}`}
                  holders={typeof holder === "number" ? [holder] : []}
                  onChange={(chosen, holds) =>
                    pad.touch({
                      kind: "hold",
                      item: board,
                      amount: number,
                      seat: holds ? chosen : null,
                    })
                  }
                />
              )}
            </div>
          );
        })}
      </Block>
      <p className={styles.gains}>
        {seatsOf(pad).map((seat) => (
          <span key={seat}>
            <Name pad={pad} seat={seat} /> <Gain {...props} seat={seat} categories={[board]} />
          </span>
        ))}
      </p>
    </>
  );
}

function Technologies({ pad, view, seat }: Props & { seat: number }) {
  const name = pad.state.players[seat];
  const owned = [...(view.technologies[seat] ?? [])];
  for (const { kind, amount } of pad.pending.filter((touch) => touch.seat === seat)) {
    const place = owned.indexOf(amount ?? 0);
    if (kind === "collect") owned.push(amount ?? 0);
    if (kind === "return" && place >= 0) owned.splice(place, 1);
  }
  return (
    <>
      <div className={styles.productions}>
        {view.productions.map((amount) => (
          <Button
            key={amount}
            label={`${name}: a technology of production ${amount}`}
            onClick={() => pad.touch({ kind: "collect", seat, amount })}
          >
            <Glyph kind="gear" size={22} /> {amount}
          </Button>
        ))}
      </div>
      <div className={styles.owned}>
        {[...owned.entries()].map(([place, amount]) => (
          <Button
            key={place}
            kind="quiet"
            icon="close"
            label={`${name}: take away a technology of production ${amount}`}
            onClick={() => pad.touch({ kind: "return", seat, amount })}
          >
            {amount}
          </Button>
        ))}
        <span className="soft">Production {owned.reduce((sum, amount) => sum + amount, 0)}</span>
      </div>
    </>
  );
}
