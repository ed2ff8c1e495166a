"""Scoring. It needs only a `Collection` for each player, so it serves without a game too."""

from typing import Final, final

from kaido.core.engine import shared_ranks
from kaido.games.tokaido.components import (
    ACHIEVEMENT_POINTS,
    FAMILIES,
    MEAL,
    MITSUKUNI,
    NO_TILE,
    OTHER_DONOR_POINTS,
    PANORAMAS,
    PERSON,
    SET_POINTS,
    SOUVENIR,
    SPRING_POINTS,
    TEMPLE_POINTS,
    UMEGAE,
    Tile,
)

END_ACHIEVEMENTS: Final = ("gourmet", "bather", "chatterbox", "collector")
CATEGORIES: Final = (
    "Panoramas",
    "Hot springs",
    "Meals",
    "Souvenirs",
    "Encounters",
    "Donations",
    "Temple ranking",
    "Achievements",
)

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


@final
class Awards:
    """What the end of the journey would bring, by seat."""

    def __init__(self, collections: list[Collection], neutral_donated: int = 0) -> None:
        amounts = [collection.donated for collection in collections]
        self.temple: Final = temple_points([*amounts, neutral_donated])[:-1]
        self.achievements: Final[list[list[str]]] = [[] for _ in collections]
        for achievement in END_ACHIEVEMENTS:
            counts = [achievement_count(collection, achievement) for collection in collections]
            most = max(counts)
            for seat, count in enumerate(counts):
                if count == most and most > 0:
                    self.achievements[seat].append(achievement)


def achievement_count(collection: Collection, achievement: str) -> int:
    """The figure that one of `END_ACHIEVEMENTS` compares."""
    if achievement == "gourmet":
        return sum(MEAL[dish].cost for dish in collection.meals)
    if achievement == "bather":
        return len(collection.springs)
    return len(collection.encounters if achievement == "chatterbox" else collection.souvenirs)


def temple_points(amounts: list[int]) -> list[int]:
    """Amounts are ranked, not donors: after a tie, the next amount is the next place."""
    points: list[int] = []
    for amount in amounts:
        place = len({other for other in amounts if other > amount})
        if amount == 0:
            points.append(0)
        else:
            points.append(
                TEMPLE_POINTS[place] if place < len(TEMPLE_POINTS) else OTHER_DONOR_POINTS
            )
    return points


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


def souvenir_points(souvenirs: list[str]) -> int:
    return sum(
        SET_POINTS[place] for cards in souvenir_sets(souvenirs) for place in range(len(cards))
    )


def spring_points(collection: Collection, card: str) -> int:
    return SPRING_POINTS[card] + (1 if collection.tile is MITSUKUNI else 0)


def encounter_points(collection: Collection, card: str) -> int:
    return PERSON[card].points + (1 if collection.tile is UMEGAE else 0)


def achievement_points(collection: Collection) -> int:
    """What each achievement is worth to this traveller."""
    return ACHIEVEMENT_POINTS + (1 if collection.tile is MITSUKUNI else 0)


def points(collection: Collection, temple: int = 0, end_achievements: int = 0) -> list[int]:
    """One traveller's points, in the order of `CATEGORIES`."""
    return [
        sum(count * (count + 1) // 2 for count in collection.sections),
        sum(spring_points(collection, card) for card in collection.springs),
        sum(MEAL[dish].points for dish in collection.meals),
        souvenir_points(collection.souvenirs),
        sum(encounter_points(collection, card) for card in collection.encounters),
        collection.donated,
        temple,
        (len(collection.firsts) + end_achievements) * achievement_points(collection),
    ]


def total(row: list[int]) -> int:
    return sum(part for part in row)  # compiled to a loop, unlike `sum(row)`


def sheet(collections: list[Collection], awards: Awards | None) -> list[list[int]]:
    """Everyone's points by category: on the road, or at the end if `awards` are given."""
    if awards is None:
        return [points(collection) for collection in collections]
    return [
        points(collection, awards.temple[seat], len(awards.achievements[seat]))
        for seat, collection in enumerate(collections)
    ]


def ranks(collections: list[Collection], awards: Awards | None) -> list[int]:
    """Most points wins, then most achievements."""
    scale = len(PANORAMAS) + len(END_ACHIEVEMENTS) + 1
    merits: list[int] = []
    for seat, row in enumerate(sheet(collections, awards)):
        late = 0 if awards is None else len(awards.achievements[seat])
        merits.append(total(row) * scale + len(collections[seat].firsts) + late)
    return shared_ranks(merits)
