"""Legendary objects, the second choice at a village: what they score. `piles` sells them."""

from typing import Final

from kaido.games.tokaido.collection import Collection, families, set_points
from kaido.games.tokaido.crossroads.components import CARD, LEGENDARY_OBJECTS, count_of

SCROLLS: Final[int] = CARD["shodo"].bit | CARD["emaki"].bit
FIFTH_FAMILY: Final[int] = CARD["buppatsu"].bit | CARD["ema"].bit
SWORDS: Final[int] = CARD["murasame"].bit | CARD["masamune"].bit
PER_OTHER_OBJECT: Final[int] = CARD["shodo"].data["points_per_other_object"]
SWORD_POINTS: Final[int] = CARD["murasame"].data["points"]


def points(held: int, souvenirs: list[str]) -> int:
    """What the legendary objects among these cards add to the points for the souvenirs."""
    if held & LEGENDARY_OBJECTS == 0:
        return 0
    total = count_of(held & SCROLLS) * alone(SCROLLS, held, souvenirs)
    if held & FIFTH_FAMILY:
        counts = families(souvenirs)
        total -= set_points(counts)
        counts.append(count_of(held & FIFTH_FAMILY))
        total += set_points(counts)
    return total + count_of(held & SWORDS) * SWORD_POINTS


def alone(card: int, held: int, souvenirs: list[str]) -> int:
    """One held object's part of that. Those of the fifth family score in their sets instead."""
    if card & SCROLLS:
        return (count_of(held & LEGENDARY_OBJECTS) - 1 + len(souvenirs)) * PER_OTHER_OBJECT
    return SWORD_POINTS if card & SWORDS else 0


def gain(buyer: Collection, card: int) -> int:
    """What one more, given by its bit, would score at once."""
    return points(buyer.held | card, buyer.souvenirs) - points(buyer.held, buyer.souvenirs)
