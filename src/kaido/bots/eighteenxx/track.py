"""Choosing tiles, stations and the powers that act on the map, on the real map.

A player counts what a map is worth to each corporation (`appraisal`) by their stake in it.
"""

from typing import Final, final

from kaido.bots.eighteenxx.appraisal import Interest
from kaido.bots.eighteenxx.estimates import clip, has_lasting_train
from kaido.bots.eighteenxx.reachable import TOWN, site_of
from kaido.bots.strategy import Budget
from kaido.core.moves import PASS, Move, Pass
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.moves import LayWith, PlacePort, PlaceStation
from kaido.games.eighteenxx.operating import building, depot, operating_round
from kaido.games.eighteenxx.powers.port import port_of
from kaido.games.eighteenxx.state import STATION, TRACK, State
from kaido.games.eighteenxx.track import laying, stations
from kaido.games.eighteenxx.track.atlas import Lay
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.reach import reach_of

APPRAISAL_EFFORT: Final = 150  # one takes about as long as scoring this many actions
NEXT_TILE: Final = 0.6  # how much of the gain from each later tile is counted
TREASURY: Final = 0.6  # a corporation's money, against its president's
LAST_STATION: Final = 110.0  # revenue that a corporation's last station could still win elsewhere
GREAT_CITY: Final = 1.4  # revenue that a station is worth for each unit of its city's late value
SHORTLIST: Final = 10
DEEPEST: Final = 4  # tiles, after the one that is chosen


@final
class Option:
    """A move on the map, with any that must follow it. `gain` is in the player's money."""

    def __init__(self, moves: list[Move], layout: Layout, gain: float) -> None:
        self.moves: Final = moves
        self.layout: Final = layout
        self.gain = gain
        self.own = 0.0  # what the operating corporation makes of the map
        self.sequel = layout  # the map after the best tiles to follow, and its value
        self.sequel_value = 0.0
        self.keeps_tile = False  # whether the turn's tile can still be laid after it


