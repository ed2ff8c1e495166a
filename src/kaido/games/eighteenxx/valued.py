"""A run with what it earns, as programs are given it."""

from typing import Final, final

from kaido.core.moves import Move
from kaido.games.eighteenxx.moves import RunRoutes


@final
class ValuedRoute:
    """One train's route. `str()` gives `2:I9-J10`."""

    def __init__(self, train: str, hexes: list[str], stops: list[str], revenue: int) -> None:
        self.train: Final = train
        self.hexes: Final = hexes  # every hex on its way; in brackets if it goes around the stop
        self.stops: Final = stops  # the hexes at which it stops
        self.revenue: Final = revenue  # bonuses included

    def __str__(self) -> str:
        return f"{self.train}:{'-'.join(self.hexes)}"

    def __repr__(self) -> str:
        return f"<Route {self} for {self.revenue}>"

    def __reduce__(self) -> tuple[object, ...]:
        return ValuedRoute, (self.train, self.hexes, self.stops, self.revenue)


@final
class ValuedRun(Move):
    """It can be played as it is, or as its `str()`."""

    def __init__(self, routes: list[ValuedRoute]) -> None:
        self.routes: Final = routes
        self.revenue: Final[int] = sum([route.revenue for route in routes])

    def __str__(self) -> str:
        return str(plain_run(self))

    def __reduce__(self) -> tuple[object, ...]:
        return ValuedRun, (self.routes,)


def plain_run(run: ValuedRun) -> RunRoutes:
    return RunRoutes([(route.train, route.hexes.copy()) for route in run.routes])
