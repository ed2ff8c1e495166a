"""The best run where there are too many routes to list: A* through the trains' diagrams together.

A state is a node of each train's diagram, all at one level. The trains go across the map side by
side, so a link is given to at most one of them, and only if no other is in its way. The estimate
is what each could still earn alone.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kaido.games.eighteenxx.track.diagram import DEAD, DONE, Diagram
from kaido.games.eighteenxx.track.legs import joined
from kaido.games.eighteenxx.track.network import Network
from kaido.games.eighteenxx.track.routes import Route
from kaido.games.eighteenxx.track.sweep import Sweep

_NOBODY: Final = -1


@final
class _Runner:
    """A train, with its diagram valued for it."""

    def __init__(self, train: str, diagram: Diagram, worth: vec[i64]) -> None:
        self.train: Final = train
        self.diagram: Final = diagram
        self.gains: Final = diagram.gains(worth)
        self.tops: Final = diagram.tops(self.gains)


@final
class _Queue:
    """The states found so far. Those not yet followed are stacked by their estimate."""

    def __init__(self, most: int) -> None:
        self.nodes = vec[i64]()  # by state and train
        self.earned = vec[i64]()
        self.parents = vec[i64]()
        self.takers = vec[i64]()  # the train that took the link before it, or _NOBODY
        self._below = vec[i64]()
        self._stacks = vec[i64]([-1] * (most + 1))
        self._top: i64 = most

    def push(self, parent: i64, taker: i64, earned: i64, estimate: i64) -> None:
        """Its nodes have been appended."""
        self._below = append(self._below, self._stacks[estimate])
        self._stacks[estimate] = len(self.earned)
        self.earned = append(self.earned, earned)
        self.parents = append(self.parents, parent)
        self.takers = append(self.takers, taker)

    def pop(self) -> i64:
        """An estimate never rises along the way, and idle trains always get to the end."""
        while self._stacks[self._top] < 0:
            self._top -= 1
        state = self._stacks[self._top]
        self._stacks[self._top] = self._below[state]
        return state


@final
class DiagramSearch:
    def __init__(self, network: Network) -> None:
        self._network: Final = network
        self._sweep: Final = Sweep(network)
        self._diagrams: Final[dict[int, Diagram]] = {}
        self._best = -1
        self.routes: list[Route] = []  # of the best run so far

    def run(self, trains: list[str], city_bonus: int, earned: int) -> None:
        """Look for a better run than the best so far. The first train has the bonus."""
        runners = [self._runner(train, 0 if at else city_bonus) for at, train in enumerate(trains)]
        are_alike = not city_bonus and trains.count(trains[0]) == len(trains)
        most = sum([runner.tops[runner.diagram.root] for runner in runners])
        queue = _Queue(most)
        queue.nodes = vec[i64]([runner.diagram.root for runner in runners])
        queue.push(-1, _NOBODY, 0, most)
        size = max([len(runner.tops) for runner in runners])
        followed: set[int] = set()
        state = queue.pop()
        while queue.nodes[state * len(runners)] != DONE:
            key = _key(queue, state, len(runners), size, are_alike)
            if key not in followed:
                followed.add(key)
                for taker in range(_NOBODY, len(runners)):
                    _follow(queue, runners, state, taker)
            state = queue.pop()
        if earned + queue.earned[state] > self._best:
            self._best = earned + queue.earned[state]
            self.routes = self._routes(queue, runners, state)

    def _runner(self, train: str, city_bonus: int) -> _Runner:
        most = min(self._network.layout.atlas.train_stops[train], self._sweep.stops)
        if most not in self._diagrams:
            self._diagrams[most] = Diagram(self._sweep, most)
        return _Runner(train, self._diagrams[most], self._network.worth(train, city_bonus))

    def _routes(self, queue: _Queue, runners: list[_Runner], state: int) -> list[Route]:
        takers: list[int] = []
        while state > 0:
            takers.append(queue.takers[state])
            state = queue.parents[state]
        given = list(zip(self._sweep.links, takers[::-1], strict=True))
        layout = self._network.layout
        routes: list[Route] = []
        for at, runner in enumerate(runners):
            legs = [link.leg for link, taker in given if taker == at]
            if legs:
                around = tuple([hex for leg in legs for hex in leg.around(layout)])
                routes.append(Route(layout.atlas, runner.train, joined(legs), around))
        return routes


def _key(queue: _Queue, state: i64, trains: i64, size: int, are_alike: bool) -> int:
    """Two trains that are alike may as well change places."""
    first = state * trains
    if are_alike and trains == 2 and queue.nodes[first] > queue.nodes[first + 1]:
        return int(queue.nodes[first + 1]) * size + int(queue.nodes[first])
    key = 0
    for at in range(first, first + trains):
        key = key * size + int(queue.nodes[at])
    return key


def _follow(queue: _Queue, runners: list[_Runner], state: i64, taker: i64) -> None:
    """Add the next state, in which this train has taken the level's link, if there is one."""
    trains: i64 = len(runners)
    earned = queue.earned[state]
    rest: i64 = 0
    for train in range(trains):
        runner, node = runners[train], queue.nodes[state * trains + train]
        after = runner.diagram.takes[node] if train == taker else runner.diagram.skips[node]
        if after == DEAD or (taker != _NOBODY and runner.diagram.is_in_the_way(node)):
            return
        if train == taker:
            earned += runner.gains[node]
        rest += runner.tops[after]
    for train in range(trains):
        diagram, node = runners[train].diagram, queue.nodes[state * trains + train]
        after = diagram.takes[node] if train == taker else diagram.skips[node]
        queue.nodes = append(queue.nodes, after)
    queue.push(state, taker, earned, earned + rest)
