"""What a pad's page is sent."""

from typing import Literal

from typing_extensions import TypedDict

from kaido.games.eighteenxx.view.types import RailChoices, RailComponents, RailView
from kaido.games.tokaido.view.types import TokaidoComponents
from kaido.games.yokohama.view.types import YokohamaComponents, YokohamaView

PadComponents = TokaidoComponents | YokohamaComponents | RailComponents


class PadLine(TypedDict):
    text: str
    seat: int | None
    heading: bool


class PadEntry(TypedDict):
    """A touch, and what it did or why it does not count."""

    id: str
    kind: str
    seat: int | None
    item: str
    amount: int
    at: float | None
    text: str
    change: int  # of its seat's total on Tokaido's pad, and otherwise of its figure


class PadTraveller(TypedDict):
    traveller: str | None
    cards: dict[str, int]  # how many, by the item that `collect` names
    donations: list[int]  # each gift of their own coins
    donated: int
    gifts: int
    figures: dict[str, int]  # what Crossroads must ask at the end, by the item that `set` names


class PadCounter(TypedDict):
    kind: Literal["counter"]
    travellers: list[PadTraveller]
    has_tiles: bool
    springs: list[str]
    donations: list[int]
    neutral: int | None  # its gifts, where it travels
    holders: dict[str, list[int]]  # by achievement, as things stand
    doubts: dict[str, list[int]]  # by panorama: who finished it too close together to tell
    by_hand: bool  # whether plus or minus was used, so that Edo must ask


class PadSpace(TypedDict):
    number: int
    seat: int | None
    dummy: bool


class PadTally(TypedDict):
    kind: Literal["tally"]
    figures: list[dict[str, int]]  # by seat: points, each country's icons, and what is left over
    technologies: list[list[int]]
    productions: list[int]
    church: list[PadSpace]
    customs: list[PadSpace]
    has_dummy: bool
    dummy_scores: bool | None  # None until the table has said
    town: YokohamaView | None


class PadSum(TypedDict):
    kind: Literal["sum"]
    figures: list[dict[str, int]]  # by seat: cash, and shares by corporation
    prices: dict[str, int]
    market: list[int]
    owners: dict[str, int]  # by private


class PadOffer(TypedDict):
    """A touch of the banker's own, ready made."""

    label: str
    kind: str
    item: str
    amount: int


class PadQuestion(TypedDict):
    """What only the map on the table can tell."""

    offers: list[PadOffer]
    typed: PadOffer | None  # a touch whose amount is typed in


class PadFigure(TypedDict):
    """A figure that `set` overrides. With `values`, its amount is an index of them."""

    group: str
    label: str
    item: str
    seat: int | None
    amount: int
    values: list[str] | None


class PadBanker(TypedDict):
    kind: Literal["banker"]
    prompt: str
    view: RailView  # with an empty map
    choices: RailChoices | None
    question: PadQuestion | None
    exchanges: list[PadOffer]  # of a private for a share, which need not wait for a turn
    overrides: list[str]


PadView = PadCounter | PadTally | PadSum | PadBanker
