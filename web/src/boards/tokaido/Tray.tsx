import { type ReactNode, useState } from "react";
import { SeatMark } from "../../ui/board/SeatMark";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls/Button";
import { keyed } from "../../ui/keyed";
import { counted } from "../../ui/words";
import { Panorama, Picture } from "./art/Picture";
import { FAMILY_TINTS } from "./art/souvenirs";
import { TINTS } from "./art/spaces";
import { Amount, Card } from "./Card";
import { AmuletButtons, useAmuletChoice } from "./crossroads/Amulets";
import { Sets } from "./Holdings";
import styles from "./Tray.module.css";
import { crestOf, nameOf, type Pick, type Player, type Props } from "./types";

/** Each question's heading. */
const QUESTIONS: Record<string, string> = {
  traveller: "Who will you be?",
  donate: "An offering at the temple",
  shop: "The village's wares",
  keep: "Whom will you meet?",
  panorama: "A view to paint",
  free_meal: "A meal for nothing",
  meal: "Tonight's menu",
  choose: "Two choices",
  choose_other: "The other choice too?",
  stake: "A roll before supper?",
};

const PILES: typeof QUESTIONS = {
  temple: "The temple's amulets",
  encounter: "The calligraphy",
  village: "Legendary objects",
};

function questionOf({ components, view }: Props) {
  if (view.step !== "pile") return QUESTIONS[view.step];
  const pawn = view.pawns.find(({ seat }) => seat === view.active);
  return PILES[components.road.find(({ index }) => index === pawn?.space)?.kind ?? ""];
}

interface TrayProps extends Props {
  player: Player;
}

/** The cards of the question at hand, laid on the half of the print where nobody is deciding. */
export function Tray(given: Props & { high: boolean }) {
  const [props, switches] = useAmuletChoice(given);
  const { view, choices } = props;
  const player = view.players[view.active ?? -1];
  const heading = questionOf(props);
  if (!player || !heading || (!choices && view.step !== "shop")) return null;
  const decline = choices?.decline;
  const pass = decline && (
    <Button
      kind={choices.picks.every((pick) => pick.rule) ? "primary" : "plain"}
      suggested={props.suggested.includes(decline.move)}
      onClick={() => props.play(decline.move, decline.warning)}
    >
      {decline.text}
    </Button>
  );
  const amulets = (switches.length > 0 || Boolean(choices?.uses.length)) && (
    <>
      {switches}
      <AmuletButtons {...props} />
    </>
  );
  return (
    <section
      aria-label={heading}
      data-asking
      className={classes(styles.tray, given.high && styles.high, styles[view.step])}
    >
      <header>
        <h2>{heading}</h2>
        {view.day > 0 && (
          <span className={styles.purse}>
            <span>{nameOf(view, view.active ?? 0)} has</span>{" "}
            <Amount of="coin" value={player.coins} />
          </span>
        )}
      </header>
      {view.step === "shop" ? (
        <Shop {...props} player={player} pass={pass} amulets={amulets} />
      ) : (
        <>
          <div className={styles.cards}>
            {choices?.picks.map((pick) => (
              <Choice key={pick.move} {...props} player={player} pick={pick} />
            ))}
          </div>
          {view.step === "free_meal" && <Menu {...props} />}
          {view.step === "donate" && <Gifts {...props} />}
          {(pass || amulets) && (
            <footer className={styles.buttons}>
              {amulets}
              {pass}
            </footer>
          )}
        </>
      )}
    </section>
  );
}

/** The dishes that this seat sees on the inn's menu, in a line. */
export function Menu({ components, view }: Props) {
  return (
    <p className={styles.menu}>
      On the menu:
      {keyed(view.menu).map(([key, dish]) => {
        const meal = dish && components.meals[dish];
        return (
          meal && (
            <span key={key}>
              {meal.name} <Amount of="coin" value={meal.cost} />
            </span>
          )
        );
      })}
    </p>
  );
}

function Gifts({ view }: Props) {
  return (
    <p className={styles.menu}>
      Given so far:
      {view.temple.map(({ seat, coins }) => (
        <span key={seat}>
          <SeatMark seat={crestOf(view, seat)} size={14} />{" "}
          <span className="unseen">{nameOf(view, seat)}</span> {coins}
        </span>
      ))}
    </p>
  );
}

