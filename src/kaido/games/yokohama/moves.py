"""Every decision, built once. Tables of moves are by the index of the thing that they name."""

from itertools import combinations, combinations_with_replacement
from typing import Final, final

from kaido.core.moves import Move
from kaido.games.yokohama import steps
from kaido.games.yokohama.components import (
    ACHIEVEMENTS,
    CHURCH_SPACES,
    CUSTOMS_SPACES,
    DATA,
    GOODS,
    ORDERS,
    SHOP_SPACES,
    SLOTS,
    TECHNOLOGIES,
    TEXTILE,
    TILES,
    UNIVERSITY,
    YEN_PER_UNIT,
    Achievement,
    Amounts,
    Area,
    Order,
    Space,
    Technology,
    tiles_in,
)
from kaido.games.yokohama.steps import Step

SPELLED: Final[dict[str, Move]] = {}  # each decision that has been built, by its text


def _spelled(text: str) -> Move:
    from kaido.games.yokohama.notation import parse

    return parse(text)


class Decision(Move):
    """A move that answers the question `step`, and perhaps `also` another."""

    def __init__(self, text: str, step: Step, also: Step | None = None) -> None:
        self.text: Final = text
        self.step: Final = step
        self.also: Final = also
        SPELLED[text] = self

    def __str__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[object, ...]:
        return _spelled, (self.text,)


@final
class Keep(Decision):
    def __init__(self, order: Order) -> None:
        super().__init__(f"keep {order.id}", steps.KEEP)
        self.order: Final = order


@final
class Place(Decision):
    def __init__(self, area: Area) -> None:
        super().__init__(f"place {area.id}", steps.OPENING, steps.PLACEMENT)
        self.area: Final = area


@final
class Go(Decision):
    """`tolls` is the set of toll tiles passed through."""

    def __init__(self, area: Area, tolls: int) -> None:
        via = " ".join(sorted([tile.id for tile in tiles_in(tolls)]))
        super().__init__(f"go {area.id} via {via}" if via else f"go {area.id}", steps.MOVEMENT)
        self.area: Final = area
        self.tolls: Final = tolls


@final
class Recall(Decision):
    def __init__(self, area: Area) -> None:
        super().__init__(f"recall {area.id}", steps.RECALL)
        self.area: Final = area


@final
class Complete(Decision):
    def __init__(self, order: Order) -> None:
        super().__init__(f"order {order.id}", steps.OPENING, steps.CLOSING)
        self.order: Final = order


@final
class Achieve(Decision):
    def __init__(self, achievement: Achievement) -> None:
        super().__init__(f"achieve {achievement.id}", steps.OPENING, steps.CLOSING)
        self.achievement: Final = achievement


@final
class Agent(Decision):
    def __init__(self, area: Area) -> None:
        super().__init__(f"agent {area.id}", steps.OPENING, steps.CLOSING)
        self.area: Final = area


@final
class Use(Decision):
    def __init__(self, technology: Technology, cost: Amounts, gain: Amounts) -> None:
        super().__init__(f"use {technology.id}", steps.OPENING, steps.CLOSING)
        self.technology: Final = technology
        self.cost: Final = cost
        self.gain: Final = gain


@final
class Take(Decision):
    def __init__(self, order: Order) -> None:
        super().__init__(f"take {order.id}", steps.PORT)
        self.order: Final = order


@final
class Learn(Decision):
    """`slot` counts from 0, and its text from 1."""

    def __init__(self, technology: Technology, slot: int) -> None:
        super().__init__(f"learn {technology.id} {slot + 1}", steps.LAB)
        self.technology: Final = technology
        self.slot: Final = slot


@final
class Pay(Decision):
    def __init__(self, units: int, imports: int) -> None:
        yen = (units - imports) * YEN_PER_UNIT
        parts = [f"{count} {kind}" for count, kind in ((yen, "yen"), (imports, "import")) if count]
        super().__init__("pay " + " ".join(parts), steps.FEE)
        self.units: Final = units
        self.cost: Final = Amounts({"yen": yen, "imports": imports})


@final
class PutStation(Decision):
    def __init__(self, area: Area) -> None:
        super().__init__(f"station {area.id}", steps.STATION_SITE)
        self.area: Final = area


@final
class Trade(Decision):
    def __init__(self, verb: str, item: str, price: int) -> None:
        super().__init__(f"{verb} {item.removesuffix('s')}", steps.CHINATOWN)
        one, yen = Amounts({item: 1}), Amounts({"yen": price})
        self.buys: Final = verb == "buy"
        self.cost: Final = yen if self.buys else one
        self.gain: Final = one if self.buys else yen


@final
class Enrol(Decision):
    def __init__(self, space: Space, step: Step) -> None:
        super().__init__(f"{space.board} {space.number}", step)
        self.space: Final = space


