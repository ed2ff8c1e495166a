"""The shapes that the server publishes for Tokaido.

The log marks `space:12` for a stop, and `SEAT:HOLDING` for a change to `coins`, `paddy`,
`mountain`, `sea`, `springs`, `meals`, `souvenirs`, `encounters`, `temple` or `achievements`, and in
Crossroads `cherry_trees`, `legendary_objects`, `amulets` or `calligraphy`.
"""

from typing import Literal

from typing_extensions import TypedDict

from kaido.core.view import Forbidding

SpaceKind = Literal[
    "paddy", "mountain", "sea", "farm", "hot_spring", "temple", "village", "encounter", "inn"
]


class TokaidoSpace(TypedDict):
    """`new_choice` is the one that Crossroads adds, if it is played."""

    index: int
    kind: SpaceKind
    name: str
    text: str
    room: int
    new_choice: str | None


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


class TokaidoCard(TypedDict):
    """An amulet, a calligraphy or a legendary object. `pile` is the choice that sells it."""

    name: str
    text: str
    cost: int
    pile: str


class TokaidoComponents(TypedDict):
    """`road` is in the order in which it is walked. The tables are by id.

    `choices` and `cards` are empty without Crossroads.
    """

    road: list[TokaidoSpace]
    travellers: dict[str, TokaidoTile]
    meals: dict[str, TokaidoMeal]
    souvenirs: dict[str, TokaidoSouvenir]
    families: dict[str, str]
    encounters: dict[str, TokaidoNamed]
    achievements: dict[str, TokaidoNamed]
    panoramas: list[TokaidoPanorama]
    choices: dict[str, TokaidoNamed]
    cards: dict[str, TokaidoCard]


class TokaidoSet(TypedDict):
    souvenirs: list[str]
    legendary_object: str | None
    points: int


class TokaidoHeld(TypedDict):
    """A card that scores, and its points as things stand. Both are null where it is secret."""

    card: str | None
    points: int | None


class TokaidoPlayer(TypedDict):
    """`projected` is the score if the journey ended now, without any calligraphy that is secret.

    `dealt` is empty where it is secret. A legendary object that is in a set scores there.
    """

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
    cherry_trees: int
    bathhouses: int
    legendary_objects: list[TokaidoHeld]
    amulets: list[str | None]
    calligraphy: list[TokaidoHeld]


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


class TokaidoRoll(TypedDict):
    """The latest roll of the die, and the coins that it paid. `number` counts the rolls."""

    number: int
    seat: int
    face: int
    coins: int


class TokaidoView(TypedDict):
    """`pawns` run from the last on the road to the first. A card that is face down is null.

    `piles` counts the cards left for each choice of Crossroads, and is empty without it.
    """

    step: str
    day: int
    active: int | None
    players: list[TokaidoPlayer]
    pawns: list[TokaidoPawn]
    menu: list[str | None]
    offer: list[str | None]
    temple: list[TokaidoDonor]
    achievements: list[TokaidoAchievement]
    piles: dict[str, int]
    legendary_objects: list[str]
    roll: TokaidoRoll | None


class TokaidoOption(TypedDict):
    """One of a space's two choices in Crossroads, as it would be on arriving."""

    choice: str
    gain: str
    text: str
    open: bool


class TokaidoWalk(TypedDict):
    """`gain` is the points that the stop is sure to bring, in a few signs; `coins` likewise.

    `again` says that the traveller would still be last.
    """

    move: str
    space: int
    gain: str
    coins: int
    text: str
    warning: str | None
    options: list[TokaidoOption]
    again: bool
    amulet: str | None


class TokaidoClosed(TypedDict):
    space: int
    rule: Forbidding


class TokaidoPick(TypedDict):
    """Cards, a panorama, an amount or a choice to take, perhaps with an `amulet`.

    `coins` and `points` are the change that it makes at once.
    """

    move: str
    cards: list[str]
    coins: int
    points: int
    text: str
    rule: Forbidding | None
    amulet: str | None


class TokaidoUse(TypedDict):
    """An amulet that is used as a move of its own."""

    move: str
    amulet: str
    text: str


class TokaidoPass(TypedDict):
    move: str
    text: str
    warning: str | None


class TokaidoChoices(TypedDict):
    """A pick with a `rule` is forbidden by it."""

    walks: list[TokaidoWalk]
    closed: list[TokaidoClosed]
    picks: list[TokaidoPick]
    uses: list[TokaidoUse]
    decline: TokaidoPass | None
