"""An approximate model of the map, on which the engine's own rules play a game in a millisecond.

No tile is laid on it, and a run earns what `forecast` says.
"""

from functools import lru_cache
from typing import Final, final

from kaido.bots.eighteenxx.forecast import AGES, TURNS, Forecast, Growth, stage_of
from kaido.core.chance import Dice
from kaido.games.eighteenxx.operating import operating_round
from kaido.games.eighteenxx.operating.building import map_of, tile_colour
from kaido.games.eighteenxx.powers.passive import CityBonus
from kaido.games.eighteenxx.powers.port import Port
from kaido.games.eighteenxx.state import Corporation, Map, State
from kaido.games.eighteenxx.title import Cell, Charter, Private, Train
from kaido.games.eighteenxx.track.layout import Layout

LUCK: Final = 0.25  # how much better or worse than usual a corporation's track may turn out


@final
class Prospect:
    """A corporation as the model has it, with what `estimates.prospect` last made of it."""

    def __init__(self, turns: int, luck: float) -> None:
        self.turns = turns  # since the real position
        self.luck = luck
        self.judged_in = -1  # the stock round and the cell for which the rest holds
        self.judged_at: Cell | None = None
        self.run = 0.0  # for each share, with its trains or else with the one on sale
        self.dividends = 0.0  # of a share, in the next set
        self.rise = 0.0  # of its price, in the next set
        self.lasting = 0.0  # for each share, the run of those trains that will not rust
        self.fragile = 0.0  # for each share, the part of the run that is about to rust
        self.funds = 0.0  # its treasury, or what floating will give it
        self.rust = 0.0  # from 0 to 1: how soon it will have no train
        self.lack = 0.0  # what its treasury would then lack for another
        self.gain = 0.0  # by rule of thumb, of holding a share through the next set


@final
class Timetable:
    """When the game ends and when trains rust, as `estimates.timetable` last worked it out."""

    def __init__(self, kinds: int) -> None:
        self.key = -1
        self.left = 0.0  # operating rounds, after the one being played
        self.more_sets = 0.0  # 0 if this set, or the next in a stock round, is the last; up to 1
        self.lives: Final = [0.0] * kinds  # by kind of train: the runs that it has left
        self.threats: Final = [0.0] * kinds  # from 0 to 1: how soon it rusts


@final
class ModelMap(Map):
    def __init__(self, forecast: Forecast, colours: list[int], prospects: list[Prospect]) -> None:
        self.forecast: Final = forecast
        self.colours: Final = colours  # by phase
        self.prospects: Final = prospects  # by charter
        self.timetable: Final = Timetable(len(forecast.kinds))
        self.colour = forecast.colour  # of the phase in which the last tile was laid
        self.tiles = float(forecast.tiles)  # of that colour
        self.rounds = 0  # operating rounds begun since the real position
        self.stirred = -1  # as bits, the seats that have seen news since they last passed

    def copy(self) -> "ModelMap":
        prospects = [Prospect(each.turns, each.luck) for each in self.prospects]
        twin = ModelMap(self.forecast, self.colours, prospects)
        twin.colour, twin.tiles, twin.rounds = self.colour, self.tiles, self.rounds
        return twin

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

    def shuffle(self, dice: Dice) -> None:
        """Draw how well each corporation's track turns out."""
        for prospect in self.prospects:
            prospect.luck = LUCK * (dice.below(201) / 100 - 1.0)

    def run(self, state: State, charter: int, roster: int, ahead: int) -> float:
        """What these trains earn, `ahead` of the corporation's turns from now."""
        if not roster:
            return 0.0
        forecast, prospect = self.forecast, self.prospects[charter]
        growth, runs = forecast.growth, forecast.runs(charter, roster)
        colour, age = self.colours[state.phase.index], prospect.turns + ahead
        if not age and not self.rounds and colour == forecast.colour:
            return runs.today
        tiles = self.tiles if colour == self.colour else 0.0
        tiles += ahead * len(state.corporations) * growth.tiles[colour] * 0.7
        usual = runs.usual[colour] * growth.ripeness[colour][stage_of(tiles)]
        operated = forecast.operated[charter]
        if not operated:
            usual *= growth.youth[colour][min(age, AGES - 1)]
        turns = min(max(age, self.rounds + ahead), TURNS - 1)
        usual *= 1.0 + prospect.luck * min(turns, 5) / 5
        return max(
            0.0, usual + growth.fading[forecast.colour if operated else 0][turns] * runs.excess
        )

    def build(self, state: State, corporation: Corporation) -> None:
        """Count a turn's tile, and pay for terrain as corporations usually do."""
        growth, colour = self.forecast.growth, self.colours[state.phase.index]
        prospect = self.prospects[corporation.charter.index]
        prospect.turns += 1
        if not state.place:
            self.rounds += 1
        self.tiles = growth.tiles[colour] + (self.tiles if colour == self.colour else 0.0)
        self.colour = colour
        if corporation.trains or corporation.cash > 700:
            state.bank_takes(corporation, min(corporation.cash, int(growth.terrain[colour])))

    def places_station(self, state: State, corporation: Corporation) -> bool:
        """Whether a corporation usually would by now."""
        turns = self.prospects[corporation.charter.index].turns
        due = corporation.stations <= min(state.phase.index, 2) and turns % 2 == 1
        safe = bool(corporation.trains) or corporation.cash > 700
        return due and safe and operating_round.why_not_pay_for_station(corporation) is None


@lru_cache(maxsize=2)
def _forecast(growth: Growth, kinds: tuple[Train, ...], layout: Layout, colour: int) -> Forecast:
    """Kept, since all the decisions of a stock round share one map."""
    return Forecast(growth, kinds, layout, colour)


def modelled(state: State, growth: Growth) -> State:
    """A copy of a real position, on the model of its map."""
    real = map_of(state)
    forecast = _forecast(growth, state.title.trains, real.layout, tile_colour(state))
    prospects = [Prospect(0, 0.0) for _ in state.title.charters]
    return state.copy_onto(ModelMap(forecast, real.survey.colours, prospects))


def model_of(state: State) -> ModelMap:
    model = state.map
    assert isinstance(model, ModelMap)
    return model


def revenue(state: State, corporation: Corporation, roster: int, ahead: int) -> float:
    """On the model, what the corporation would earn with these trains and its privates."""
    earned = model_of(state).run(state, corporation.charter.index, roster, ahead)
    if earned > 0.0:
        for private in corporation.privates:
            earned += bonus(state, private)
    return earned


def bonus(state: State, private: Private) -> int:
    """About what the private adds to each run of a corporation that owns it."""
    power = private.power
    if isinstance(power, CityBonus):
        return power.bonus * min(state.phase.index + 2, 5)
    return power.bonus if isinstance(power, Port) else 0
