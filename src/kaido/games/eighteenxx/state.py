"""The state of an 18xx game's money, shares, trains and rounds. The map is behind `Map`.

Tuples are replaced, never changed, so that copies share them.
"""

from abc import ABC, abstractmethod
from typing import Final, final

from mypy_extensions import mypyc_attr

from kaido.core.journal import Journal
from kaido.games.eighteenxx.moves import move_table
from kaido.games.eighteenxx.title import (
    DRAWN,
    PRESIDENTS_SHARES,
    SHARES,
    Cell,
    Charter,
    Private,
    Title,
    Train,
)

NO_SEAT: Final = -1

# Rounds. The first three are their own only step.
DRAFT: Final = "draft"
AUCTION: Final = "auction"
STOCK: Final = "stock"
OPERATING: Final = "operating"
DEAL: Final = "deal"  # an opening that is no round: the privates are drawn

# The other steps.
DRAW: Final = "draw"
TRACK: Final = "track"
STATION: Final = "station"
RUN: Final = "run"
DIVIDEND: Final = "dividend"
TRAINS: Final = "trains"
PRIVATES: Final = "privates"
DISCARD: Final = "discard"
OVER: Final = "over"

# Steps that interrupt another: see `Pending`.
PAR: Final = "par"
HOME: Final = "home"
PRIVATE_TILE: Final = "private_tile"
PRIVATE_STATION: Final = "private_station"

# A corporation's turn, in order. The first three steps are played on the map.
OPERATING_STEPS: Final = (TRACK, STATION, RUN, DIVIDEND, TRAINS, PRIVATES)
MAP_STEPS: Final = OPERATING_STEPS[:3]

# How a game ends, besides by its last train.
BANK_BROKEN: Final = "bank"
ROUND_LIMIT: Final = "round_limit"
BANKRUPTCY: Final = "bankruptcy"
SHARE_PRICE: Final = "share_price"
STOPPED: Final = "stop"


class Holder:
    """Whoever holds cash and privates."""

    def __init__(self, name: str, cash: int, privates: tuple[Private, ...]) -> None:
        self.name: Final = name  # a corporation's is its id
        self.cash = cash
        self.privates = privates


@final
class Player(Holder):
    def __init__(self, seat: int, name: str, cash: int, privates: tuple[Private, ...]) -> None:
        super().__init__(name, cash, privates)
        self.seat: Final = seat


@final
class Corporation(Holder):
    """A corporation that has a par price."""

    def __init__(self, charter: Charter, par: Cell, president: int, shares: list[int]) -> None:
        super().__init__(charter.id, 0, ())
        self.charter: Final = charter
        self.par: Final = par
        self.president = president
        self.shares: Final = shares  # by seat
        self.president_shares = PRESIDENTS_SHARES  # in the president's certificate
        self.ipo = SHARES
        self.market = 0
        self.removed = 0  # shares that have left the game
        self.buyers = 0  # the seats that have bought it in this stock round, as bits
        self.sellers = 0  # and those that have sold it
        self.cell = par
        self.arrival = 0  # when its marker came to its cell: the earlier, the higher in the stack
        self.floated = False
        self.stations = 0  # how many are on the map; none before its first turn
        self.station_costs = charter.station_costs  # of those left, the next first
        self.trains: tuple[Train, ...] = ()
        self.last_revenue = 0
        self.last_paid = False

    def copy(self) -> "Corporation":
        twin = Corporation(self.charter, self.par, self.president, self.shares.copy())
        twin.cash = self.cash
        twin.privates = self.privates
        twin.president_shares = self.president_shares
        twin.ipo = self.ipo
        twin.market = self.market
        twin.removed = self.removed
        twin.buyers = self.buyers
        twin.sellers = self.sellers
        twin.cell = self.cell
        twin.arrival = self.arrival
        twin.floated = self.floated
        twin.stations = self.stations
        twin.station_costs = self.station_costs
        twin.trains = self.trains
        twin.last_revenue = self.last_revenue
        twin.last_paid = self.last_paid
        return twin


@final
class StandingBid:
    def __init__(self, private: Private, seat: int, price: int) -> None:
        self.private: Final = private
        self.seat: Final = seat
        self.price: Final = price


@final
class Pending:
    """A step that comes before the current one goes on."""

    def __init__(self, step: str, charter: Charter, private: Private | None, seat: int) -> None:
        self.step: Final = step
        self.charter: Final = charter  # whose par price, station or turn it is
        self.private: Final = private  # that brought it about
        self.seat: Final = seat  # the player who decides; NO_SEAT for the operating corporation
        self.interrupted = ""  # the step to go back to


