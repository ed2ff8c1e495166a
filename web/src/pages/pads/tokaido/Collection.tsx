import { type ReactNode, useState } from "react";
import { Panorama, Picture } from "../../../boards/tokaido/art/Picture";
import { Button } from "../../../ui/controls/Button";
import { Block, Name } from "../parts";
import type { Props } from "./Counter";
import styles from "./Counter.module.css";
import { NeutralGifts } from "./Edo";

/** Everything that can be collected, with how many this player has. */
export function Collection({ seat, ...props }: Props & { seat: number }) {
  const { pad, view, components } = props;
  const [returning, setReturning] = useState(false);
  const own = view.travellers[seat];
  if (!own) return null;
  const tile = components.travellers[own.traveller ?? ""];
  const points = (category: string) => <b>{pad.state.breakdown[seat]?.[category] || ""}</b>;
  const held = (item: string) =>
    pad.pending
      .filter((touch) => touch.seat === seat && touch.item === item && touch.kind !== "hold")
      .reduce((count, { kind }) => count + (kind === "return" ? -1 : 1), own.cards[item] ?? 0);
  const take = (item: string) => {
    pad.touch({ kind: returning ? "return" : "collect", seat, item });
    setReturning(false);
  };
  const give = (amount: number) => {
    if (returning) pad.touch({ kind: "return", seat, item: "temple", amount });
    else pad.touch({ kind: "donate", seat, amount });
    setReturning(false);
  };
  const card = (item: string, name: string, picture = item) => (
    <Tile
      key={item}
      picture={picture}
      count={held(item)}
      disabled={returning && !held(item)}
      onSelect={() => take(item)}
    >
      {name}
    </Tile>
  );
  const cards = (table: Record<string, { name: string }>) =>
    Object.entries(table).map(([id, { name }]) => card(id, name));
  const crossroads = "amulet" in components.choices;
  const pile = (of: string) =>
    Object.entries(components.cards).map(([id, each]) => each.pile === of && card(id, each.name));

  return (
    <>
      <div className={styles.whose}>
        <p>
          <Name pad={pad} seat={seat} />
          <span className="soft">
            {returning
              ? "Choose the card or gift to put back."
              : "Use plus and minus, or tap each card."}
          </span>
        </p>
        <Button aria-pressed={returning} onClick={() => setReturning(!returning)}>
          {returning ? "Cancel" : "Put back"}
        </Button>
      </div>
      {view.has_tiles && (
        <div className={styles.traveller}>
          <span className={styles.portrait}>
            <Picture of={own.traveller ?? "encounter"} size={40} />
          </span>
          <select
            aria-label="Traveller"
            value={own.traveller ?? ""}
            onChange={({ target }) => pad.touch({ kind: "traveller", seat, item: target.value })}
          >
            <option value="">No traveller chosen</option>
            {Object.entries(components.travellers).map(([id, { name, title }]) => (
              <option key={id} value={id}>
                {name}, the {title}
              </option>
            ))}
          </select>
          {tile && <p className="soft">{tile.power}</p>}
        </div>
      )}
      <Block title="Panoramas" aside={points("panoramas")}>
        <div className={styles.panoramas}>
          {components.panoramas.map(({ id, name, length }) => (
            <button
              key={id}
              type="button"
              style={{ flexGrow: length }}
              disabled={held(id) === (returning ? 0 : length)}
              onClick={() => take(id)}
            >
              <Panorama {...{ id, name, length }} painted={held(id)} />
              <span aria-hidden="true">
                {name}
                {view.holders[id]?.includes(seat) && " · first"}
              </span>
            </button>
          ))}
        </div>
      </Block>
      <div className={styles.pair}>
        <Block title="Hot springs" aside={points("hot_springs")}>
          <div className={styles.few}>
            {view.springs.map((worth) => card(worth, `${worth} points`, "hot_spring"))}
          </div>
        </Block>
        <Block title="Temple" aside={points("donations")}>
          <div className={styles.few}>
            {view.donations.map((amount) => (
              <Tile
                key={amount}
                picture="temple"
                count={own.donations.filter((gift) => gift === amount).length}
                disabled={returning && !own.donations.includes(amount)}
                onSelect={() => give(amount)}
              >
                Give {amount}
              </Tile>
            ))}
          </div>
        </Block>
      </div>
      <Block title="Souvenirs" aside={points("souvenirs")}>
        <div className={styles.few}>
          {Object.entries(components.families).map(([id, name]) => card(id, name))}
        </div>
      </Block>
      <Block title="Meals" aside={points("meals")}>
        <div className={styles.many}>{cards(components.meals)}</div>
      </Block>
      <Block
        title="Encounters"
        aside={points("encounters")}
        hint="Enter the section or souvenir that it brings as well. A Miko's coin is added for you."
      >
        <div className={styles.many}>
          {Object.entries(components.encounters).map(([id, { name }]) => {
            const panorama = components.panoramas.find((each) => id.endsWith(`_${each.id}`));
            return card(id, panorama ? `${panorama.name} guide` : name);
          })}
        </div>
      </Block>
      {crossroads && (
        <>
          <div className={styles.pair}>
            <Block title="Cherry trees" aside={points("cherry_trees")}>
              <div className={styles.few}>{card("cherry_tree", "Cherry tree")}</div>
            </Block>
            <Block title="Bathhouses" aside={points("bathhouses")}>
              <div className={styles.few}>{card("bathhouse", "Bathhouse")}</div>
            </Block>
          </div>
          <Block title="Legendary objects" aside={points("legendary_objects")}>
            <div className={styles.inThrees}>{pile("legendary_object")}</div>
          </Block>
          <Block
            title="Amulets"
            hint="Enter each gift that Devotion makes, and each amulet that Hirotada buys."
          >
            <div className={styles.few}>
              {view.donations.map((gift) =>
                card(`devotion_${gift}`, `Devotion ${gift}`, "devotion"),
              )}
              {card("amulet", "Amulet")}
            </div>
          </Block>
          <Block
            title="Calligraphy"
            aside={points("calligraphy")}
            hint="Everyone sees the pad, so enter these at the end. They count the cards entered here: if you counted by hand, add their points with plus instead."
          >
            <div className={styles.inThrees}>{pile("calligraphy")}</div>
          </Block>
        </>
      )}
      <NeutralGifts {...props} />
    </>
  );
}

interface TileProps {
  picture: string;
  count?: number;
  disabled: boolean;
  onSelect: () => void;
  children: ReactNode;
}

function Tile({ picture, count = 0, disabled, onSelect, children }: TileProps) {
  return (
    <button
      type="button"
      className={styles.tile}
      data-held={count > 0}
      disabled={disabled}
      onClick={onSelect}
    >
      <span className={styles.portrait}>
        <Picture of={picture} size={42} />
      </span>
      {children}
      {count > 0 && <b> {count}</b>}
    </button>
  );
}