function faceOf({ components, view, player }: TrayProps, pick: Pick) {
  const id = pick.cards[0] ?? "";
  const choice = view.step === "panorama" ? undefined : components.choices[id];
  if (choice) return { picture: id, tint: TINTS[id], name: choice.name, text: pick.text };
  const card = components.cards[id];
  if (card) {
    const text = pick.text ? `${card.text} ${pick.text}.` : card.text;
    return { picture: id, tint: TINTS[card.pile], name: card.name, text };
  }
  const tile = components.travellers[id];
  if (tile) return { picture: id, name: `${tile.name} the ${tile.title}`, text: tile.power };
  const meal = components.meals[id];
  if (meal) {
    const copies = view.step === "meal" ? view.menu.filter((dish) => dish === id).length : 1;
    return {
      picture: id,
      name: copies > 1 ? `${meal.name} ×${copies}` : meal.name,
      text: pick.text || meal.text,
    };
  }
  const person = components.encounters[id];
  if (person) return { picture: id, name: person.name, text: `${person.text} ${pick.text}` };
  const panorama = components.panoramas.find((each) => each.id === id);
  if (panorama) {
    const painted = (player.panoramas[id] ?? 0) + (pick.rule ? 0 : 1);
    return {
      picture: <Panorama {...panorama} painted={painted} />,
      name: panorama.name,
      text: pick.text,
    };
  }
  const coins = keyed(Array<string>(-pick.coins).fill("coin"));
  const picture = (
    <span>
      {coins.map(([key, coin]) => (
        <Picture key={key} of={coin} size={28} />
      ))}
    </span>
  );
  return { picture, name: `Give ${counted(-pick.coins, "coin")}`, text: pick.text };
}

function Choice(props: TrayProps & { pick: Pick }) {
  const { pick, view } = props;
  const priced = pick.coins !== 0 || view.step.endsWith("meal");
  return (
    <Card
      {...faceOf(props, pick)}
      can={!pick.rule}
      barred={Boolean(pick.rule)}
      suggested={props.suggested.includes(pick.move)}
      onSelect={() => (pick.rule ? props.explain(pick.rule) : props.play(pick.move))}
    >
      {priced && <Amount of="coin" value={pick.coins} signed={view.step !== "traveller"} />}
      {pick.points > 0 && <Amount of="point" value={pick.points} signed />}
      {pick.amulet && (
        <Picture
          of={pick.amulet}
          size={17}
          label={`with ${props.components.cards[pick.amulet]?.name}`}
        />
      )}
    </Card>
  );
}

function Shop(props: TrayProps & { pass: ReactNode; amulets: ReactNode }) {
  const { components, view, choices, player, suggested } = props;
  const [basket, setBasket] = useState<string[]>([]);
  const pickOf = (cards: string[]) =>
    choices?.picks.find(
      (pick) =>
        pick.cards.length === cards.length && cards.every((card) => pick.cards.includes(card)),
    );
  const chosen = pickOf(basket);
  const advised = choices?.picks.find((pick) => suggested.includes(pick.move));
  return (
    <>
      <div className={styles.cards}>
        {view.offer.map((id) => {
          const souvenir = id && components.souvenirs[id];
          if (!souvenir) return null;
          const inBasket = basket.includes(id);
          const toggled = inBasket ? basket.filter((card) => card !== id) : [...basket, id];
          const rule = inBasket ? null : pickOf(toggled)?.rule;
          // What this card adds to the basket, since a discount or a set depends on the others.
          const [more, less] = inBasket ? [chosen, pickOf(toggled)] : [pickOf(toggled), chosen];
          return (
            <Card
              key={id}
              picture={id}
              tint={FAMILY_TINTS[souvenir.family]}
              name={souvenir.name}
              text={`${souvenir.text}\n${components.families[souvenir.family]}`}
              can={Boolean(choices) && !rule}
              barred={Boolean(rule)}
              selected={inBasket}
              suggested={!inBasket && advised?.cards.includes(id)}
              onSelect={
                choices ? () => (rule ? props.explain(rule) : setBasket(toggled)) : undefined
              }
            >
              <Amount
                of="coin"
                value={more ? more.coins - (less?.coins ?? 0) : souvenir.cost}
                signed={Boolean(more)}
              />
              {more && <Amount of="point" value={more.points - (less?.points ?? 0)} signed />}
            </Card>
          );
        })}
      </div>
      {player.sets.length > 0 && (
        <div className={styles.menu}>
          Sets so far: <Sets components={components} player={player} />
        </div>
      )}
      {props.amulets && <div className={styles.buttons}>{props.amulets}</div>}
      {choices && (
        <footer className={styles.till}>
          <Button
            kind="primary"
            disabled={!chosen}
            suggested={chosen && chosen === advised}
            onClick={() => chosen && props.play(chosen.move)}
          >
            {chosen
              ? `Buy for ${counted(-chosen.coins, "coin")}: ${counted(chosen.points, "point")}`
              : "Pick what to buy"}
          </Button>
          {props.pass}
        </footer>
      )}
    </>
  );
}