@mypyc_attr(allow_interpreted_subclasses=True)
class Map(ABC):
    """All that the rounds ask of a map, whether kaido keeps it or it lies on a table.

    In return a map's moves tell `operating` of `tile_laid`, `station_placed` and `trains_ran`.
    """

    @abstractmethod
    def copy(self) -> "Map": ...

    @abstractmethod
    def remove(self, charter: Charter) -> None:
        """Free the home of a corporation that is not in the game."""

    @abstractmethod
    def place_home(self, corporation: Corporation) -> None: ...

    @abstractmethod
    def place_port(self, hex: str) -> None: ...

    @abstractmethod
    def hex_name(self, hex: str) -> str:
        """A hex or a city as the log names it."""

    @abstractmethod
    def can_lay_tile(self, state: "State", corporation: Corporation) -> bool: ...

    @abstractmethod
    def has_city_for_station(self, corporation: Corporation) -> bool: ...

    @abstractmethod
    def has_route(self, corporation: Corporation) -> bool: ...

    def has_choice_of_home(self, corporation: Corporation) -> bool:
        """If so, the step HOME is asked in place of `place_home`."""
        return False

    def can_lay_for(self, state: "State", holder: Holder, private: Private) -> bool:
        """Whether the map has room for a tile of this private's power."""
        return False