@final
class Planner:
    """Weighs the choices on the map in the operating corporation's turn."""

    def __init__(self, state: State, left: float, budget: Budget) -> None:
        self.state: Final = state
        self.left: Final = left  # operating rounds
        self.budget: Final = budget
        self.seat: Final = rounds.to_move(state)
        self.corporation: Final = state.operating()
        self.layout: Final = building.layout_of(state)
        self.own: Final = Interest(state, self.corporation, self.seat, left)
        # A president always wants their own trains to run well, whoever else holds the shares.
        presides = self.corporation.president == self.seat
        self.scale: Final = max(0.2, self.own.stake) if presides else self.own.stake
        self.before: Final = self._value(self.own, self.layout)
        self._others: Final[dict[int, tuple[Interest, float]]] = {}

    def greedy(self, wanted: list[Move]) -> list[Option]:
        """Each choice by what it does for the corporation at once. Those `wanted` come first."""
        options = self._options()
        options.sort(key=lambda option: option.moves[0] not in wanted)
        weighed: list[Option] = []
        for option in options:
            if len(weighed) > len(wanted) + 1 and self._is_late():
                break
            same = option.layout is self.layout
            option.own = option.sequel_value = (
                self.before if same else self._value(self.own, option.layout)
            )
            option.gain += self.scale * (option.own - self.before)
            weighed.append(option)
        self._add_turns_tile(weighed)
        return sorted(weighed, key=_by_gain)

    def careful(self, wanted: list[Move]) -> list[Option]:
        """Also by what it does to the other corporations, and by the tiles that could follow it."""
        options = self.greedy(wanted)
        for option in options:
            if self.budget.used() < 1.0 or option.moves[0] in wanted:
                option.gain += self._side_effects(option)
        options.sort(key=_by_gain)
        if self.state.step == TRACK:
            self._look_ahead(options, wanted)
        return sorted(options, key=_by_gain)

    def _is_late(self) -> bool:
        """Only a clock cuts the first pass short: half of the tiles would be no choice at all."""
        return self.budget.seconds is not None and self.budget.used() >= 1.0

    def _options(self) -> list[Option]:
        state, options = self.state, list[Option]()
        if state.step == TRACK:
            options += self._tiles()
        elif state.step == STATION:
            options += self._stations()
        for move in RailEngine(state).legal_moves():
            if isinstance(move, Pass):
                options.insert(0, Option([PASS], self.layout, 0.0))
            elif isinstance(move, LayWith) or (isinstance(move, PlaceStation) and state.pending):
                options += self._through_engine(state, [], move)
        return options

    def _tiles(self) -> list[Option]:
        survey, options = building.map_of(self.state).survey, list[Option]()
        # Cities first, in case the time runs out.
        for lay in sorted(building.legal_lays(self.state, self.corporation), key=_by_cities):
            cost = building.tile_cost(self.state, self.corporation, lay)
            # Of tiles that gain nothing, only one that enlarges a city is laid.
            bias = (0.5 if lay.face.cities and self.left else -0.5) - self._dearness(cost)
            options.append(Option([survey.tile_move(lay)], self.layout.with_tile(lay), bias))
        return options

    def _stations(self) -> list[Option]:
        survey, options = building.map_of(self.state).survey, list[Option]()
        for place in stations.legal_stations(self.layout, self.own.index):
            move, placed = (
                survey.station_move(self.layout.place_name(place)),
                self.layout.with_station(self.own.index, place),
            )
            bias = self._station_bias(self.layout, place, self.corporation.station_costs[0])
            options.append(Option([move], placed, bias + self._insurance(place)))
        return options

    def _through_engine(self, state: State, before: list[Move], move: Move) -> list[Option]:
        """A power's move or a home station, with each way to finish what it begins."""
        engine = RailEngine(state.copy())
        engine.play(move)
        after, moves = engine.state, [*before, move]
        if after.pending and after.turns == state.turns and rounds.to_move(after) == self.seat:
            sequels = [
                m for m in engine.legal_moves() if isinstance(m, (LayWith, PlaceStation, Pass))
            ]
            return [each for m in sequels for each in self._through_engine(after, moves, m)]
        layout, bias = building.layout_of(after), 0.0
        if after.turns == state.turns:
            bias -= self._dearness(max(0, self.corporation.cash - after.operating().cash))
        if isinstance(move, PlaceStation) and len(layout.stations[self.own.index]) > 1:
            bias += self._station_bias(layout, layout.stations[self.own.index][-1], 0)
        keeps_tile = after.turns == state.turns and after.step == TRACK and not after.tile_is_laid
        option = Option(moves, layout, bias - 0.4)
        option.keeps_tile = keeps_tile
        return [option]

    def _add_turns_tile(self, options: list[Option]) -> None:
        """A power that leaves the turn's tile to be laid gains that tile's worth as well."""
        best = max([0.0, *[option.gain for option in options if not option.keeps_tile]])
        for option in options:
            option.gain += best if option.keeps_tile else 0.0

    def _look_ahead(self, options: list[Option], wanted: list[Move]) -> None:
        """Follow the leading options tile by tile, fewer of them at each step.

        Each gains by how far its sequel beats the least of those that were followed as far.
        """
        order = sorted(options, key=lambda option: option.moves[0] not in wanted)
        alive, weight = order[: SHORTLIST + len(wanted)], 1.0
        for depth in range(min(DEEPEST, int(self.left + 0.5)) + 1):
            gains: list[float] = []
            for option in alive:
                gain = self._best_tile(option) if depth else self._best_station(option)
                if self.budget.used() >= 1.0:
                    break
                gains.append(gain)
            if len(gains) < min(len(alive), 3):
                return
            least = min(gains)
            for at, gain in enumerate(gains):
                alive[at].gain += weight * (gain - least)
            alive, weight = sorted(alive[: len(gains)], key=_by_gain), weight * NEXT_TILE
            kept = len(alive) if depth == 0 else max(3, 2 * len(alive) // 3)
            alive = alive[:kept] + [option for option in alive[kept:] if option.moves[0] in wanted]

    def _best_station(self, option: Option) -> float:
        best, index = 0.0, self.own.index
        if operating_round.why_not_pay_for_station(self.corporation) is None:
            for place in stations.legal_stations(option.layout, index):
                placed = option.layout.with_station(index, place)
                value = self._value(self.own, placed)
                gain = self.scale * (value - option.own)
                gain += self._station_bias(option.layout, place, self.corporation.station_costs[0])
                if gain > best:
                    best, option.sequel, option.sequel_value = gain, placed, value
        return best

    def _best_tile(self, option: Option) -> float:
        layout, before, best = option.sequel, option.sequel_value, 0.0
        money, closed = building.tile_budget(self.corporation), building.closed_hexes(self.state)
        for lay in laying.legal_lays(layout, self.own.index, self.own.colour, money, closed):
            if self.budget.used() >= 1.0:
                break
            laid = layout.with_tile(lay)
            value = self._value(self.own, laid)
            gain = self.scale * (value - before) - self._dearness(
                money.cost(layout.lays[lay.hex.index].face)
            )
            if gain > best:
                best, option.sequel, option.sequel_value = gain, laid, value
        return best

    def _side_effects(self, option: Option) -> float:
        """What the player gains or loses through the other corporations that can get there."""
        old, new, total = self.layout, option.layout, 0.0
        hexes = [
            hex
            for hex in range(len(old.lays))
            if old.lays[hex] is not new.lays[hex] or old.holders[hex] is not new.holders[hex]
        ]
        for other in self.state.corporations:
            index = other.charter.index
            if other is self.corporation or not other.stations:
                continue
            reach = reach_of(old, index)
            if any(reach.sides(hex) or new.station_in(index, hex) >= 0 for hex in hexes):
                if index not in self._others:
                    interest = Interest(self.state, other, self.seat, self.left)
                    self._others[index] = interest, self._value(interest, old)
                interest, before = self._others[index]
                total += interest.stake * (self._value(interest, new) - before)
        return total

    def _station_bias(self, layout: Layout, place: int, cost: int) -> float:
        """A great city is worth holding before it fills up; a poor one wastes the station."""
        city = GREAT_CITY * (site_of(layout.atlas, layout.lays[place // 6]).value - TOWN)
        waiting = LAST_STATION / max(1, len(self.corporation.station_costs))
        return self.scale * (city - waiting) * self.own.far - self._dearness(cost) - 0.5

    def _insurance(self, place: int) -> float:
        """What the corporation would lose if others filled the city, by how likely that is."""
        layout, slots, rivals = self.layout, self.layout.empty_slots(place), 0
        filled = layout
        for other in self.state.corporations:
            able = other is not self.corporation and other.stations and other.station_costs
            if able and stations.why_not_station(layout, other.charter.index, place) is None:
                rivals += 1
        for index in range(len(layout.stations)):
            if filled.empty_slots(place) and index != self.own.index:
                filled = filled.with_station(index, place)
        risk = clip((rivals + 0.2 * len(self.state.unstarted) + 0.3) / slots / 2.5, 0.0, 0.8)
        lasting = clip(self.left / 4, 0.0, 1.5)
        return self.scale * risk * lasting * (self.before - self._value(self.own, filled))

    def _dearness(self, cost: int) -> float:
        """What spending this from the treasury costs the president."""
        corporation, train = self.corporation, depot.cheapest_train(self.state)
        if train is None or cost == 0:
            return 0.0
        if not corporation.trains and corporation.cash - cost < train.price:
            return float(cost)
        if not self.left:
            return 0.0
        if corporation.cash - cost < train.price <= corporation.cash:
            return TREASURY * cost
        return cost * (0.05 if has_lasting_train(corporation) else TREASURY / 2)

    def _value(self, interest: Interest, layout: Layout) -> float:
        self.budget.spend(APPRAISAL_EFFORT)
        return interest.value(layout)


def _by_gain(option: Option) -> float:
    return -option.gain


def _by_cities(lay: Lay) -> int:
    return -lay.face.cities


def port_move(state: State) -> PlacePort | None:
    """Put the marker on the richest port that the corporation reaches, once it reaches one."""
    corporation, layout = state.operating(), building.layout_of(state)
    port = port_of(corporation.privates)
    if port is None or state.port is not None:
        return None
    reach, best = reach_of(layout, corporation.charter.index), TOWN
    chosen: PlacePort | None = None
    for move in port.moves:
        hex = layout.atlas.hex_by_id[move.hex]
        value = site_of(layout.atlas, layout.lays[hex.index]).value
        if reach.sides(hex.index) and value > best:
            chosen, best = move, value
    return chosen
