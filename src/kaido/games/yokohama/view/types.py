"""The shapes of Yokohama's components, view and choices.

Things on the board have ids, which the log's marks and the choices' targets share: an area
(`tea1`), an order (`o12`), an achievement (`a-tea`), a laboratory's slot (`lab1:3`), a board's
space (`church:7`), a building space (`tea1:shop2`, `tea1:house`), and a seat's technology
(`0:ball`).
"""

from typing import Literal

from typing_extensions import TypedDict

from kaido.core.view import Forbidding

# Counts by kind: points, yen, copper, silk, tea, fish, imports; the rewards goods, warehouse and
# moves; and in choices also donations and agents.
YokohamaAmounts = dict[str, int]
YokohamaHolder = int | Literal["dummy"] | None
YokohamaPhase = Literal["setup", "opening", "placement", "movement", "action", "closing", "over"]


class YokohamaTile(TypedDict):
    name: str
    short_name: str
    kind: str
    category: str | None
    gives: str | None
    by_power: list[int]
    points_by_power: list[int]
    unit: str  # what the numbers of `by_power` count
    text: str


class YokohamaOrder(TypedDict):
    name: str
    country: str
    cost: YokohamaAmounts
    reward: YokohamaAmounts


class YokohamaTechnology(TypedDict):
    name: str
    country: str
    production: int
    effect: str
    gist: str  # the effect in a few words


class YokohamaAchievement(TypedDict):
    name: str
    needs: dict[str, int]
    first: int
    later: int


class YokohamaSite(TypedDict):
    shops: list[YokohamaAmounts]
    house: YokohamaAmounts


class YokohamaSpace(TypedDict):
    id: str
    price: int  # faith, or imports
    reward: YokohamaAmounts


class YokohamaComponents(TypedDict):
    rows: list[int]
    tiles: dict[str, YokohamaTile]
    countries: dict[str, str]
    orders: dict[str, YokohamaOrder]
    technologies: dict[str, YokohamaTechnology]
    achievements: dict[str, YokohamaAchievement]
    sites: dict[str, YokohamaSite]
    tokens: dict[str, YokohamaAmounts]
    church: list[YokohamaSpace]
    customs: list[YokohamaSpace]
    port_powers: list[int]  # the power that reaches each slot
    surcharges: list[int]
    prizes: dict[str, list[int]]  # of the three majorities
    categories: dict[str, str]  # the labels of a score's parts


class YokohamaPieces(TypedDict):
    assistants: int
    shops: int
    houses: int


class YokohamaHeldOrder(TypedDict):
    id: str
    secret: bool  # whether the other players have not seen it
    lacks: YokohamaAmounts  # the goods still needed to complete it


class YokohamaPlayer(TypedDict):
    name: str
    holdings: YokohamaAmounts
    hand: YokohamaPieces
    warehouse: YokohamaPieces
    president: str | None
    orders: list[YokohamaHeldOrder]
    hidden_orders: int
    discarded: str | None  # the starting order not kept, if this seat may know it
    completed: list[str]
    technologies: list[str]
    production: int
    icons: dict[str, int]
    agents: int
    agents_used: int
    tokens: int
    score: dict[str, int]  # by category and in `total`, were the game to end now


class YokohamaArea(TypedDict):
    site: str | None
    token: str | None
    shops: list[int | None]
    house: int | None
    station: bool
    assistants: list[int]  # by seat
    power: list[int]  # by seat, as the pieces stand
    power_on_arrival: list[int]  # by seat, once the president is there too


class YokohamaClaims(TypedDict):
    id: str
    claimants: list[int]
    progress: list[dict[str, int]]  # by seat, how much it has of each need


class YokohamaTrigger(TypedDict):
    """One way in which the game ends, and how near it is: it ends when `count` is `limit`."""

    name: str
    text: str
    count: int
    limit: int


class YokohamaAction(TypedDict):
    area: str
    power: int
    by_agent: bool


class YokohamaView(TypedDict):
    round: int
    turn: int | None  # the seat that decides
    question: str
    phase: YokohamaPhase
    action: YokohamaAction | None
    pending: str | None  # the card or space being paid for, or the area being shifted from
    players: list[YokohamaPlayer]
    layout: list[str]
    areas: dict[str, YokohamaArea]
    ports: dict[str, list[str | None]]
    labs: dict[str, list[str | None]]
    church: list[YokohamaHolder]
    customs: list[YokohamaHolder]
    achievements: list[YokohamaClaims]
    agents: dict[str, int]
    decks: dict[str, int]
    triggers: list[YokohamaTrigger]
    end_triggered: str | None
    last_round: int | None


class YokohamaToll(TypedDict):
    tile: str
    yen: int


class YokohamaChoice(TypedDict):
    move: str
    kind: str  # the first word of its notation
    target: str | None  # the thing on the board that it is made on
    label: str
    cost: YokohamaAmounts
    instead: YokohamaAmounts  # what may be paid in place of a fee in yen, wholly or in part
    gain: YokohamaAmounts
    power: int | None  # of the action that it begins, or that it prepares for the president
    note: str | None  # what that power is good for
    way: list[str]  # the tiles that the president passes, both ends included
    tolls: list[YokohamaToll]
    reveals: bool  # whether it shows something hidden, after which there is no taking back
    warning: str | None


class YokohamaUnavailable(TypedDict):
    move: str
    label: str
    rule: Forbidding


class YokohamaChoices(TypedDict):
    moves: list[YokohamaChoice]
    forbidden: dict[str, Forbidding]  # by target
    unavailable: list[YokohamaUnavailable]  # trades, takes and the house
    no_agent: dict[str, Forbidding]  # by area, while an agent may be sent
    otherwise: Forbidding  # for any other tile
