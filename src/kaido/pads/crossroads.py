"""What Crossroads adds to a traveller's part of Tokaido's pad."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kaido.core.engine import Setup
from kaido.games.tokaido.collection import Collection
from kaido.games.tokaido.components import HIROTADA, LARGEST_DONATION, MEAL_STOPS, UMEGAE
from kaido.games.tokaido.crossroads.components import (
    BATHHOUSES,
    CALLIGRAPHY,
    CARD,
    CHERRY_TREES,
    LEGENDARY_OBJECTS,
    cards_in,
    count_of,
    ids_in,
)
from kaido.pads import fields
from kaido.pads.errors import BadPad

_PILES = {"legendary_objects": LEGENDARY_OBJECTS, "calligraphy": CALLIGRAPHY}
_DEVOTIONS = {f"devotion_{coins}": coins for coins in range(1, LARGEST_DONATION + 1)}
# What can be collected, and its name. An amulet matters only for Hirotada's coin.
ITEMS = {
    "cherry_tree": "a cherry tree",
    "bathhouse": "a bathhouse",
    "amulet": "an amulet",
    **{card.id: card.name for card in cards_in(LEGENDARY_OBJECTS | CALLIGRAPHY)},
    **{item: f"Devotion's gift of {coins}" for item, coins in _DEVOTIONS.items()},
}
FIGURES = {
    "coins": "coins left",
    "arrival": "place at the last inn",
    "encounter_stops": "encounter stops",
}
PLAYER_FIELDS = fields.spellings(
    ["cherry_trees", "bathhouses", *_PILES, *FIGURES],
    calligraphies="calligraphy",
    legendary="legendary_objects",
)
_COPIES = {"cherry_tree": CHERRY_TREES, "bathhouse": BATHHOUSES} | dict.fromkeys(CARD, 1)
_COUNT_CARDS = ("contemplation", "fasting", "nostalgia")


@dataclass(frozen=True)
class Extras:
    pawns: int  # on the road, the neutral one too
    items: tuple[str, ...] = ()
    coins: int = 0
    arrival: int = 0  # from 1; 0 until it is told
    encounter_stops: int = 0  # Umegae's; if 0, one for each encounter and each calligraphy

    def add_to(self, cards: Collection) -> None:
        """Afresh, since Fasting and Umegae's points depend on the other cards."""
        cards.cherry_trees = self.items.count("cherry_tree")
        cards.bathhouses = self.items.count("bathhouse")
        cards.held = sum({CARD[item].bit for item in self.items if item in CARD})
        cards.coins = self.coins
        cards.missed_meals = MEAL_STOPS - len(cards.meals)
        cards.followers = self.pawns - self.arrival
        usual = len(cards.encounters) + count_of(cards.held & CALLIGRAPHY)
        cards.performances = (self.encounter_stops or usual) if cards.tile is UMEGAE else 0

    def donated(self, cards: Collection) -> int:
        """The coins that amulets have brought to the temple."""
        by_bank = self.items.count("amulet") if cards.tile is HIROTADA else 0
        return by_bank + sum(_DEVOTIONS.get(item, 0) for item in self.items)

    def figure(self, which: str, value: object, name: str) -> int:
        most = self.pawns if which == "arrival" else 99
        return fields.number(value, f"{name}'s {FIGURES[which]}", most)


def blank(setup: Setup) -> Extras | None:
    return Extras(max(3, len(setup.players))) if "crossroads" in setup.options else None


def read(setup: Setup, name: str, entry: Mapping[str, object], by_hand: bool) -> Extras | None:
    extras = blank(setup)
    if extras is None:
        for field in PLAYER_FIELDS.values():
            if not fields.is_blank(entry.get(field)) and entry[field] not in (0, "0", []):
                raise BadPad(f"{name}'s {field} can be given only with the option crossroads.")
        return None
    items: list[str] = []
    for item in ("cherry_tree", "bathhouse"):
        what = f"{name}'s {item.replace('_', ' ')}s"
        items += [item] * fields.number(entry.get(f"{item}s"), what, _COPIES[item])
    for pile, bits in _PILES.items():
        what, known = f"{name}'s {pile.replace('_', ' ')}", ids_in(bits)
        listed = [card for card in fields.items(entry.get(pile), what) if card not in (0, "0")]
        items += [fields.one_of(card, fields.spellings(known), what) for card in listed]
    figures = {which: extras.figure(which, entry.get(which), name) for which in FIGURES}
    if "patience" in items and not figures["arrival"]:
        raise BadPad(f"{name} has Patience. Give their arrival: 1 if first at the last inn.")
    for card in _COUNT_CARDS:
        if by_hand and card in items:
            raise BadPad(
                f"{CARD[card].name} counts cards, and {name} is counted by hand. "
                "Leave it out, and add its score to their points."
            )
    return Extras(extras.pawns, tuple(items), **figures)


def check(everyone: Sequence[Extras]) -> None:
    """Refuse what the box does not hold."""
    for item, count in Counter(item for extras in everyone for item in extras.items).items():
        what = f"cards of {ITEMS[item]}" if item in CARD else f"{item.replace('_', ' ')}s"
        fields.within_the_box(count, what, _COPIES.get(item, count))
