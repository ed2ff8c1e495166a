"""Scoring. It needs only a `Collection` for each player, so it serves without a game too."""

from typing import Final, final

from kaido.core.engine import shared_ranks
from kaido.games.tokaido.collection import Collection, souvenir_points
from kaido.games.tokaido.components import (
    ACHIEVEMENT_POINTS,
    MEAL,
    MITSUKUNI,
    NAMPO,
    OTHER_DONOR_POINTS,
    PANORAMAS,
    PERSON,
    SPRING_POINTS,
    TEMPLE_POINTS,
    UMEGAE,
)
from kaido.games.tokaido.crossroads import calligraphy, legendary_objects
from kaido.games.tokaido.crossroads.components import (
    BATHHOUSE_POINTS,
    CALLIGRAPHY,
    CHERRY_TREE_POINTS,
    LEGENDARY_OBJECTS,
    count_of,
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
CROSSROADS_CATEGORIES: Final = ("Cherry trees", "Bathhouses", "Legendary objects", "Calligraphy")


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
        return len(collection.springs) + collection.bathhouses
    if achievement == "chatterbox":
        return len(collection.encounters) + count_of(collection.held & CALLIGRAPHY)
    return len(collection.souvenirs) + count_of(collection.held & LEGENDARY_OBJECTS)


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


def souvenir_gain(collection: Collection, cards: list[str]) -> int:
    """What these souvenirs would add, with their effect on legendary objects."""
    held, old, new = collection.held, collection.souvenirs, collection.souvenirs + cards
    legendary = legendary_objects.points(held, new) - legendary_objects.points(held, old)
    return souvenir_points(new) - souvenir_points(old) + legendary


def spring_points(collection: Collection, card: str) -> int:
    return SPRING_POINTS[card] + (1 if collection.tile is MITSUKUNI else 0)


def bathhouse_points(collection: Collection) -> int:
    return BATHHOUSE_POINTS + (1 if collection.tile is MITSUKUNI else 0)


def meal_points(collection: Collection, dish: str) -> int:
    meal = MEAL[dish]
    return meal.points + (meal.cost if collection.tile is NAMPO else 0)


def encounter_points(collection: Collection, card: str) -> int:
    return PERSON[card].points + (1 if collection.tile is UMEGAE else 0)


def achievement_points(collection: Collection) -> int:
    """What each achievement is worth to this traveller."""
    return ACHIEVEMENT_POINTS + (1 if collection.tile is MITSUKUNI else 0)


def points(collection: Collection, temple: int = 0, end_achievements: int = 0) -> list[int]:
    """One traveller's points, in the order of `CATEGORIES`."""
    without_card = max(0, collection.performances - len(collection.encounters))
    return [
        sum(count * (count + 1) // 2 for count in collection.sections),
        sum(spring_points(collection, card) for card in collection.springs),
        sum(meal_points(collection, dish) for dish in collection.meals),
        souvenir_points(collection.souvenirs),
        sum(encounter_points(collection, card) for card in collection.encounters) + without_card,
        collection.donated,
        temple,
        (len(collection.firsts) + end_achievements) * achievement_points(collection),
    ]


def crossroads_points(collection: Collection, achievements: int | None) -> list[int]:
    """In the order of `CROSSROADS_CATEGORIES`. Calligraphy waits for the final `achievements`."""
    return [
        collection.cherry_trees * CHERRY_TREE_POINTS,
        collection.bathhouses * bathhouse_points(collection),
        legendary_objects.points(collection.held, collection.souvenirs),
        0 if achievements is None else calligraphy.total(collection, achievements),
    ]


def on_the_road(collection: Collection) -> int:
    """The score so far."""
    return total(points(collection)) + total(crossroads_points(collection, None))


def projected(collection: Collection, awards: Awards, seat: int, with_secrets: bool) -> int:
    """The final score, were the game to end now. Calligraphy counts only `with_secrets`."""
    return on_the_road(collection) + still_to_come(collection, awards, seat, with_secrets)


def still_to_come(collection: Collection, awards: Awards, seat: int, with_secrets: bool) -> int:
    """What the end of the game would add to the score so far."""
    won = achievements_held(collection, awards, seat)
    achievements = len(awards.achievements[seat]) * achievement_points(collection)
    secret = calligraphy.total(collection, won) if with_secrets else 0
    return awards.temple[seat] + achievements + secret


def achievements_held(collection: Collection, awards: Awards | None, seat: int) -> int:
    return len(collection.firsts) + (0 if awards is None else len(awards.achievements[seat]))


def total(row: list[int]) -> int:
    return sum(part for part in row)  # compiled to a loop, unlike `sum(row)`


def sheet(collections: list[Collection], awards: Awards | None) -> list[list[int]]:
    """Everyone's points in both lists of categories: on the road, or with `awards` at the end."""
    if awards is None:
        return [points(each) + crossroads_points(each, None) for each in collections]
    return [
        points(collection, awards.temple[seat], len(awards.achievements[seat]))
        + crossroads_points(collection, achievements_held(collection, awards, seat))
        for seat, collection in enumerate(collections)
    ]


def ranks(collections: list[Collection], awards: Awards | None) -> list[int]:
    """Most points wins, then most achievements."""
    scale = len(PANORAMAS) + len(END_ACHIEVEMENTS) + 1
    merits: list[int] = []
    for seat, row in enumerate(sheet(collections, awards)):
        merits.append(total(row) * scale + achievements_held(collections[seat], awards, seat))
    return shared_ranks(merits)
