"""The names of the network's features, and where each group begins in a seat's row."""

from typing import Final

from kaido.games.tokaido.components import INN, KINDS, PANORAMAS, TILE
from kaido.games.tokaido.crossroads.components import AMULETS, CALLIGRAPHY, cards_in
from kaido.games.tokaido.scoring import END_ACHIEVEMENTS

NAMES: Final = ["baseline", "phase"]


def _group(names: list[str]) -> int:
    NAMES.extend(names)
    return len(NAMES) - len(names)


def _each(text: str, parts: list[str]) -> int:
    return _group([text.format(part) for part in parts])


_STOPS: Final = [KINDS[kind] for kind in range(INN)]
_VIEWS: Final = [panorama.id for panorama in PANORAMAS]
_RACES: Final = [*END_ACHIEVEMENTS]

# The traveller and the purse
TRAVELLER: Final[int] = _each("is {}", list(TILE))
POWER_IN_CROSSROADS: Final[int] = _group(["power at stops in Crossroads"])
UNCHOSEN: Final[int] = _group(["has no traveller yet"])
COINS: Final[int] = _each("coins: {}", ["first", "second", "third", "4 to 5", "6 to 8", "more"])

# Meals
HUNGRY: Final[int] = _group(["has this leg's meal to come"])
MEAL_MONEY: Final[int] = _each("hungry, with coin {}", ["1", "2", "3"])
WALKED_MEAL_MONEY: Final[int] = _each("hungry, with coin {} after the walk", ["1", "2"])
MEAL_HOPE: Final[int] = _group(["chance of this leg's meal"])
CHEAP_MEALS: Final[int] = _group(["cheap dishes eaten"])

# Collections
SECTIONS: Final[int] = _group(
    [f"{view.id}: {count + 1} sections" for view in PANORAMAS for count in range(view.length)]
)
VIEW_PROMISE: Final[int] = _each("{}: points to come", _VIEWS)
VIEW_RACE: Final[int] = _each("{}: chance to finish first", _VIEWS)
RACE: Final[int] = _each("{}: chance", _RACES)
RACE_MARGIN: Final[int] = _each("{}: margin", _RACES)
TEMPLE: Final[int] = _each(
    "temple: {}", ["prize", "smoothed prize", "donor", "margin", "next coin"]
)
SOUVENIRS: Final[int] = _each(
    "souvenirs: {}", ["promise", "promise and coins", "discount and coins"]
)

# The road to the next inn
ORDER: Final[int] = _each("order: {}", ["place", "first", "last"])
NEXT_ORDER: Final[int] = _each("next leg's order: {}", ["place", "first", "last"])
SHARE: Final[int] = _each("share of {} spaces", _STOPS)
SHARED_STOPS: Final[int] = _group(["share of all spaces"])
SHARED_WORTH: Final[int] = _group(["worth of the shares"])
OWN_STOPS: Final[int] = _group(["spaces that nobody else can reach"])
WALKED_STOPS: Final[int] = _group(["stops on the walk"])
WALKED_WORTH: Final[int] = _group(["worth of the walk"])
WALKED_COINS: Final[int] = _group(["coins after the walk"])
WALKED_KINDS: Final[int] = _each("{} stops on the walk", _STOPS)
OPEN_BEHIND: Final[int] = _group(["open spaces behind"])
OPEN_AHEAD: Final[int] = _group(["open spaces ahead"])
NEAREST: Final[int] = _each("worth of open space {}", ["1", "2", "3", "4"])

# What the traveller is in the middle of
PENDING: Final[int] = _each(
    "pending: {}",
    ["spring", "encounter", "village", "meal", "amulet", "calligraphy", "roll", "choice"],
)
PENDING_WORTH: Final[int] = _group(["pending: worth"])
PENDING_SHOP: Final[int] = _each("pending village: {}", ["spare coins", "promise and coins"])
PENDING_PILE: Final[int] = _group(["pending pile: cards"])

# Crossroads
SECRET_CARD: Final[int] = _each("holds {}", [card.id for card in cards_in(AMULETS | CALLIGRAPHY)])
CALLIGRAPHY_WORTH: Final[int] = _group(["calligraphy: worth"])
FORESIGHT_COINS: Final[int] = _group(["coins with Foresight"])
PATIENCE_PLACE: Final[int] = _group(["next leg's place with Patience"])
PERFECTION_RACES: Final[int] = _group(["achievements' chances with Perfection"])
LEGENDARY: Final[int] = _each("legendary: {}", ["scrolls", "fifth family", "coins for a sword"])

# The linear part has no use for the rest, most of which is the same for every seat.
LINEAR: Final[int] = len(NAMES)
WORTH: Final[int] = _each("worth of a {} stop", _STOPS)
AHEAD: Final[int] = _each("{} spaces left on the road", _STOPS)
FAMILIES: Final[int] = _each("souvenirs of the {} family", ["first", "second", "third", "last"])
LEAD: Final[int] = _group(["lead"])
TO_INN: Final[int] = _group(["spaces to the inn"])
LEG: Final[int] = _each("leg {}", ["1", "2", "3", "4"])
SETUP: Final[int] = _group(
    ["two players", "double spaces", "travellers", "return trip", "spare dishes"]
)
PILES: Final[int] = _each(
    "left: {}", ["cherry trees", "bathhouses", "amulets", "calligraphy", "legendary objects"]
)
IS_CROSSROADS: Final[int] = _group(["crossroads"])
SIZE: Final[int] = len(NAMES)
