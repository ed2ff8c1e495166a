"""The shapes that the server publishes for Tokaido.

The log marks `space:12` for a stop, and `SEAT:HOLDING` for a change to `coins`, `paddy`,
`mountain`, `sea`, `springs`, `meals`, `souvenirs`, `encounters`, `temple` or `achievements`.
"""

from typing import Literal

from typing_extensions import TypedDict

from kaido.core.view import Forbidding

SpaceKind = Literal[
    "paddy", "mountain", "sea", "farm", "hot_spring", "temple", "village", "encounter", "inn"
]


class TokaidoSpace(TypedDict):
    index: int
    kind: SpaceKind
    name: str
    text: str
    room: int


class TokaidoTile(TypedDict):
    name: str
    title: str
    coins: int
    power: str


class TokaidoMeal(TypedDict):
    name: str
    text: str
    cost: int
    points: int


class TokaidoSouvenir(TypedDict):
    name: str
    text: str
    family: str
    cost: int


class TokaidoNamed(TypedDict):
    name: str
    text: str


class TokaidoPanorama(TypedDict):
    id: str
    name: str
    length: int


class TokaidoComponents(TypedDict):
    """`road` is in the order in which it is walked. The tables are by id."""

    road: list[TokaidoSpace]
    travellers: dict[str, TokaidoTile]
    meals: dict[str, TokaidoMeal]
    souvenirs: dict[str, TokaidoSouvenir]
    families: dict[str, str]
    encounters: dict[str, TokaidoNamed]
    achievements: dict[str, TokaidoNamed]
    panoramas: list[TokaidoPanorama]


class TokaidoSet(TypedDict):
    souvenirs: list[str]
    points: int


class TokaidoPlayer(TypedDict):
    """`projected` is the score if the journey ended now. `dealt` is empty where it is secret."""

    name: str
    traveller: str | None
    dealt: list[str]
    coins: int
    score: int
    projected: int
    panoramas: dict[str, int]
    sets: list[TokaidoSet]
    meals: list[str]
    springs: list[int]
    encounters: list[str]
    donated: int


class TokaidoPawn(TypedDict):
    """`place` counts those who came to the space earlier. The neutral has the last seat."""

    seat: int
    neutral: bool
    space: int
    place: int


class TokaidoDonor(TypedDict):
    seat: int
    coins: int
    points: int


class TokaidoAchievement(TypedDict):
    """`leaders` hold it if it is `settled`, and otherwise are ahead. `counts` is by seat."""

    id: str
    counts: list[int]
    leaders: list[int]
    settled: bool


class TokaidoView(TypedDict):
    """`pawns` run from the last on the road to the first. A card that is face down is null."""

    step: str
    day: int
    active: int | None
    players: list[TokaidoPlayer]
    pawns: list[TokaidoPawn]
    menu: list[str | None]
    offer: list[str | None]
    temple: list[TokaidoDonor]
    achievements: list[TokaidoAchievement]


class TokaidoWalk(TypedDict):
    """`gain` is the points that the stop is sure to bring, in a few signs; `coins` likewise."""

    move: str
    space: int
    gain: str
    coins: int
    text: str
    warning: str | None


class TokaidoClosed(TypedDict):
    space: int
    rule: Forbidding


class TokaidoPick(TypedDict):
    """Cards, a panorama or an amount to take. `coins` and `points` are the change that it makes."""

    move: str
    cards: list[str]
    coins: int
    points: int
    text: str
    rule: Forbidding | None


class TokaidoPass(TypedDict):
    move: str
    text: str
    warning: str | None


class TokaidoChoices(TypedDict):
    """A pick with a `rule` is forbidden by it."""

    walks: list[TokaidoWalk]
    closed: list[TokaidoClosed]
    picks: list[TokaidoPick]
    decline: TokaidoPass | None
