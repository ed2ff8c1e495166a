"""Writing a view down as numbers."""

from collections import Counter
from collections.abc import Iterable


class Features:
    def __init__(self, seat: int, players: int) -> None:
        self.seats = [(seat + step) % players for step in range(players)]  # the observer first
        self.numbers: list[float] = []
        self.one_of(seat, range(players))

    def add(self, *numbers: float | None) -> None:
        self.numbers += [float(number or 0) for number in numbers]

    def counts(self, items: Iterable[object], kinds: Iterable[object]) -> None:
        """How often each kind is among the items."""
        counted = Counter(items)
        self.numbers += [counted[kind] for kind in kinds]

    def one_of(self, item: object, kinds: Iterable[object]) -> None:
        self.counts([item], kinds)

    def seat(self, seat: object) -> None:
        self.one_of(seat, self.seats)
