"""A sketch of the map, on which the rest of a game is played in under a millisecond.

No tile is laid on it. A run earns a blend of what those trains would earn on the real map today and
what they usually earn in that phase, and the blend shifts with each turn that the corporation has.
"""

from typing import Final, final

from kaido.bots.eighteenxx.earnings import LONGEST_ALONE, earnings, lengths, network_of
from kaido.bots.eighteenxx.weights import GROWTH, Growth, Style
from kaido.games.eighteenxx.operating.building import map_of, tile_colour
from kaido.games.eighteenxx.powers.passive import city_bonus
from kaido.games.eighteenxx.powers.port import port_bonus
from kaido.games.eighteenxx.state import Corporation, Map, State
from kaido.games.eighteenxx.title import Cell, Charter, Train
from kaido.games.eighteenxx.track.layout import NOWHERE, Layout
from kaido.games.eighteenxx.track.network import Network
from kaido.games.eighteenxx.track.routes import has_route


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


def usual_run(growth: Growth, charter: int, colour: int, trains: list[Train]) -> float:
    total, kept = 0.0, 1.0
    for train in trains:
        total += kept * growth.trains[colour][train.index]
        kept *= growth.crowding[colour]
    return total * growth.homes[colour][charter]


def blend_row(colours_to_come: int, has_operated: bool) -> int:
    """Today's run says little of a corporation that has laid no track yet."""
    return 2 * colours_to_come + (1 if has_operated else 0)


def with_home(layout: Layout, charter: int) -> Layout:
    return layout if layout.reserved[charter] == NOWHERE else layout.with_home(charter)


@final
class Takings:
    def __init__(self, today: float, usual: list[float]) -> None:
        self.today: Final = today
        self.usual: Final = usual  # by colour


@final
class Forecast:
    """What all sketches of one position share. Each run is searched when first asked for."""

    def __init__(self, state: State, growth: Growth = GROWTH) -> None:
        self.growth: Final = growth
        self.kinds: Final = state.title.trains
        self.layout: Final = map_of(state).layout
        self.colours: Final = map_of(state).survey.colours
        self.colour: Final = tile_colour(state)
        charters = range(len(state.title.charters))
        self.routed: Final = [has_route(self.layout, charter) for charter in charters]
        self.operated: Final = [bool(places) for places in self.layout.stations]
        self._networks: Final[dict[int, Network]] = {}
        self._takings: Final[dict[int, Takings]] = {}

    def takings(self, charter: int, roster: int) -> Takings:
        key = roster * 16 + charter
        takings = self._takings.get(key)
        if takings is None:
            trains = trains_in(roster, self.kinds)
            colours = range(len(self.growth.trains))
            takings = self._takings[key] = Takings(
                float(earnings(self._network(charter), lengths(trains))),
                [usual_run(self.growth, charter, colour, trains) for colour in colours],
            )
        return takings

    def _network(self, charter: int) -> Network:
        if charter not in self._networks:
            layout = with_home(self.layout, charter)
            self._networks[charter] = network_of(layout, charter, self.colour, LONGEST_ALONE)
        return self._networks[charter]


@final
class Prospect:
    """A corporation as the sketch has it, with what a stock round last thought of it."""

    def __init__(self, turns: int, luck: float) -> None:
        self.turns = turns  # since the real position
        self.luck = luck  # how its track turns out
        self.judged_in = -1  # the stock round and the cell for which the rest holds
        self.judged_at: Cell | None = None
        self.dividends = 0.0  # of a share, in the next set
        self.rise = 0.0
        self.assets = 0.0  # its treasury for each share, while that can still buy anything
        self.permanent = 0.0  # 1 with a train that will outlast the others
        self.shortfall = 0.0

    def gain(self, style: Style) -> float:
        """What holding one share through the next set is worth."""
        return (
            self.dividends
            + style.growth * self.rise
            + style.treasury * self.assets
            + style.permanence * self.permanent
            - style.fear * self.shortfall / 10
        )


@final
class Sketch(Map):
    def __init__(self, forecast: Forecast, prospects: list[Prospect]) -> None:
        self.forecast: Final = forecast
        self.prospects: Final = prospects  # by charter

    def copy(self) -> "Sketch":
        return Sketch(self.forecast, [Prospect(p.turns, p.luck) for p in self.prospects])

    def remove(self, charter: Charter) -> None:
        pass

    def place_home(self, corporation: Corporation) -> None:
        pass

    def place_port(self, hex: str) -> None:
        pass

    def hex_name(self, hex: str) -> str:
        return hex

    def can_lay_tile(self, state: State, corporation: Corporation) -> bool:
        return True

    def has_city_for_station(self, corporation: Corporation) -> bool:
        return False

    def has_route(self, corporation: Corporation) -> bool:
        charter = corporation.charter.index
        return self.prospects[charter].turns > 0 or self.forecast.routed[charter]

    def run(self, state: State, charter: int, roster: int, ahead: int) -> float:
        """What these trains earn, `ahead` of the corporation's turns from now."""
        if not roster:
            return 0.0
        forecast, prospect = self.forecast, self.prospects[charter]
        takings, colour = forecast.takings(charter, roster), forecast.colours[state.phase.index]
        row = blend_row(colour - forecast.colour, forecast.operated[charter])
        today, usual = forecast.growth.today[row], forecast.growth.usual[row]
        turns = min(prospect.turns + ahead, len(today) - 1)
        return today[turns] * takings.today + usual[turns] * takings.usual[colour] * prospect.luck


def sketched(state: State, growth: Growth = GROWTH) -> State:
    """A copy of a real position, on a sketch of its map."""
    prospects = [Prospect(0, 1.0) for _ in state.title.charters]
    return state.copy_onto(Sketch(Forecast(state, growth), prospects))


def sketch_of(state: State) -> Sketch:
    sketch = state.map
    assert isinstance(sketch, Sketch)
    return sketch


def revenue(state: State, corporation: Corporation, roster: int, ahead: int) -> float:
    """On a sketch, what the corporation would earn with these trains and its privates."""
    earned = sketch_of(state).run(state, corporation.charter.index, roster, ahead)
    if earned > 0.0:
        for private in corporation.privates:
            cities = 2 if state.phase.index < 3 else 3
            earned += port_bonus((private,)) + city_bonus((private,)) * cities
    return earned
