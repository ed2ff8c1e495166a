"""What is printed in a title's box, as frozen values. `titles.read_title` makes them.

Each is made once and compared by identity. Shares are counted in tenths throughout.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from kaido.games.eighteenxx.powers.power import Power

SHARES: Final = 10
PRESIDENTS_SHARES: Final = 2  # unless a title says otherwise: see `Title.president_shares`
HOLDING_LIMIT: Final = 6  # of one corporation, for a player
MARKET_LIMIT: Final = 5
BID_STEP: Final = 5
UNLIMITED: Final = 1 << 20  # the count of a train that never runs out
DRAWN: Final = "draw"  # in place of a corporation's id: the one that is drawn in the set-up


@dataclass(frozen=True, eq=False)
class Phase:
    """A phase has the name of the train that starts it."""

    index: int
    name: str
    train_limit: int
    tile_colour: str
    operating_rounds: int
    corporations_buy_privates: bool
    players_trade_privates: bool
    closes_privates: bool
    privates_have_closed: bool  # in this phase or an earlier one
    brings_last_set: bool


@dataclass(frozen=True, eq=False)
class Train:
    """A kind of train."""

    index: int
    name: str
    stops: int | None  # None for no limit
    price: int
    count: int
    unlimited: bool  # then `count` is UNLIMITED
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
    corporations_may_buy: bool
    players_may_buy: bool  # from each other
    lasts_in_corporation: bool  # there it pays no income, and never closes
    lasting_income: int | None  # with a player it never closes, and then pays this
    blocks: tuple[str, ...]  # hexes that are closed while a player owns it
    gives_share: str | None  # of this corporation, to its first buyer
    gives_presidency: str | None  # likewise; or DRAWN
    closes_on_first_train: bool  # of the corporation whose presidency it gives
    power: Power | None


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
    bank: int | None  # None if it never runs out
    starting_cash: int
    removes_corporation: bool
    certificate_limit: int
    last_stock_round: int | None  # the game ends with it, if nothing has ended it before

    opening: str  # how the privates are handed out: "stock", "draft", "auction" or "deal"
    bid_multiple: int
    only_top_bid_ties_up_cash: bool
    auction_sets_priority: bool  # else the first stock round starts with seat 0

    float_shares: int
    president_shares: int  # but a certificate that a private gives has PRESIDENTS_SHARES
    sell_after_buying: bool
    sell_before_and_after_buying: bool
    one_sale_per_corporation: bool  # in a stock turn, or for one train
    brown_from_ipo: bool  # whether several shares bought in a turn may include the IPO's
    order_by_passing: bool
    ipo_to_market_on_float: bool
    outsider_purchase_removes_share: bool
    rises_when_market_empty: bool

    homes_at_round_start: bool  # else at each corporation's first turn
    president_helps_buy_from_corporations: bool
    emergency_may_change_presidents: bool
    exported_trains: tuple[str, ...]
    dividend_rule: str  # the title of the dividend reference by whose rule a payout moves the price
    has_house_rule: bool  # whether the players chose that rule
    plain_dividends: bool  # whether that rule is one cell to the right for any payout

    phases: tuple[Phase, ...]
    trains: tuple[Train, ...]
    privates: tuple[Private, ...]
    charters: tuple[Charter, ...]
    market: tuple[tuple[Cell | None, ...], ...]  # by row and column
    cells: tuple[Cell, ...]
    par_cells: dict[int, Cell]  # by price, the lowest first
    has_player_powers: bool
    has_tile_powers: bool
    train_named: dict[str, Train]
    private_named: dict[str, Private]
    charter_named: dict[str, Charter]
    tile_spellings: dict[str, str]  # by their capitals: the tiles' names that are not in capitals
    data: Mapping[str, Any]  # the title's file with the options' changes made, for the map
