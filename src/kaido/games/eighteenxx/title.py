"""What is printed in a title's box, as frozen values. `titles.read_title` makes them.

Each is made once and compared by identity. Shares are counted in tenths throughout.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

SHARES: Final = 10
PRESIDENTS_SHARES: Final = 2
HOLDING_LIMIT: Final = 6  # of one corporation, for a player
MARKET_LIMIT: Final = 5
BID_STEP: Final = 5


@dataclass(frozen=True, eq=False)
class Phase:
    """A phase has the name of the train that starts it."""

    index: int
    name: str
    train_limit: int
    tile_colour: str
    operating_rounds: int
    corporations_buy_privates: bool
    closes_privates: bool
    brings_last_set: bool


@dataclass(frozen=True, eq=False)
class Train:
    """A kind of train."""

    index: int
    name: str
    stops: int | None  # None for no limit
    price: int
    count: int
    rusted_by: str | None
    on_sale_from_phase: int | None  # the index of a phase from which it is sold out of order
    trade_ins: tuple[str, ...]
    trade_discount: int


@dataclass(frozen=True, eq=False)
class Private:
    index: int
    id: str
    name: str
    price: int
    income: int
    least_price: int  # what a corporation may pay for it
    most_price: int
    lasts_in_corporation: bool  # there it pays no income, and never closes
    blocks: str | None  # a hex that is closed while a player owns it
    mountain_discount: int
    ports: tuple[str, ...]
    port_bonus: int
    bonus_per_city: int
    extra_station_cost: int | None  # it closes when a corporation buys it, and gives this station


@dataclass(frozen=True, eq=False)
class Charter:
    """What never changes about a corporation."""

    index: int
    id: str
    name: str
    home: str
    station_costs: tuple[int, ...]  # the home station's first
    colour: str
    always_in_game: bool


@dataclass(frozen=True, eq=False)
class Cell:
    """A cell of the market."""

    row: int
    column: int
    price: int
    zone: str | None  # "yellow", "orange" or "brown"
    is_par: bool
    ends_game: bool
    counts_certificates: bool
    limits_holding: bool
    sells_many: bool  # whether a player may buy several of its shares in a turn


@dataclass(frozen=True, eq=False)
class Title:
    """A title as it is played by one number of players with one choice of options."""

    name: str
    currency: str
    starting_cash: int
    removes_corporation: bool
    certificate_limit: int
    float_shares: int
    opening: str  # the first round: "stock", "draft" or "auction"
    sell_after_buying: bool
    order_by_passing: bool
    exports_trains: bool
    dividend_rule: str | None  # a house rule: the title by whose rule a payout moves the price
    phases: tuple[Phase, ...]
    trains: tuple[Train, ...]
    privates: tuple[Private, ...]
    charters: tuple[Charter, ...]
    market: tuple[tuple[Cell, ...], ...]
    par_cells: dict[int, Cell]  # by price, the lowest first
    train_named: dict[str, Train]
    private_named: dict[str, Private]
    charter_named: dict[str, Charter]
    data: Mapping[str, Any]  # the title's file with the options' changes made, for the map
