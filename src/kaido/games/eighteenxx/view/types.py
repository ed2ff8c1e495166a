"""What an 18xx board is sent. Shares are counted in tenths, and a cell is `[row, column]`.

A hex's sides run clockwise from 0: the south, or for pointed hexes the south-west. A stop is
named by its hex and its index among the `stops` of the tile there, as the components list them.
"""

from typing import Literal

from typing_extensions import TypedDict

from kaido.core.view import Forbidding

RailColour = Literal["white", "yellow", "green", "brown", "gray", "red", "blue"]
RailZone = Literal["par", "yellow", "orange", "brown", "end"]
RailRoundKind = Literal["draft", "auction", "stock", "operating"]
RailStopKind = Literal["city", "town", "offboard"]
RailPower = Literal[
    "none", "block", "mountain", "port", "station", "cities", "tile", "share", "presidency"
]

# Components


class RailStop(TypedDict):
    kind: RailStopKind
    value: int
    values: dict[str, int]  # by the phase's tile colour, if it depends on that
    by_train: dict[str, int]  # what these trains earn instead
    slots: int
    sides: list[int]


class RailFace(TypedDict):
    """What is printed on a tile or a hex, unturned."""

    colour: RailColour
    label: str | None
    stops: list[RailStop]
    track: list[list[int]]  # plain track, from side to side
    cost: int  # of the tile that is laid on top of it
    terrain: list[str]


class RailTile(TypedDict):
    name: str
    face: RailFace
    count: int | None  # None is unlimited
    upgrades: list[str]


class RailHex(TypedDict):
    id: str
    column: int  # in half hexes on a map of pointed hexes
    row: int  # in half hexes on a map of flat ones
    name: str | None
    face: RailFace
    port: bool
    impassable: list[int]  # sides
    joined: int | None  # the side across which lies the main hex of the same area


class RailCell(TypedDict):
    price: int
    zone: RailZone | None


class RailZoneKey(TypedDict):
    zone: RailZone
    text: str


class RailPhase(TypedDict):
    name: str
    train_limit: int
    tile_colour: RailColour
    operating_rounds: int
    notes: list[str]


class RailTrain(TypedDict):
    name: str
    price: int
    count: int | None  # None is unlimited


class RailPrivate(TypedDict):
    id: str
    name: str
    income: int
    power: RailPower
    text: str


class RailCorporation(TypedDict):
    id: str
    name: str
    colour: str
    home: str  # in words


class RailComponents(TypedDict):
    currency: str
    pointed: bool  # whether the hexes stand on a corner
    hexes: list[RailHex]
    tiles: list[RailTile]
    market: list[list[RailCell | None]]
    zones: list[RailZoneKey]
    phases: list[RailPhase]
    trains: list[RailTrain]
    privates: list[RailPrivate]
    corporations: list[RailCorporation]


# The parts of the view


class RailSlot(TypedDict):
    """A city's slot that is not free."""

    corporation: str
    reserved: bool


class RailHexState(TypedDict):
    tile: str | None  # None while the printed face shows
    rotation: int
    slots: list[list[RailSlot]]  # by stop
    closed_by: str | None  # a private


class RailLeg(TypedDict):
    """A route's way through one hex: the sides that it crosses, as the tile lies, and its stop."""

    hex: str
    sides: list[int]
    stop: int | None


class RailRoute(TypedDict):
    train: str
    hexes: list[str]
    legs: list[RailLeg]
    stops: list[str]  # in words
    revenue: int


class RailLastRun(TypedDict):
    revenue: int
    paid: bool


class RailRunShown(TypedDict):
    corporation: str
    revenue: int
    routes: list[RailRoute]


class RailPlayer(TypedDict):
    name: str
    cash: int
    in_bids: int
    worth: int
    certificates: int
    shares: dict[str, int]
    sold: list[str]  # in this stock round, so not to be bought again
    passed: bool


class RailCharter(TypedDict):
    id: str
    president: int | None
    cash: int
    par: int | None
    price: int | None
    floated: bool
    to_float: int  # shares that must still leave the initial offering
    ipo: int
    market: int
    trains: list[str]
    station_costs: list[int]  # of those still to place
    last_run: RailLastRun | None


class RailBid(TypedDict):
    seat: int
    price: int


class RailPrivateState(TypedDict):
    """A private that is still in the game. With no owner, the bank sells it."""

    id: str
    price: int
    player: int | None
    corporation: str | None
    income: int
    presidency: str | None  # the corporation whose presidency comes with it
    spent: bool  # whether its power is used or lost
    sites: list[str]  # the hexes on which its power may yet lay a tile
    bids: list[RailBid]


