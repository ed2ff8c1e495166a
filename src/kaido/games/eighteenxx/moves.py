"""The moves of an 18xx game. They name things as the notation does."""

from dataclasses import dataclass
from typing import Final, final

from kaido.core.moves import Move
from kaido.games.eighteenxx.title import SHARES, Private, Title

IPO: Final = "ipo"
MARKET: Final = "market"
BANK: Final = "bank"
POOL: Final = "pool"


@final
@dataclass(frozen=True)
class Par(Move):
    corporation: str
    price: int

    def __str__(self) -> str:
        return f"par {self.corporation} {self.price}"


@final
@dataclass(frozen=True)
class BuyShare(Move):
    corporation: str
    source: str  # IPO or MARKET

    def __str__(self) -> str:
        return f"buy {self.corporation} {self.source}"


@final
@dataclass(frozen=True)
class Sell(Move):
    corporation: str
    shares: int

    def __str__(self) -> str:
        return f"sell {self.corporation} {self.shares}"


@final
@dataclass(frozen=True)
class LayTile(Move):
    hex: str
    tile: str
    rotation: int

    def __str__(self) -> str:
        return f"tile {self.hex} {self.tile} {self.rotation}"


@final
@dataclass(frozen=True)
class LayWith(Move):
    """A tile that a private's power lays."""

    private: str
    hex: str
    tile: str
    rotation: int

    def __str__(self) -> str:
        return f"lay {self.private} {self.hex} {self.tile} {self.rotation}"


@final
@dataclass(frozen=True)
class Exchange(Move):
    private: str
    source: str  # IPO or MARKET

    def __str__(self) -> str:
        return f"exchange {self.private} {self.source}"


@final
@dataclass(frozen=True)
class PlaceStation(Move):
    city: str  # `I9`, or `J8/1` where a hex has two cities

    def __str__(self) -> str:
        return f"station {self.city}"


@final
@dataclass(frozen=True)
class PlacePort(Move):
    hex: str

    def __str__(self) -> str:
        return f"port {self.hex}"


@final
@dataclass(frozen=True)
class RunBest(Move):
    """A bare `run`. It is recorded as the routes that the search finds."""

    def __str__(self) -> str:
        return "run"


@final
@dataclass(frozen=True)
class Dividend(Move):
    pays: bool

    def __str__(self) -> str:
        return "payout" if self.pays else "withhold"


@final
@dataclass(frozen=True)
class Trade(Move):
    train: str  # the one handed in

    def __str__(self) -> str:
        return f"trade {self.train}"


@final
@dataclass(frozen=True)
class Discard(Move):
    train: str

    def __str__(self) -> str:
        return f"discard {self.train}"


@final
@dataclass(frozen=True)
class Bankrupt(Move):
    def __str__(self) -> str:
        return "bankrupt"


# The moves below vary too much to be built once, so they are no dataclasses, which are slow to
# build. One with a range of prices is played at `price`, the lowest; `most` is the highest.


@final
class BuyPrivate(Move):
    def __init__(self, private: str, price: int, most: int) -> None:
        self.private: Final = private
        self.price: Final = price
        self.most: Final = most

    def __str__(self) -> str:
        return f"private {self.private} {_prices(self.price, self.most)}"

    def __reduce__(self) -> tuple[object, ...]:
        return BuyPrivate, (self.private, self.price, self.most)


@final
class Bid(Move):
    def __init__(self, private: str, price: int, most: int) -> None:
        self.private: Final = private
        self.price: Final = price
        self.most: Final = most

    def __str__(self) -> str:
        return f"bid {self.private} {_prices(self.price, self.most)}"

    def __reduce__(self) -> tuple[object, ...]:
        return Bid, (self.private, self.price, self.most)


@final
class BuyTrain(Move):
    """From BANK or POOL at the printed price, with `price` 0; or from a corporation."""

    def __init__(self, train: str, seller: str, price: int = 0, most: int = 0) -> None:
        self.train: Final = train
        self.seller: Final = seller
        self.price: Final = price
        self.most: Final = most

    def __str__(self) -> str:
        if self.seller in (BANK, POOL):
            return f"train {self.train} {self.seller}"
        return f"train {self.train} {self.seller} {_prices(self.price, self.most)}"

    def __reduce__(self) -> tuple[object, ...]:
        return BuyTrain, (self.train, self.seller, self.price, self.most)


@final
class RunRoutes(Move):
    """Each route is a train's name and every hex on its way. With none, it is `run none`.

    A hex in brackets is one whose stop the route goes around.
    """

    def __init__(self, routes: list[tuple[str, list[str]]]) -> None:
        self.routes: Final = routes

    def __str__(self) -> str:
        routes = [f"{train}:{'-'.join(hexes)}" for train, hexes in self.routes]
        return f"run {' '.join(routes) or 'none'}"

    def __reduce__(self) -> tuple[object, ...]:
        return RunRoutes, (self.routes,)


RUN_BEST: Final = RunBest()
RUN_NONE: Final = RunRoutes([])
PAYOUT: Final = Dividend(True)
WITHHOLD: Final = Dividend(False)
BANKRUPT: Final = Bankrupt()


@final
class MoveTable:
    """A title's fixed moves, built once, by the index of their corporation or train."""

    def __init__(self, title: Title) -> None:
        ids = [charter.id for charter in title.charters]
        names = [train.name for train in title.trains]
        self.pars: Final = [[Par(id, price) for price in title.par_cells] for id in ids]
        self.buys: Final = [[BuyShare(id, IPO), BuyShare(id, MARKET)] for id in ids]
        self.sales: Final = [[Sell(id, shares) for shares in range(SHARES + 1)] for id in ids]
        self.trades: Final = [Trade(name) for name in names]
        self.discards: Final = [Discard(name) for name in names]
        self._exchanges: Final = [
            [Exchange(private.id, IPO), Exchange(private.id, MARKET)] for private in title.privates
        ]

    def exchange(self, private: Private, source: str) -> Exchange:
        return self._exchanges[private.index][0 if source == IPO else 1]


_TABLES: Final[dict[Title, MoveTable]] = {}


def move_table(title: Title) -> MoveTable:
    table = _TABLES.get(title)
    if table is None:
        table = _TABLES[title] = MoveTable(title)
    return table


def at_lowest_price(move: Move) -> Move:
    """The move as it is played and recorded: a range of prices becomes its lowest."""
    if isinstance(move, BuyTrain) and move.most != move.price:
        return BuyTrain(move.train, move.seller, move.price, move.price)
    if isinstance(move, BuyPrivate) and move.most != move.price:
        return BuyPrivate(move.private, move.price, move.price)
    if isinstance(move, Bid) and move.most != move.price:
        return Bid(move.private, move.price, move.price)
    return move


def _prices(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}-{most}"
