import { useState } from "react";
import { marks } from "../../ui/board/clickable";
import { Figure } from "../../ui/board/Figure";
import { SeatMark, seatColour } from "../../ui/board/SeatMark";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/controls/Dialog";
import { keyed } from "../../ui/keyed";
import { counted } from "../../ui/words";
import { Panorama, Picture } from "./art/Picture";
import { FAMILY_TINTS } from "./art/souvenirs";
import { TINTS } from "./art/spaces";
import { Amount, Card } from "./Card";
import { heldOf } from "./crossroads/held";
import styles from "./Holdings.module.css";
import type { Components, Player, Props } from "./types";

interface Held {
  components: Components;
  player: Player;
}

function Token({ of, name, tint }: { of: string; name?: string; tint?: string }) {
  return (
    <span className={styles.token} style={{ background: tint }}>
      <Picture of={of} size={22} label={name} />
    </span>
  );
}

/** Souvenirs in their sets, with a faint emblem for each family that a set lacks. */
export function Sets({ components, player }: Held) {
  return player.sets.map((set) => (
    <span
      key={set.souvenirs[0] ?? set.legendary_object}
      className={styles.group}
      title={`A set worth ${counted(set.points, "point")}`}
    >
      {Object.keys(components.families).map((family) => {
        const id = set.souvenirs.find((card) => components.souvenirs[card]?.family === family);
        return id ? (
          <Token
            key={family}
            of={id}
            name={components.souvenirs[id]?.name}
            tint={FAMILY_TINTS[family]}
          />
        ) : (
          <span key={family} className={styles.lacking}>
            <Picture of={family} size={14} />
          </span>
        );
      })}
      {set.legendary_object && (
        <Token
          of={set.legendary_object}
          name={components.cards[set.legendary_object]?.name}
          tint={TINTS.legendary_object}
        />
      )}
    </span>
  ));
}

function Panoramas({ components, player, changed }: Held & { changed?: (id: string) => boolean }) {
  return (
    <div className={styles.panoramas}>
      {components.panoramas.map((panorama) => (
        <div
          key={panorama.id}
          className={marks({ changed: changed?.(panorama.id), className: styles.panorama })}
          style={{ "--sections": panorama.length } as object}
        >
          <Panorama {...panorama} painted={player.panoramas[panorama.id] ?? 0} />
        </div>
      ))}
    </div>
  );
}

function Purse({ player }: { player: Player }) {
  return (
    <>
      <Amount of="coin" value={player.coins}>
        <Figure value={player.coins} />
      </Amount>
      <Amount of="point" value={player.score}>
        <Figure value={player.score} />
      </Amount>
    </>
  );
}

/** All that a player holds, at full size and by name. */
function Album({ components, player }: Held) {
  const souvenirs = player.sets.flatMap((set) => set.souvenirs);
  return (
    <div className={styles.album}>
      <Panoramas components={components} player={player} />
      <div className={styles.cards}>
        {player.meals.map((id) => (
          <Card
            key={id}
            picture={id}
            name={components.meals[id]?.name ?? ""}
            text={components.meals[id]?.text}
          />
        ))}
        {souvenirs.map((id) => {
          const souvenir = components.souvenirs[id];
          return (
            souvenir && (
              <Card
                key={id}
                picture={id}
                tint={FAMILY_TINTS[souvenir.family]}
                name={souvenir.name}
                text={souvenir.text}
              />
            )
          );
        })}
        {keyed(player.encounters).map(([key, id]) => (
          <Card
            key={key}
            picture={id}
            tint={TINTS.encounter}
            name={components.encounters[id]?.name ?? ""}
            text={components.encounters[id]?.text}
          />
        ))}
        {keyed(player.springs).map(([key, points]) => (
          <Card
            key={key}
            picture="hot_spring"
            tint={TINTS.hot_spring}
            name="Hot spring"
            text={counted(points, "point")}
          />
        ))}
        {heldOf(components, player).map(({ key, picture, pile, name, text, points }) => (
          <Card key={key} picture={picture} tint={TINTS[pile]} name={name} text={text}>
            {Boolean(points) && <Amount of="point" value={points ?? 0} />}
          </Card>
        ))}
      </div>
    </div>
  );
}

