import type { Components, Player } from "../types";

/** A player's cards of Crossroads. One that is secret shows its pile's back. */
export function heldOf(components: Components, player: Player) {
  const copies = (count: number) => Array.from({ length: count }, () => ({ card: null }));
  const piles: Record<string, { card: string | null; points?: number | null }[]> = {
    cherry_tree: copies(player.cherry_trees),
    bathhouse: copies(player.bathhouses),
    legendary_object: player.legendary_objects,
    calligraphy: player.calligraphy,
    amulet: player.amulets.map((card) => ({ card })),
  };
  return Object.entries(piles).flatMap(([pile, cards]) =>
    cards.map(({ card, points }, place) => {
      const { name = "", text } = (card ? components.cards[card] : components.choices[pile]) ?? {};
      const secret = !card && (pile === "amulet" || pile === "calligraphy");
      return {
        key: `${pile} ${place}`,
        pile,
        picture: card ?? pile,
        name,
        text: secret ? "Only its holder knows which." : text,
        points,
      };
    }),
  );
}
