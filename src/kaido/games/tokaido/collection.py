"""What a traveller has gathered, and how souvenirs fall into sets."""

from typing import Final

from kaido.games.tokaido.components import (
    FAMILIES,
    NO_TILE,
    PANORAMAS,
    PLAYERS,
    SET_POINTS,
    SOUVENIR,
    Tile,
)

_NOT_ARRIVED: Final[int] = PLAYERS[-1]  # more than can follow anyone
_NOTHING: Final[list[str]] = []
_UNPAINTED: Final = [0 for _ in PANORAMAS]


class Collection:
    """What one traveller has gathered. Copies share the lists: replace one, never change it."""

    def __init__(self) -> None:
        self.tile: Tile = NO_TILE
        self.sections: list[int] = _UNPAINTED  # by panorama
        self.firsts: list[str] = _NOTHING  # the panoramas finished before anyone else
        self.springs: list[str] = _NOTHING
        self.meals: list[str] = _NOTHING
        self.souvenirs: list[str] = _NOTHING
        self.encounters: list[str] = _NOTHING
        self.donated = 0  # with the coins that the bank gave for this traveller
        self.coins = 0
        self.missed_meals = 0
        self.followers = _NOT_ARRIVED  # how many reach the last inn later, once that is known
        self.held = 0  # amulets, calligraphy and legendary objects, as bits
        self.cherry_trees = 0
        self.bathhouses = 0
        self.performances = 0  # Umegae's stops in Crossroads, which score with or without a card


def souvenir_sets(souvenirs: list[str]) -> list[list[str]]:
    """Each souvenir joins the largest set that lacks its family."""
    sets: list[list[str]] = []
    held = [0] * len(FAMILIES)
    for card in souvenirs:
        family = SOUVENIR[card].family
        if held[family] == len(sets):
            sets.append([])
        sets[held[family]].append(card)
        held[family] += 1
    return sets


def families(souvenirs: list[str]) -> list[int]:
    """How many are held of each family."""
    held = [0] * len(FAMILIES)
    for card in souvenirs:
        held[SOUVENIR[card].family] += 1
    return held


def set_points(held: list[int]) -> int:
    """The points for so many cards of each family: the fullest family begins every set."""
    points = 0
    for family, count in enumerate(held):
        place = 0
        for other, rival in enumerate(held):
            if rival > count or (rival == count and other < family):
                place += 1
        points += count * SET_POINTS[place]
    return points


def souvenir_points(souvenirs: list[str]) -> int:
    return set_points(families(souvenirs))