@final
class Donate(Decision):
    def __init__(self, kinds: list[str]) -> None:
        words = " ".join([kind.removesuffix("s") for kind in kinds])
        super().__init__(f"donate {words}", steps.DONATION)
        self.faith: Final = len(kinds)
        self.cost: Final = Amounts({kind: DATA["church_donations"][kind] for kind in kinds})


@final
class Shop(Decision):
    """`space` counts from 0, and its text from 1."""

    def __init__(self, space: int) -> None:
        super().__init__(f"shop {space + 1}", steps.CONSTRUCTION)
        self.space: Final = space


@final
class Gain(Decision):
    def __init__(self, goods: list[str]) -> None:
        super().__init__("gain " + " ".join(goods), steps.ANY_GOODS)
        self.count: Final = len(goods)
        self.gain: Final = Amounts({good: goods.count(good) for good in GOODS})


@final
class Get(Decision):
    def __init__(self, piece: str) -> None:
        super().__init__(f"get {piece}", steps.WAREHOUSE)
        self.piece: Final = piece


@final
class Shift(Decision):
    """One end of a shift: an area, or None for the hand."""

    def __init__(self, area: Area | None, step: Step) -> None:
        word = "from" if step is steps.SHIFT_FROM else "to"
        super().__init__(f"{word} {'hand' if area is None else area.id}", step)
        self.area: Final = area


PLACE_NONE: Final = Decision("place none", steps.OPENING)
HOME: Final = Decision("home", steps.MOVEMENT)
HOUSE: Final = Decision("house", steps.CONSTRUCTION)
LEAVE: Final = Decision("leave", steps.RECOVERY)
END: Final = Decision("end", steps.CLOSING)
USE_UNIVERSITY: Final = Use(UNIVERSITY, Amounts({"yen": 1}), Amounts({}))
USE_TEXTILE: Final = Use(TEXTILE, Amounts({"silk": 1}), Amounts({"yen": 2}))
GET_ASSISTANT: Final = Get("assistant")
GET_SHOP: Final = Get("shop")
GET_HOUSE: Final = Get("house")
FROM_HAND: Final = Shift(None, steps.SHIFT_FROM)
TO_HAND: Final = Shift(None, steps.SHIFT_TO)

# The canal has its moves too, so that a refusal can say why it takes no piece.
PLACE: Final = [Place(tile) for tile in TILES]
GO: Final = [Go(tile, 0) for tile in TILES]
RECALL: Final = [Recall(tile) for tile in TILES]
AGENT: Final = [Agent(tile) for tile in TILES]
PUT_STATION: Final = [PutStation(tile) for tile in TILES]
FROM: Final = [Shift(tile, steps.SHIFT_FROM) for tile in TILES]
TO: Final = [Shift(tile, steps.SHIFT_TO) for tile in TILES]
KEEP: Final = [Keep(order) for order in ORDERS.values()]
TAKE: Final = [Take(order) for order in ORDERS.values()]
COMPLETE: Final = [Complete(order) for order in ORDERS.values()]
ACHIEVE: Final = [Achieve(achievement) for achievement in ACHIEVEMENTS.values()]
LEARN: Final = [[Learn(card, slot) for slot in range(SLOTS)] for card in TECHNOLOGIES.values()]
CHURCH: Final = [Enrol(space, steps.CHURCH) for space in CHURCH_SPACES]
CUSTOMS: Final = [Enrol(space, steps.CUSTOMS) for space in CUSTOMS_SPACES]
SHOPS: Final = [Shop(space) for space in range(SHOP_SPACES)]
TRADES: Final = [
    Trade(verb, item, price)
    for verb, prices in DATA["chinatown"].items()
    for item, price in prices.items()
]

# By units, faith or goods, less one. The dearest card is a production of 6 in the last slot, at
# power 1, as a fourth technology: 8 units.
PAYMENTS: Final = [[Pay(units, imports) for imports in range(units + 1)] for units in range(1, 9)]
DONATIONS: Final = [
    [Donate(list(kinds)) for kinds in combinations(sorted(DATA["church_donations"]), faith)]
    for faith in range(1, len(DATA["church_donations"]) + 1)
]
GAINS: Final = [
    [Gain(list(goods)) for goods in combinations_with_replacement(sorted(GOODS), count)]
    for count in (1, 2)
]

_WALKS: Final[dict[int, Go]] = {}


def go(area: Area, tolls: int) -> Go:
    """Walks with tolls are too many to build ahead, so each is built when first needed."""
    if not tolls:
        return GO[area.index]
    key = tolls * len(TILES) + area.index
    walk = _WALKS.get(key)
    if walk is None:
        walk = _WALKS[key] = Go(area, tolls)
    return walk
