import { Picture } from "../../../boards/tokaido/art/Picture";
import { SeatMark } from "../../../ui/board/SeatMark";
import { Count } from "../Count";
import { Block, Holders, Line, Name, seatsOf } from "../parts";
import type { Props } from "./Counter";
import styles from "./Counter.module.css";

export const isByHand = ({ pad, view }: Props) =>
  view.by_hand || pad.pending.some(({ kind }) => kind === "points");

/** The awards: what the pad cannot know of a table that counted by hand, or has wrong. */
export function Edo(props: Props) {
  const { pad, view, components } = props;
  const achievement = (id: string) => {
    const card = components.achievements[id];
    const holders = pad.pending
      .filter(({ kind, item }) => kind === "hold" && item === id)
      .reduce(
        (seats, { seat, amount }) => [
          ...seats.filter((other) => other !== seat),
          ...(amount ? [seat ?? 0] : []),
        ],
        view.holders[id] ?? [],
      );
    return (
      <div key={id} className={styles.achievement}>
        <span className={styles.portrait}>
          <Picture of={id} size={30} />
        </span>
        <p>
          <b>{card?.name}</b> <span className="soft">{card?.text}</span>
        </p>
        <Holders
          pad={pad}
          of={card?.name ?? id}
          holders={holders}
          onChange={(seat, holds) =>
            pad.touch({ kind: "hold", seat, item: id, amount: Number(holds) })
          }
        />
      </div>
    );
  };
  const panoramas = components.panoramas.map(({ id }) => id);
  return (
    <>
      <Figures {...props} />
      <Block
        title="Gifts to the temple"
        hint="All the coins that lie there. They only decide the ranking: their points are counted."
      >
        {seatsOf(pad).map((seat) => (
          <Line key={seat} label={<Name pad={pad} seat={seat} />}>
            <Gifts {...props} seat={seat} />
          </Line>
        ))}
        {view.neutral !== null && <NeutralLine {...props} />}
      </Block>
      <Block title="Achievements at Edo" hint="Choose everyone who is tied for the most.">
        {Object.keys(view.holders)
          .filter((id) => !panoramas.includes(id))
          .map(achievement)}
      </Block>
      <Block
        title="Won on the road"
        hint="Each scores here only beside its panorama's cards. Counted by hand, it only breaks a tie."
      >
        {panoramas.map(achievement)}
      </Block>
    </>
  );
}

const FIGURES: Record<string, [title: string, hint: string]> = {
  coins: ["Coins left", "For Foresight."],
  arrival: ["Place at the last inn", "For Patience: 1 for the first to arrive, and so on."],
  encounter_stops: ["Encounter stops", "Umegae scores for each, whatever she chose there."],
};

/** What a score in Crossroads depends on, and no card shows. */
function Figures({ pad, view }: Props) {
  return view.travellers.flatMap(({ figures }, seat) =>
    Object.entries(figures).map(([item, known]) => {
      const [title = "", hint] = FIGURES[item] ?? [];
      const about = (touch: { kind: string; item?: string | null }) =>
        touch.kind === "set" && touch.item === item;
      const sent = pad.pending.findLast((touch) => about(touch) && touch.seat === seat);
      const refused = pad.uncounted.find((touch) => about(touch) && touch.seat === seat);
      const value = sent?.amount ?? known;
      const set = (amount: number) => pad.touch({ kind: "set", seat, item, amount });
      return (
        <Block key={item} title={title} hint={hint}>
          <Line label={<Name pad={pad} seat={seat} />}>
            <Count
              pad={pad}
              refused={sent ? undefined : refused?.amount}
              label={`${pad.state.players[seat]}'s ${title.toLowerCase()}`}
              value={value}
              onSet={set}
              onAdd={(amount) => set(value + amount)}
            />
          </Line>
        </Block>
      );
    }),
  );
}

export function NeutralGifts(props: Props) {
  return (
    props.view.neutral !== null && (
      <Block title="The neutral traveller" hint="Its coins on the temple take part in the ranking.">
        <NeutralLine {...props} />
      </Block>
    )
  );
}

function NeutralLine(props: Props) {
  return (
    <Line
      label={
        <>
          <SeatMark seat={null} size={18} /> Neutral
        </>
      }
    >
      <Gifts {...props} seat={null} />
    </Line>
  );
}

function Gifts({ pad, view, seat }: Props & { seat: number | null }) {
  const known = seat === null ? view.neutral : view.travellers[seat]?.gifts;
  const sent = pad.pending.findLast((touch) => touch.kind === "gifts" && touch.seat === seat);
  const refused = pad.uncounted.find((touch) => touch.kind === "gifts" && touch.seat === seat);
  const value = sent?.amount ?? known ?? 0;
  const set = (amount: number) => pad.touch({ kind: "gifts", seat, amount });
  return (
    <Count
      pad={pad}
      refused={sent ? undefined : refused?.amount}
      label={`${seat === null ? "Neutral" : pad.state.players[seat]}'s gifts`}
      value={value}
      onSet={set}
      onAdd={(amount) => set(value + amount)}
    />
  );
}