@final
class State:
    def __init__(self, title: Title, players: list[Player], map: Map) -> None:
        self.title: Final = title
        self.moves: Final = move_table(title)
        self.players: Final = players  # by seat
        self.map: Final = map
        self.journal: Journal | None = None
        # When a list is put here, whoever kaido passes for, but 18xx.games would ask, is added.
        self.unasked: list[Holder | Private] | None = None
        # When a dict is put here, each round that ends adds its name and its closing share prices.
        self.closing_prices: dict[str, dict[str, int]] | None = None

        self.corporations: list[Corporation] = []  # those with a par price, in the title's order
        self.unstarted = title.charters
        self.early_shares: tuple[tuple[int, Charter], ...] = ()  # seat and corporation: no par yet
        self.draws = 0  # made in the set-up
        self.removed: Charter | None = None
        self.drawn: Charter | None = None  # the one whose presidency a private gives
        self.arrivals = 0
        self.unsold = title.privates
        self.closed: tuple[Private, ...] = ()
        self.port: str | None = None
        self.spent = 0  # the privates whose power is used or lost, as bits
        self.bank = 0  # its cash; one that never runs out starts from 0
        self.bank_broken = False
        self.break_noticed = False  # only after a move, and only then does it end the game
        self.break_is_told = False

        self.phase = title.phases[0]
        self.bank_trains: list[int] = []  # how many are left, by kind
        self.pool_trains: tuple[Train, ...] = ()
        self.gone_trains: tuple[Train, ...] = ()  # rusted or exported

        self.round = title.opening
        self.step = DRAW
        self.pending: tuple[Pending, ...] = ()  # a stack, whose last is the current step
        self.stock_round = 0
        self.operating_round = 0
        self.set_length = 0
        self.last_set = False  # whether the last stock round is over
        self.top_price_reached = False
        self.ended_by: str | None = None
        self.turns = 0

        # A round of the players' turns.
        self.order: tuple[int, ...] = ()  # seats, from the one with priority
        self.seat = 0  # whose turn it is
        self.passed: tuple[int, ...] = ()  # seats, as they first passed after their own last action
        self.snake = 1  # the draft's direction
        self.bids: tuple[StandingBid, ...] = ()  # as made, so the lowest on each private first
        self.discount = 0  # on the first private of the auction
        self.last_trader = NO_SEAT
        self.has_traded = False  # in this turn, like the next five
        self.has_bought = False
        self.bought_of: Charter | None = None
        self.bought_from_ipo = False
        self.sold_first = False  # whether a sale came before the purchase
        self.just_sold = 0  # corporations as bits; in an operating turn too

        # An operating round.
        self.queue: tuple[Charter, ...] = ()  # the operating order
        self.place = 0  # in the queue
        self.revenue = 0  # of the run whose dividend is due
        self.last_sale_price = 0  # of a share in this step's emergency, if one was sold
        self.has_moved = False  # in this turn, like the next three
        self.tile_is_laid = False
        self.station_is_placed = False
        self.tile_declined = False  # whether a private's seller passed on its tile

    def copy(self) -> "State":
        return self.copy_onto(self.map.copy())

    def copy_onto(self, map: Map) -> "State":
        players = [Player(p.seat, p.name, p.cash, p.privates) for p in self.players]
        twin = State(self.title, players, map)
        twin.corporations = [corporation.copy() for corporation in self.corporations]
        twin.unstarted = self.unstarted
        twin.early_shares = self.early_shares
        twin.draws = self.draws
        twin.removed = self.removed
        twin.drawn = self.drawn
        twin.arrivals = self.arrivals
        twin.unsold = self.unsold
        twin.closed = self.closed
        twin.port = self.port
        twin.spent = self.spent
        twin.bank = self.bank
        twin.bank_broken = self.bank_broken
        twin.break_noticed = self.break_noticed
        twin.break_is_told = self.break_is_told
        twin.phase = self.phase
        twin.bank_trains = self.bank_trains.copy()
        twin.pool_trains = self.pool_trains
        twin.gone_trains = self.gone_trains
        twin.round = self.round
        twin.step = self.step
        twin.pending = self.pending
        twin.stock_round = self.stock_round
        twin.operating_round = self.operating_round
        twin.set_length = self.set_length
        twin.last_set = self.last_set
        twin.top_price_reached = self.top_price_reached
        twin.ended_by = self.ended_by
        twin.turns = self.turns
        twin.order = self.order
        twin.seat = self.seat
        twin.passed = self.passed
        twin.snake = self.snake
        twin.bids = self.bids
        twin.discount = self.discount
        twin.last_trader = self.last_trader
        twin.has_traded = self.has_traded
        twin.has_bought = self.has_bought
        twin.bought_of = self.bought_of
        twin.bought_from_ipo = self.bought_from_ipo
        twin.sold_first = self.sold_first
        twin.just_sold = self.just_sold
        twin.queue = self.queue
        twin.place = self.place
        twin.revenue = self.revenue
        twin.last_sale_price = self.last_sale_price
        twin.has_moved = self.has_moved
        twin.tile_is_laid = self.tile_is_laid
        twin.station_is_placed = self.station_is_placed
        twin.tile_declined = self.tile_declined
        return twin

    def corporation(self, id: str) -> Corporation | None:
        """The corporation of this id, if it has a par price."""
        for corporation in self.corporations:
            if corporation.name == id:
                return corporation
        return None

    def operating(self) -> Corporation:
        """In an operating round, the corporation whose turn it is."""
        charter = self.queue[self.place]
        for corporation in self.corporations:
            if corporation.charter is charter:
                return corporation
        raise LookupError(f"{charter.id} is in the operating order without a par price.")

    def presidency_given_by(self, private: Private) -> Charter | None:
        id = private.gives_presidency
        return self.drawn if id == DRAWN else self.title.charter_named.get(id or "")

    def interrupt(self, pending: Pending) -> None:
        pending.interrupted = self.step
        self.pending = (*self.pending, pending)
        self.step = pending.step

    def resume(self) -> None:
        """The pending step is done."""
        self.step = self.pending[-1].interrupted
        self.pending = self.pending[:-1]

    def pending_seat(self) -> int:
        """The player who decides the current step, if it is a pending one; else NO_SEAT."""
        if not self.pending:
            return NO_SEAT
        return self.pending[-1].seat

    def pending_private(self) -> Private | None:
        """The private that has brought about the current step, if any."""
        if not self.pending:
            return None
        return self.pending[-1].private

    def is_spent(self, private: Private) -> bool:
        return self.spent >> private.index & 1 == 1

    def spend(self, private: Private) -> None:
        self.spent |= 1 << private.index

    def close(self, holder: Holder, private: Private) -> None:
        holder.privates = without(holder.privates, private)
        self.closed = (*self.closed, private)

    def seat_after(self, seat: int) -> int:
        """The next in the player order."""
        order = self.order
        for place in range(len(order) - 1):
            if order[place] == seat:
                return order[place + 1]
        return order[0]

    def note_pass(self, seat: int) -> None:
        if seat not in self.passed:
            self.passed = (*self.passed, seat)

    def note_action(self, seat: int) -> None:
        if seat in self.passed:
            self.passed = tuple([other for other in self.passed if other != seat])

    def all_passed(self) -> bool:
        return len(self.passed) == len(self.players)

    def bank_pays(self, holder: Holder, amount: int) -> None:
        holder.cash += amount
        self.bank -= amount
        if self.bank < 0 and not self.bank_broken and self.title.bank is not None:
            self.bank_broken = True

    def bank_takes(self, holder: Holder, amount: int) -> None:
        holder.cash -= amount
        self.bank += amount


def without(privates: tuple[Private, ...], private: Private) -> tuple[Private, ...]:
    return tuple([other for other in privates if other is not private])


def new_state(title: Title, names: tuple[str, ...], map: Map) -> State:
    """The table as it is set up. `rounds.begin` starts play."""
    players = [Player(seat, name, title.starting_cash, ()) for seat, name in enumerate(names)]
    state = State(title, players, map)
    state.order = tuple(range(len(names)))
    state.bank = (title.bank or 0) - len(names) * title.starting_cash
    if title.opening == DEAL:
        state.round = STOCK
    state.bank_trains = [train.count for train in title.trains]
    return state
