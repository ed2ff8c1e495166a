"""Writing a position down as numbers. The same code names each number and gives its bounds."""

from math import inf
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

UNBOUNDED: Final = -1
MOST_PLAYERS: Final = 6
_DISTANCES: Final = [str(distance) for distance in range(MOST_PLAYERS + 1)]


@final
class Kinds:
    """The values that a feature can take, in their order in the observation."""

    def __init__(self, names: list[str]) -> None:
        self.names: Final = names
        self.size: Final[i64] = len(names)
        self.places: Final = {name: place for place, name in enumerate(names)}


class Features:
    """Seats are told by their distance after the observer in the turn order, who is 0.

    A run of numbers, one for each kind or seat, is filled by `add` or `add_seat`, and then named
    and ended by `by_kind` or `by_seat`. That spares building a list for each run.
    """

    def __init__(self, zeros: vec[float], seat: i64, players: i64) -> None:
        self.observer: Final = seat
        self.players: Final = players
        self.seats: Final = [*range(seat, players), *range(seat)]
        self.numbers: Final = zeros
        self.at: i64 = 0  # how many are written

    def group(self, kind: str, id: str = "") -> None:
        """Begin the features of one thing. It only names them."""

    def number(self, name: str, value: i64, most: int = UNBOUNDED) -> None:
        self.numbers[self.at] = float(value)
        self.at += 1

    def add(self, place: i64, amount: i64) -> None:
        """A place below 0 is none."""
        if place >= 0 and amount != 0:
            self.numbers[self.at + place] += float(amount)

    def by_kind(self, name: str, kinds: Kinds, most: int = 1) -> None:
        self.at += kinds.size

    def by_seat(self, name: str, most: int = 1) -> None:
        self.at += self.players

    def repeat(self, numbers: vec[float]) -> None:
        """Write a part of an earlier observation again."""
        own, at = self.numbers, self.at
        for number in numbers:
            own[at] = number
            at += 1
        self.at = at

    def add_seat(self, seat: i64, amount: i64) -> None:
        """A number that is no seat adds nothing."""
        if 0 <= seat < self.players:
            self.add(self._distance(seat), amount)

    def player(self, seat: i64) -> None:
        self.group("player", _DISTANCES[self._distance(seat)])

    def flag(self, name: str, value: bool) -> None:
        self.number(name, 1 if value else 0, 1)

    def at_place(self, name: str, place: i64, kinds: Kinds) -> None:
        """A 1 among zeros, or only zeros for a place below 0."""
        self.add(place, 1)
        self.by_kind(name, kinds)

    def one_of(self, name: str, item: str, kinds: Kinds) -> None:
        self.at_place(name, kinds.places.get(item, -1) if item else -1, kinds)

    def counts(self, name: str, items: list[str], kinds: Kinds, most: int = 1) -> None:
        """How often each kind is among the items."""
        for item in items:
            self.add(kinds.places[item], 1)
        self.by_kind(name, kinds, most)

    def seat(self, name: str, seat: i64) -> None:
        self.add_seat(seat, 1)
        self.by_seat(name)

    def _distance(self, seat: i64) -> i64:
        return seat - self.observer + (self.players if seat < self.observer else 0)


@final
class Layout(Features):
    """Notes each number's name and upper bound, in place of its value. None is below 0."""

    def __init__(self, players: int) -> None:
        super().__init__(vec[float](), 0, players)
        self.names: Final[list[str]] = []
        self.high: Final[list[float]] = []
        self._prefix = ""

    def group(self, kind: str, id: str = "") -> None:
        self._prefix = "".join([f"{part}." for part in (kind, id) if part])

    def number(self, name: str, value: i64, most: int = UNBOUNDED) -> None:
        self.names.append(self._prefix + name)
        self.high.append(inf if most == UNBOUNDED else float(most))

    def add(self, place: i64, amount: i64) -> None:
        pass

    def by_kind(self, name: str, kinds: Kinds, most: int = 1) -> None:
        for kind in kinds.names:
            self.number(f"{name}.{kind}", 0, most)

    def by_seat(self, name: str, most: int = 1) -> None:
        self.by_kind(name, Kinds(_DISTANCES[: self.players]), most)
