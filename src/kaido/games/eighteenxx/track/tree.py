"""Every route of one train, as a tree in which routes share their first legs."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from kaido.games.eighteenxx.track.network import Network
from kaido.games.eighteenxx.track.routes import Route


@final
class Tree:
    """Each node is a route: its parent's, and one more leg. Nodes are stored parents first.

    A route runs out from its first station along one arm, and may then add a second arm from the
    same station. The second leaves by a later leg than the first, so no route comes twice.
    """

    def __init__(self, network: Network, most: int, city_bonus: int, train: str, room: int) -> None:
        self.network: Final = network
        self.most: Final = most
        self.city_bonus: Final = city_bonus
        self.train: Final = train
        self.legs = vec[i32]()
        self.values = vec[i32]()  # what the route earns
        self.tops = vec[i32]()  # the most that it or any route below it earns
        self.afters = vec[i32]()  # the next node that is not below it
        self.top: i64 = 0
        self._room: Final[i64] = room  # for nodes; once it is used up, the tree is of no use
        self._worth = network.worth(train, city_bonus)
        self._visited = vec[i64]([0] * len(network.values))
        self._home: i64 = 0
        for home in range(network.stations):
            self._visit(home, 1)
            self._home = home
            for leg in range(network.first_leg[home], network.first_leg[home + 1]):
                if self._is_open(leg):
                    self.top = max(self.top, self._grow(leg, self._worth[home], most - 1, leg + 1))
            self._visit(home, -1)
            # It stays barred: routes through it are all listed before the next station's.
            self._visited[home] += 1

    def is_whole(self) -> bool:
        return len(self.legs) < self._room

    def _visit(self, stop: i64, change: i64) -> None:
        """With 1, bar the stop and the others of its group; with -1, free them."""
        self._visited[stop] += change
        if self.network.has_groups:
            other = self.network.next_in_group[stop]
            while other != stop:
                self._visited[other] += change
                other = self.network.next_in_group[other]

    def _is_open(self, leg: i64) -> bool:
        return not self.network.clashes[leg] and not self._visited[self.network.ends[leg]]

    def _grow(self, leg: i64, value: i64, room: i64, second_arm: i64) -> i64:
        """Add the route that takes `leg` next, and all below it. Returns their top value."""
        network = self.network
        stop = network.ends[leg]
        value += self._worth[stop]
        node: i64 = len(self.legs)
        self.legs = append(self.legs, i32(leg))
        self.values = append(self.values, i32(value))
        self.tops = append(self.tops, 0)
        self.afters = append(self.afters, 0)
        top = value
        if room > 1 and node < self._room:
            self._visit(stop, 1)
            network.take(leg, 1)
            no_arm = network.first_leg[self._home + 1]
            for onward in range(network.first_leg[stop], network.first_leg[stop + 1]):
                if self._is_open(onward):
                    top = max(top, self._grow(onward, value, room - 1, second_arm))
            for onward in range(second_arm, no_arm):
                if self._is_open(onward):
                    top = max(top, self._grow(onward, value, room - 1, no_arm))
            network.take(leg, -1)
            self._visit(stop, -1)
        self.tops[node] = i32(top)
        self.afters[node] = i32(len(self.legs))
        return top

    def best_above(self, floor: i64, any_will_do: bool) -> i64:
        """The best route clear of the legs taken, if it earns more than `floor`; else -1."""
        legs, tops, values, afters = self.legs, self.tops, self.values, self.afters
        clashes = self.network.clashes
        best: i64 = -1
        node: i64 = 0
        while node < len(legs):
            if i64(tops[node]) <= floor or clashes[i64(legs[node])]:
                node = i64(afters[node])
                continue
            if i64(values[node]) > floor:
                if any_will_do:
                    return node
                best, floor = node, i64(values[node])
            node += 1
        return best

    def route(self, node: i64, train: str) -> Route:
        around: list[int] = []
        hexes: list[int] = []
        stands_at = -1
        above: i64 = 0
        while above <= node:
            if i64(self.afters[above]) <= node:
                above = i64(self.afters[above])
                continue
            leg = self.network.legs[i64(self.legs[above])]
            if leg.start != stands_at:
                hexes.reverse()
            hexes[-1:] = leg.hexes()
            around.extend(leg.around(self.network.layout))
            stands_at = leg.end
            above += 1
        return Route(self.network.layout.atlas, train, hexes, tuple(around))