function Traveller(props: Props & { player: Player; of: number }) {
  const { components, view, player, of: seat } = props;
  const [open, setOpen] = useState(false);
  const changed = (holding: string) => props.changed.includes(`${seat}:${holding}`);
  const group = (holding: string) => marks({ changed: changed(holding), className: styles.group });
  const id = player.traveller;
  const tile = id ? components.travellers[id] : undefined;
  const inSets = player.sets.map((set) => set.legendary_object);
  const tokens = (of: string) =>
    heldOf(components, player)
      .filter(({ pile, picture }) => pile === of && !inSets.includes(picture))
      .map(({ key, picture, name, text, points }) => (
        <Token
          key={key}
          of={picture}
          name={`${name}${points ? `, ${counted(points, "point")}` : ""}. ${text}`}
          tint={TINTS[of]}
        />
      ));
  return (
    <section
      aria-label={player.name}
      className={classes(styles.player, seat === view.active && styles.active)}
      style={{ borderLeftColor: seatColour(seat) }}
    >
      <header>
        <button
          type="button"
          className={styles.portrait}
          aria-label={`Open ${player.name}'s album`}
          title="Open the album"
          onClick={() => setOpen(true)}
        >
          <Picture of={id ?? "sandogasa"} size={42} />
        </button>
        <h3>
          <SeatMark seat={seat} /> {player.name}
        </h3>
        <span className={marks({ changed: changed("coins"), className: styles.purse })}>
          <Purse player={player} />
          {player.projected !== player.score && (
            <small title="The score if the journey ended now">{player.projected} with awards</small>
          )}
        </span>
        {tile && (
          <p>
            <b>{tile.name}.</b> {tile.power}
          </p>
        )}
      </header>
      <Panoramas components={components} player={player} changed={changed} />
      <div className={styles.things}>
        <span className={group("meals")}>
          {player.meals.map((dish) => (
            <Token key={dish} of={dish} name={components.meals[dish]?.name} />
          ))}
        </span>
        <span className={marks({ changed: changed("souvenirs"), className: styles.things })}>
          <Sets components={components} player={player} />
        </span>
        <span className={group("encounters")}>
          {keyed(player.encounters).map(([key, card]) => (
            <Token
              key={key}
              of={card}
              name={components.encounters[card]?.name}
              tint={TINTS.encounter}
            />
          ))}
        </span>
        <span className={group("springs")}>
          {keyed(player.springs).map(([key, points]) => (
            <Token
              key={key}
              of="hot_spring"
              name={`Hot spring: ${points} points`}
              tint={TINTS.hot_spring}
            />
          ))}
          {tokens("bathhouse")}
        </span>
        <span className={group("cherry_trees")}>{tokens("cherry_tree")}</span>
        <span className={group("legendary_objects")}>{tokens("legendary_object")}</span>
        <span className={group("calligraphy")}>{tokens("calligraphy")}</span>
        <span className={group("amulets")}>{tokens("amulet")}</span>
      </div>
      {open && (
        <Dialog wide title={`${player.name}'s album`} onClose={() => setOpen(false)}>
          <Album components={components} player={player} />
        </Dialog>
      )}
    </section>
  );
}

export function Holdings(props: Props) {
  return (
    <div className={classes(styles.players, props.view.players.length < 4 && styles.roomy)}>
      {props.view.players.map((player, seat) => (
        <Traveller key={player.name} {...props} player={player} of={seat} />
      ))}
    </div>
  );
}

/** Everyone's coins and points in one strip, for a phone. */
export function Glance({ view }: Props) {
  return (
    <div className={styles.glance}>
      {view.players.map((player, seat) => (
        <div
          key={player.name}
          className={classes(styles.glimpse, seat === view.active && styles.active)}
        >
          <span className={styles.who}>
            <SeatMark seat={seat} size={13} /> {player.name}
          </span>
          <Purse player={player} />
        </div>
      ))}
    </div>
  );
}
