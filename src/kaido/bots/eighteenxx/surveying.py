"""Choosing tiles, stations and the port, on the real map.

A map is worth to a corporation what its trains earn now, what its next trains would earn, and a
little for the stops that lie within reach. A player counts each corporation by their stake in it.
"""

from typing import Final, final

from kaido.bots.eighteenxx.earnings import earnings, lengths, network_of
from kaido.bots.eighteenxx.horizon import promise, site_of
from kaido.bots.eighteenxx.outlook import has_permanent_train, rounds_left
from kaido.bots.strategy import Budget, Plan
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx.moves import PlacePort
from kaido.games.eighteenxx.operating import building, depot, operating_round
from kaido.games.eighteenxx.powers.port import port_of
from kaido.games.eighteenxx.state import TRACK, Corporation, State
from kaido.games.eighteenxx.title import SHARES, Train
from kaido.games.eighteenxx.track import laying, stations
from kaido.games.eighteenxx.track.atlas import Lay
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.reach import reach_of

APPRAISAL_EFFORT: Final = 30  # one takes about as long as this many moves on a sketch
MOST_ROUNDS: Final = 4.0  # for which a better map is credited: later, another tile would do it
PROMISE: Final = 0.16  # revenue for each unit of `promise`
NEXT_TILE: Final = 0.6  # how much of the best gain from the tile after is counted
TREASURY: Final = 0.6  # a corporation's money, against its president's
LAST_STATION: Final = 25.0  # revenue that a station could still win elsewhere
GREAT_CITY: Final = 0.4  # revenue that a station is worth for each unit of its city's worth
SHORTLIST: Final = 14


@final
class Interest:
    """How one corporation values maps, and how much that matters to the player."""

    def __init__(self, state: State, corporation: Corporation, seat: int) -> None:
        self.index: Final = corporation.charter.index
        self.colour: Final = building.tile_colour(state)
        self.bonus: Final = building.fleet_of(state, corporation).city_bonus
        self.now: Final = lengths(list(corporation.trains))
        self.next: Final = lengths(_next_trains(state, corporation))
        left = rounds_left(state)
        self.future: Final = min(left, MOST_ROUNDS - 1) / MOST_ROUNDS
        self.far: Final = PROMISE * max(0.0, min(1.0, (left - 1) / 5))
        rivals = [held for other, held in enumerate(corporation.shares) if other != seat]
        against = (sum(rivals) / len(rivals) + max(rivals)) / 2
        self.stake: Final = (corporation.shares[seat] - 0.8 * against) / SHARES

    def value(self, layout: Layout) -> float:
        """In revenue for each of `MOST_ROUNDS` rounds."""
        network = network_of(layout, self.index, self.colour, max([2, *self.now, *self.next]))
        now = earnings(network, self.now, self.bonus)
        then = now if self.next == self.now else earnings(network, self.next, self.bonus)
        value = now / MOST_ROUNDS + self.future * (0.7 * then + 0.3 * (now if self.now else then))
        return value + self.far * promise(layout, self.index, self.colour) if self.far else value


def _next_trains(state: State, corporation: Corporation) -> list[Train]:
    """What it is likely to run in a round or two."""
    new, kinds = depot.next_train(state), state.title.trains
    owned = list(corporation.trains)
    if new is None:
        return owned
    if state.phase.index < 2:
        return [kinds[max(1, new.index)], kinds[1], kinds[0]][: 2 + (len(owned) > 2)]
    lasting = [train for train in owned if train.rusted_by is None]
    if lasting and (len(lasting) > 1 or corporation.cash < new.price):
        return owned
    return [new, *owned[-1:]]


@final
class Option:
    def __init__(self, plan: Plan, layout: Layout, hex: int) -> None:
        self.plan: Final = plan
        self.layout: Final = layout
        self.hex: Final = hex  # the one that changes, or -1
        self.own = 0.0  # what the operating corporation makes of the map


