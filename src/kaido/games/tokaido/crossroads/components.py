"""What is printed on the cards of Crossroads. A set of cards is an int, with a bit for each."""

from typing import Any, Final, final

from kaido.games.tokaido.components import CROSSROADS, INN, KINDS

# By the kind of space, the choice that Crossroads adds.
NEW_CHOICES: Final[list[str]] = [CROSSROADS["choices"][kind] for kind in KINDS[:INN]]

CHERRY_TREES: Final[int] = CROSSROADS["cherry_trees"]["copies"]
CHERRY_TREE_POINTS: Final[int] = CROSSROADS["cherry_trees"]["points"]
CHERRY_TREE_COINS: Final[int] = CROSSROADS["cherry_trees"]["coins"]
BATHHOUSES: Final[int] = CROSSROADS["bathhouses"]["copies"]
BATHHOUSE_COST: Final[int] = CROSSROADS["bathhouses"]["cost"]
BATHHOUSE_POINTS: Final[int] = CROSSROADS["bathhouses"]["points"]
FARM_STAKE: Final[int] = CROSSROADS["gaming_room"]["stake"]
JIROCHO_STAKE: Final[int] = CROSSROADS["gaming_room"]["jirocho_stake"]
DIE_FACES: Final[list[int]] = CROSSROADS["gaming_room"]["die_faces"]


@final
class Card:
    """An amulet, a calligraphy or a legendary object."""

    def __init__(self, data: dict[str, Any], number: int) -> None:
        self.id: Final[str] = data["id"]
        self.name: Final[str] = data["name"]
        self.cost: Final[int] = data["cost"]
        self.bit: Final[int] = 1 << number
        self.data: Final = data


_ROWS: Final[list[dict[str, Any]]] = [
    row for pile in ("amulets", "calligraphies", "legendary_objects") for row in CROSSROADS[pile]
]
CARDS: Final = [Card(row, number) for number, row in enumerate(_ROWS)]
CARD: Final = {card.id: card for card in CARDS}


def _pile(name: str) -> int:
    return sum([CARD[row["id"]].bit for row in CROSSROADS[name]])


AMULETS: Final[int] = _pile("amulets")
CALLIGRAPHY: Final[int] = _pile("calligraphies")
LEGENDARY_OBJECTS: Final[int] = _pile("legendary_objects")
EVERY_CARD: Final[int] = AMULETS | CALLIGRAPHY | LEGENDARY_OBJECTS
SECRET_CARDS: Final[int] = AMULETS | CALLIGRAPHY

DEVOTION: Final[int] = CARD["devotion"].bit
FORTUNE: Final[int] = CARD["fortune"].bit
FRIENDSHIP: Final[int] = CARD["friendship"].bit
HEALTH: Final[int] = CARD["health"].bit
HOSPITALITY: Final[int] = CARD["hospitality"].bit
VITALITY: Final[int] = CARD["vitality"].bit


def cards_in(cards: int) -> list[Card]:
    return [card for card in CARDS if card.bit & cards] if cards else []


def ids_in(cards: int) -> list[str]:
    return [card.id for card in cards_in(cards)]


def count_of(cards: int) -> int:
    count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count
