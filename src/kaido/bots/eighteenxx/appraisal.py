"""What a real map is worth to a corporation, as a sum of revenue.

It counts the next run, the runs of the trains that it is likely to own soon, the run of a long
train once the cities have grown, and a little for the stops that lie within a few tiles.
"""

from typing import Final, final

from kaido.bots.eighteenxx.earnings import earnings, network_of, stops_of
from kaido.bots.eighteenxx.estimates import clip, has_lasting_train
from kaido.bots.eighteenxx.holdings import stake
from kaido.bots.eighteenxx.reachable import promise, site_of
from kaido.games.eighteenxx.operating import building, depot
from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.title import Train
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.network import Network

# The rounds for which each run is credited. A map stays better for longer, but a later tile could
# make the same gain.
SOON: Final = 2.4
LATE: Final = 1.1
PROMISE: Final = 0.6  # revenue for each unit of `promise`


@final
class Interest:
    """How one corporation values maps, and how much that matters to a player."""

    def __init__(self, state: State, corporation: Corporation, seat: int, left: float) -> None:
        self.index: Final = corporation.charter.index
        self.colour: Final = building.tile_colour(state)
        self.fleet: Final = building.fleet_of(state, corporation)
        self.now: Final = list(corporation.trains[::-1])
        self.next: Final = _next_trains(state, corporation)
        runs_again = corporation.charter in state.queue[state.place :]
        soon = min(left, SOON)
        self.now_weight: Final = (1.0 if runs_again else 0.0) + (0.3 * soon if self.now else 0.0)
        self.next_weight: Final = (0.7 if self.now else 1.0) * soon
        self.late_weight: Final = LATE * clip((left - 2) / 3, 0.0, 1.0)
        self.far: Final = clip((left - 1) / 5, 0.0, 1.0)
        self.long: Final = (
            self.next[:1] if has_lasting_train(corporation) else [state.title.trains[-2]]
        )
        fleets = [self.now, self.next, self.long if self.late_weight else []]
        self.most: Final = max([2, *[stops_of(fleet[0], fleet) for fleet in fleets if fleet]])
        self.stake: Final = stake(state, corporation, seat)

    def value(self, layout: Layout) -> float:
        network, bonus = (
            network_of(layout, self.index, self.colour, self.most),
            self.fleet.city_bonus,
        )
        now = earnings(network, self.now, bonus)
        value = self.now_weight * now
        if self.next_weight:
            then = now if self.next == self.now else earnings(network, self.next, bonus)
            value += self.next_weight * then
        if self.late_weight:
            _grow_cities(layout, network)
            value += self.late_weight * earnings(network, self.long, bonus)
        if self.far:
            value += PROMISE * self.far * promise(layout, self.index, self.colour)
        return value


def _grow_cities(layout: Layout, network: Network) -> None:
    """Give each stop the value that it will have in brown."""
    for stop, place in enumerate(network.places):
        value = site_of(layout.atlas, layout.lays[place // 6]).value
        network.values[stop] = max(int(network.values[stop]), value)


def _next_trains(state: State, corporation: Corporation) -> list[Train]:
    """What it is likely to run in a round or two, the longest first."""
    new, kinds = depot.next_train(state), state.title.trains
    owned = list(corporation.trains[::-1])
    if new is None:
        return owned
    if state.phase.index < 2:
        return [kinds[max(1, new.index)], kinds[0], kinds[0]][: 2 + (len(owned) > 1)]
    lasting = [train for train in owned if train.rusted_by is None]
    if lasting and (len(lasting) > 1 or corporation.cash < new.price):
        return owned
    return [new, *owned[:1]] if corporation.cash >= new.price else [new]