@final
class Surveyor:
    """Weighs the operating corporation's choices on the map. A value is a gain in money."""

    def __init__(self, state: State, budget: Budget) -> None:
        self.state: Final = state
        self.budget: Final = budget
        self.corporation: Final = state.operating()
        self.layout: Final = building.layout_of(state)
        self.own: Final = Interest(state, self.corporation, self.corporation.president)
        # A president always wants their own trains to run well, whoever else holds the shares.
        self.scale: Final = MOST_ROUNDS * max(0.25, self.own.stake)
        self.before: Final = self._value(self.own, self.layout)
        self._others_before: Final[dict[int, float]] = {}

    def greedy(self, first: Move | None = None) -> list[Option]:
        """Each choice by what it does for the corporation at once; `first` is weighed first."""
        options = self._tiles() if self.state.step == TRACK else self._stations()
        options.sort(key=lambda option: option.plan.moves[0] != first)
        passing = Option(Plan([PASS], 0.0), self.layout, -1)
        passing.own = self.before
        weighed = [passing]
        for option in options:
            if len(weighed) > 1 and self.budget.used() >= 1.0:
                break
            option.own = self._value(self.own, option.layout)
            option.plan.value += self.scale * (option.own - self.before)
            weighed.append(option)
        weighed.sort(key=lambda option: -option.plan.value)
        return weighed

    def careful(self, rival: Move | None) -> list[Plan]:
        """Also by what it does to the other corporations, and by what could follow it."""
        options = self.greedy(rival)
        for option in options:
            if self.budget.used() < 1.0 or option.plan.moves[0] == rival:
                option.plan.value += self._side_effects(option)
        options.sort(key=lambda option: -option.plan.value)
        if self.state.step == TRACK:
            self._look_ahead(options, rival)
        return sorted([option.plan for option in options], key=lambda plan: -plan.value)

    def _look_ahead(self, options: list[Option], rival: Move | None) -> None:
        """Add the best sequel to the leading options. The rest are given the least found."""
        order = sorted(options, key=lambda option: option.plan.moves[0] != rival)
        sequels: list[float] = []
        for option in order[:SHORTLIST]:
            sequel = self._sequel(option)
            if self.budget.used() >= 1.0:
                break
            sequels.append(sequel)
        for at, sequel in enumerate(sequels):
            order[at].plan.value += sequel - min(sequels)

    def _sequel(self, option: Option) -> float:
        layout, index, value, gain = option.layout, self.own.index, option.own, 0.0
        if operating_round.why_not_pay_for_station(self.corporation) is None:
            for place in stations.legal_stations(option.layout, index):
                placed = option.layout.with_station(index, place)
                after = self._value(self.own, placed)
                worth = self.scale * (after - option.own) + self._station_bias(placed, place)
                if worth > gain:
                    layout, value, gain = placed, after, worth
        best = value
        if self.own.future:
            money, closed = (
                building.tile_budget(self.corporation),
                building.closed_hexes(self.state),
            )
            for lay in laying.legal_lays(layout, index, self.own.colour, money, closed):
                if self.budget.used() >= 1.0:
                    break
                cost = TREASURY * layout.lays[lay.hex.index].face.cost / self.scale
                best = max(best, self._value(self.own, layout.with_tile(lay)) - cost)
        return gain + NEXT_TILE * self.scale * (best - value) * min(1.0, 2 * self.own.future)

    def _side_effects(self, option: Option) -> float:
        total = 0.0
        for other in self.state.corporations if option.hex >= 0 else []:
            index = other.charter.index
            if other is self.corporation or not other.stations:
                continue
            there = self.layout.station_in(index, option.hex) >= 0
            if there or reach_of(self.layout, index).sides(option.hex):
                interest = Interest(self.state, other, self.corporation.president)
                if index not in self._others_before:
                    self._others_before[index] = self._value(interest, self.layout)
                change = self._value(interest, option.layout) - self._others_before[index]
                total += MOST_ROUNDS * interest.stake * change
        return total

    def _tiles(self) -> list[Option]:
        survey, options = building.map_of(self.state).survey, list[Option]()
        lays = building.legal_lays(self.state, self.corporation)
        # Cities first, in case the time runs out.
        for lay in sorted(lays, key=lambda lay: -lay.face.cities):
            plan = Plan([survey.tile_move(lay)], self._tile_bias(lay))
            options.append(Option(plan, self.layout.with_tile(lay), lay.hex.index))
        return options

    def _tile_bias(self, lay: Lay) -> float:
        """Its cost. Of tiles that gain nothing, only one that enlarges a city is laid."""
        cost = building.tile_cost(self.state, self.corporation, lay)
        return (0.5 if lay.face.cities else -0.5) - self._dearness(cost)

    def _stations(self) -> list[Option]:
        survey, options = building.map_of(self.state).survey, list[Option]()
        for place in stations.legal_stations(self.layout, self.own.index):
            move = survey.station_move(self.layout.place_name(place))
            plan = Plan([move], self._station_bias(self.layout, place))
            options.append(
                Option(plan, self.layout.with_station(self.own.index, place), place // 6)
            )
        return options

    def _station_bias(self, layout: Layout, place: int) -> float:
        """A great city is worth holding before it fills up; a poor one wastes the station."""
        costs = self.corporation.station_costs
        city = GREAT_CITY * site_of(layout.atlas, layout.lays[place // 6]).worth
        waiting = (city - LAST_STATION / len(costs)) * self.own.far / PROMISE
        return self.scale * waiting - self._dearness(costs[0])

    def _dearness(self, cost: int) -> float:
        """What spending this from the treasury costs the president."""
        corporation, train = self.corporation, depot.cheapest_train(self.state)
        if train is None or cost == 0:
            return 0.0
        if not corporation.trains and corporation.cash - cost < train.price:
            return float(cost)
        if corporation.cash - cost < train.price <= corporation.cash:
            return TREASURY * cost if rounds_left(self.state) else 0.0
        return cost * (0.02 if has_permanent_train(corporation) else TREASURY / 2)

    def _value(self, interest: Interest, layout: Layout) -> float:
        self.budget.spend(APPRAISAL_EFFORT)
        return interest.value(layout)


def port_move(state: State) -> PlacePort | None:
    """Put the marker on the richest port that the corporation reaches, once it reaches one."""
    corporation, layout = state.operating(), building.layout_of(state)
    private = port_of(corporation.privates)
    if private is None or state.port is not None:
        return None
    reach, chosen, best = reach_of(layout, corporation.charter.index), "", 0
    for port in private.hexes:
        hex = layout.atlas.hex_by_id[port]
        worth = site_of(layout.atlas, layout.lays[hex.index]).worth
        if reach.sides(hex.index) and worth > best:
            chosen, best = port, worth
    return PlacePort(chosen) if chosen else None
