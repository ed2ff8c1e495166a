"""Writing a position down as numbers. The same code names each number and gives its bounds."""

from math import inf
from typing import Final, final

from librt.vecs import vec

UNBOUNDED: Final = -1
MOST_PLAYERS: Final = 6
_DISTANCES: Final = [str(distance) for distance in range(MOST_PLAYERS + 1)]


@final
class Kinds:
    """The values that a feature can take, in their order in the observation."""

    def __init__(self, names: list[str]) -> None:
        self.names: Final = names
        self.size: Final = len(names)
        self.places: Final = {name: place for place, name in enumerate(names)}


class Features:
    """Seats are told by their distance after the observer in the turn order, who is 0."""

    def __init__(self, size: int, seat: int, players: int) -> None:
        self.observer: Final = seat
        self.players: Final = players
        self.seats: Final = [(seat + distance) % players for distance in range(players)]
        self.numbers = vec[float]([0.0] * size)
        self._at = 0

    def group(self, kind: str, id: str = "") -> None:
        """Begin the features of one thing. It only names them."""

    def player(self, seat: int, kind: str = "player") -> None:
        self.group(kind, _DISTANCES[(seat - self.observer) % self.players])

    def number(self, name: str, value: int, most: int = UNBOUNDED, least: int = 0) -> None:
        self.numbers[self._at] = float(value)
        self._at += 1

    def flag(self, name: str, value: bool) -> None:
        self.number(name, 1 if value else 0, 1)

    def numbers_by_seat(self, name: str, values: list[int], most: int = UNBOUNDED) -> None:
        for distance in range(self.players):
            self.numbers[self._at + distance] = float(values[self.seats[distance]])
        self._at += self.players

    def at_place(self, name: str, place: int, kinds: Kinds) -> None:
        """A 1 among zeros, or only zeros for a place below 0."""
        if place >= 0:
            self.numbers[self._at + place] = 1.0
        self._at += kinds.size

    def one_of(self, name: str, item: str, kinds: Kinds) -> None:
        self.at_place(name, kinds.places.get(item, -1) if item else -1, kinds)

    def counts(self, name: str, items: list[str], kinds: Kinds, most: int = 1) -> None:
        """How often each kind is among the items."""
        for item in items:
            self.numbers[self._at + kinds.places[item]] += 1.0
        self._at += kinds.size

    def seat(self, name: str, seat: int) -> None:
        """Which player it is, or only zeros for a number that is no seat."""
        if 0 <= seat < self.players:
            self.numbers[self._at + (seat - self.observer) % self.players] = 1.0
        self._at += self.players

    def some_seats(self, name: str, seats: list[int]) -> None:
        for seat in seats:
            self.numbers[self._at + (seat - self.observer) % self.players] = 1.0
        self._at += self.players


@final
class Layout(Features):
    """Notes the name and the bounds of each number, in place of its value."""

    def __init__(self, players: int) -> None:
        super().__init__(0, 0, players)
        self.names: Final[list[str]] = []
        self.low: Final[list[float]] = []
        self.high: Final[list[float]] = []
        self._prefix = ""

    def group(self, kind: str, id: str = "") -> None:
        self._prefix = "".join([f"{part}." for part in (kind, id) if part])

    def number(self, name: str, value: int, most: int = UNBOUNDED, least: int = 0) -> None:
        self.names.append(self._prefix + name)
        self.low.append(float(least))
        self.high.append(inf if most == UNBOUNDED else float(most))

    def numbers_by_seat(self, name: str, values: list[int], most: int = UNBOUNDED) -> None:
        self._each(name, _DISTANCES[: self.players], most)

    def at_place(self, name: str, place: int, kinds: Kinds) -> None:
        self._each(name, kinds.names, 1)

    def counts(self, name: str, items: list[str], kinds: Kinds, most: int = 1) -> None:
        self._each(name, kinds.names, most)

    def seat(self, name: str, seat: int) -> None:
        self._each(name, _DISTANCES[: self.players], 1)

    def some_seats(self, name: str, seats: list[int]) -> None:
        self._each(name, _DISTANCES[: self.players], 1)

    def _each(self, name: str, kinds: list[str], most: int) -> None:
        for kind in kinds:
            self.number(f"{name}.{kind}", 0, most)
