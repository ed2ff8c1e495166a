"""Calligraphy, the second choice at an encounter: what it scores at the end. `piles` sells it."""

from typing import Final

from kaido.games.tokaido.collection import Collection
from kaido.games.tokaido.components import PANORAMAS
from kaido.games.tokaido.crossroads.components import (
    CALLIGRAPHY,
    CARD,
    LEGENDARY_OBJECTS,
    cards_in,
    count_of,
)

CONTEMPLATION: Final[int] = CARD["contemplation"].bit
FASTING: Final[int] = CARD["fasting"].bit
FORESIGHT: Final[int] = CARD["foresight"].bit
NOSTALGIA: Final[int] = CARD["nostalgia"].bit
PATIENCE: Final[int] = CARD["patience"].bit
PERFECTION: Final[int] = CARD["perfection"].bit

_PER: Final[dict[str, int]] = {
    thing: worth
    for card in cards_in(CALLIGRAPHY & ~PATIENCE)
    for thing, worth in card.data["points_per"].items()
}
# For the last to arrive, the last but one, and anyone else.
_BY_FOLLOWERS: Final[list[int]] = list(CARD["patience"].data["points_by_arrival"].values())


def points(holder: Collection, card: int, achievements: int) -> int:
    """What one calligraphy, given by its bit, scores for a holder of so many achievements."""
    if card == CONTEMPLATION:
        finished = sum(1 for view in PANORAMAS if holder.sections[view.kind] == view.length)
        return finished * _PER["finished_panorama"] + holder.cherry_trees * _PER["cherry_tree"]
    if card == FASTING:
        return holder.missed_meals * _PER["missed_meal"]
    if card == FORESIGHT:
        return holder.coins * _PER["coin"]
    if card == NOSTALGIA:
        objects = count_of(holder.held & LEGENDARY_OBJECTS)
        return objects * _PER["legendary_object"] + len(holder.souvenirs) * _PER["souvenir"]
    if card == PATIENCE:
        return _BY_FOLLOWERS[min(holder.followers, len(_BY_FOLLOWERS) - 1)]
    written = count_of(holder.held & CALLIGRAPHY)
    return achievements * _PER["achievement"] + written * _PER["calligraphy"]


def total(holder: Collection, achievements: int) -> int:
    cards, found = holder.held & CALLIGRAPHY, 0
    while cards:
        found += points(holder, cards & -cards, achievements)
        cards &= cards - 1
    return found