class RailStack(TypedDict):
    cell: list[int]
    corporations: list[str]  # the top one first


class RailRound(TypedDict):
    kind: RailRoundKind
    name: str


# Choices


class RailChoice(TypedDict):
    """A legal move, or else the rule that forbids it."""

    move: str | None
    forbidden: Forbidding | None


class RailPrice(TypedDict):
    """A price to name. The move to play is `stem` with the price after it."""

    least: int
    most: int
    step: int
    stem: str


class RailPlainChoice(RailChoice):
    label: str
    warning: str | None


class RailParChoice(RailChoice):
    corporation: str
    price: int
    cell: list[int]
    shares: int  # in the president's certificate
    cost: int


class RailShareChoice(RailChoice):
    corporation: str
    source: Literal["ipo", "market"]
    cost: int
    floats: bool
    takes_presidency: bool
    removes_share: bool  # whether one of the market's leaves the game first
    warning: str | None


class RailSaleChoice(RailChoice):
    corporation: str
    shares: int
    proceeds: int
    price: int  # afterwards
    cell: list[int]
    new_president: int | None


class RailPrivateChoice(RailChoice):
    private: str
    kind: Literal["buy", "bid"]
    cost: int  # the least
    range: RailPrice | None
    consent: int | None  # the seat that must agree


class RailLay(TypedDict):
    move: str
    tile: str
    rotation: int
    slots: list[list[RailSlot]]


class RailTrackChoice(TypedDict):
    hex: str
    cost: int
    lays: list[RailLay]
    forbidden: Forbidding | None  # when there are none


class RailPowerChoice(TypedDict):
    """A private's power: the tiles that it can lay, or the shares that it can be exchanged for."""

    private: str
    seat: int
    label: str
    due: bool  # whether the current step asks for it
    track: list[RailTrackChoice]
    exchanges: list[RailShareChoice]
    forbidden: Forbidding | None  # when none of them is legal


class RailStationChoice(RailChoice):
    corporation: str
    hex: str
    stop: int
    cost: int


class RailPortChoice(RailChoice):
    private: str
    hex: str


class RailRunChoice(TypedDict):
    """Routes themselves come from the questions `best_run` and `routes`."""

    best: RailPlainChoice
    nothing: RailPlainChoice
    stem: str  # how any run's move begins


class RailDividendChoice(RailChoice):
    kind: Literal["payout", "withhold"]
    revenue: int
    to_players: list[int]
    to_treasury: int
    price: int  # afterwards
    cell: list[int]


class RailTrainChoice(RailChoice):
    train: str
    source: Literal["bank", "pool", "corporation", "trade"]
    seller: str | None
    traded: str | None
    cost: int  # the least
    range: RailPrice | None
    consent: int | None
    president_adds: int  # at the least price
    effects: list[str]  # a new phase, rust, closed privates


class RailDiscardChoice(RailChoice):
    train: str


class RailEmergency(TypedDict):
    """A corporation must buy a train: what the cheapest costs, and how far the money goes."""

    price: int
    president_adds: int
    to_raise: int


class RailChoices(TypedDict):
    finish: RailPlainChoice | None  # `pass`
    pars: list[RailParChoice]
    shares: list[RailShareChoice]
    sales: list[RailSaleChoice]
    privates: list[RailPrivateChoice]
    track: list[RailTrackChoice]
    stations: list[RailStationChoice]
    ports: list[RailPortChoice]
    powers: list[RailPowerChoice]
    run: RailRunChoice | None
    dividends: list[RailDividendChoice]
    trains: list[RailTrainChoice]
    discards: list[RailDiscardChoice]
    emergency: RailEmergency | None
    bankrupt: RailPlainChoice | None


class RailView(TypedDict):
    round: RailRound
    step: str | None
    phase: str
    tile_colour: RailColour
    certificate_limit: int
    bank: int | None  # its cash, if it can run out
    to_move: int | None
    acting: str | None  # the corporation that operates or discards
    player_order: list[int]
    priority: int | None  # who would open the next stock round
    operating_order: list[str]
    players: list[RailPlayer]
    corporations: list[RailCharter]
    privates: list[RailPrivateState]
    stacks: list[RailStack]  # in the order in which their corporations would operate
    bank_trains: dict[str, int | None]  # None is unlimited
    pool_trains: list[str]
    rusted: list[str]
    next_export: str | None
    hexes: dict[str, RailHexState]  # those that differ from the printed map
    tiles_left: dict[str, int]  # of the limited ones
    port: str | None
    run: RailRunShown | None  # the last one made
    outlook: str  # the next export or the coming end, in a few words
    out_of_turn: list[RailPowerChoice]  # what the seats that are not to move could use now
