"""What a corporation's trains will earn some rounds from now, with no tile laid.

The forecast is what such trains usually earn at that stage of the game, plus a fading share of the
amount by which they beat their usual run on the real map today. The trainer fits the tables.
"""

from typing import Any, Final, final

from kaido.bots.eighteenxx.earnings import LONGEST_ALONE, earnings, network_of, with_home
from kaido.games.eighteenxx.state import Corporation
from kaido.games.eighteenxx.title import Train
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.network import Network
from kaido.games.eighteenxx.track.routes import has_route

TILES_A_STAGE: Final = 4  # tiles of the phase's colour, for each column of `Growth.ripeness`
STAGES: Final = 6
AGES: Final = 6
TURNS: Final = 10


def one(train: Train) -> int:
    """A *roster* is a set of trains as one number, so that adding a train is a sum."""
    return 1 << 3 * train.index


def roster_of(corporation: Corporation) -> int:
    roster = 0
    for train in corporation.trains:
        roster += one(train)
    return roster


def trains_in(roster: int, kinds: tuple[Train, ...]) -> list[Train]:
    """The longest first."""
    return [train for train in kinds[::-1] for _ in range(roster >> 3 * train.index & 7)]


def stage_of(tiles: float) -> int:
    return min(int(tiles) // TILES_A_STAGE, STAGES - 1)


@final
class Growth:
    """How revenue grows in one title. The first index of each table is a tile colour."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data: Final = data
        self.trains: Final[list[list[float]]] = data["trains"]  # by kind: its usual run
        self.crowding: Final[list[float]] = data["crowding"]  # what each further train keeps
        # Factors on the usual run: by corporation, by stage, and by a new corporation's turns.
        self.homes: Final[list[list[float]]] = data["homes"]
        self.ripeness: Final[list[list[float]]] = data["ripeness"]
        self.youth: Final[list[list[float]]] = data["youth"]
        # By today's colour, or 0 for a corporation that has not operated, and by turns from now:
        # how much of today's excess is left.
        self.fading: Final[list[list[float]]] = data["fading"]
        # In a corporation's turn: tiles of the phase's colour that are laid, and their cost.
        self.tiles: Final[list[float]] = data["tiles"]
        self.terrain: Final[list[float]] = data["terrain"]

    def __reduce__(self) -> tuple[object, ...]:
        return Growth, (self.data,)

    def usual(self, charter: int, colour: int, trains: list[Train]) -> float:
        total, kept = 0.0, 1.0
        for train in trains:
            total += kept * self.trains[colour][train.index]
            kept *= self.crowding[colour]
        return total * self.homes[colour][charter]


@final
class Runs:
    """One roster's runs for one corporation."""

    def __init__(self, today: float, excess: float, usual: list[float]) -> None:
        self.today: Final = today
        self.excess: Final = excess  # over what would be usual today
        self.usual: Final = usual  # by colour


@final
class Forecast:
    """What all the models of one real map share. Each run is searched when first asked for."""

    def __init__(
        self, growth: Growth, kinds: tuple[Train, ...], layout: Layout, colour: int
    ) -> None:
        self.growth: Final = growth
        self.kinds: Final = kinds
        self.layout: Final = layout
        self.colour: Final = colour
        self.tiles: Final = len([lay for lay in layout.laid() if lay.face.colour == colour])
        self.routed: Final = [has_route(layout, each) for each in range(len(layout.stations))]
        self.operated: Final = [bool(places) for places in layout.stations]
        self._networks: Final[dict[int, Network]] = {}
        self._runs: Final[list[dict[int, Runs]]] = [{} for _ in layout.stations]

    def runs(self, charter: int, roster: int) -> Runs:
        runs = self._runs[charter].get(roster)
        if runs is None:
            growth, trains = self.growth, trains_in(roster, self.kinds)
            usual = [growth.usual(charter, each, trains) for each in range(len(growth.trains))]
            now = usual[self.colour] * growth.ripeness[self.colour][stage_of(self.tiles)]
            if not self.operated[charter]:
                now *= growth.youth[self.colour][0]
            today = float(earnings(self._network(charter), trains))
            runs = self._runs[charter][roster] = Runs(today, today - now, usual)
        return runs

    def _network(self, charter: int) -> Network:
        if charter not in self._networks:
            layout = with_home(self.layout, charter)
            self._networks[charter] = network_of(layout, charter, self.colour, LONGEST_ALONE)
        return self._networks[charter]
