"""The best run. See docs/routes.md.

Nearly always the routes are few, and it is found by branch and bound over each train's tree of
them. Where a tree would be large, `diagram_search` finds it without listing them.
"""

from typing import Final, final

from mypy_extensions import i64

from kaido.games.eighteenxx.track.diagram_search import DiagramSearch
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.network import Network
from kaido.games.eighteenxx.track.routes import Fleet, Route, canonical, stops_of, why_not_way
from kaido.games.eighteenxx.track.tree import Tree

IDLE: Final = -1
# Compiled, the crowded map takes 12 ms with this, 19 with 30,000 and 50 with 100,000; with
# diagrams alone, the median run takes five times as long.
MOST_LISTED: Final = 10_000
_NO_LIMIT: Final = 1 << 30


def best_routes(
    layout: Layout, fleet: Fleet, keep: list[Route], most_listed: int = MOST_LISTED
) -> list[Route]:
    """The run that earns most among those that hold `keep`, which must be a legal run itself.

    It is in its canonical spelling, and `routes.revenue` says what it earns.
    """
    limits = layout.atlas.train_stops
    trains = fleet.trains.copy()
    crossed = bytearray(len(layout.atlas.facing))
    kept_cities = 0
    for route in keep:
        trains.remove(route.train)
        why_not_way(layout, fleet.corporation, route, crossed, [])
        cities = [place for place in stops_of(layout, route) if layout.stop(place).is_city]
        kept_cities = max(kept_cities, len(cities))
    if not trains:
        return canonical(keep)
    if len(trains) > 1:
        trains.sort(key=limits.__getitem__, reverse=True)
    network = Network(layout, fleet, limits[trains[0]], crossed)
    lineups = _lineups(trains, fleet.city_bonus, kept_cities)

    search = Search(network, most_listed)
    for order, bonus, earned in lineups:
        trees = [search.tree(limits[order[0]], bonus, order[0])]
        if not trees[0].is_whole():
            break
        trees += [search.tree(limits[train], 0, train) for train in order[1:]]
        if not all([tree.is_whole() for tree in trees]):  # noqa: C419 - quicker when compiled
            break
        search.run(order, trees, earned)
    else:
        return canonical(keep + search.routes())

    through_diagrams = DiagramSearch(network)
    for order, bonus, earned in lineups:
        through_diagrams.run(order, bonus, earned)
    return canonical(keep + through_diagrams.routes)


def _lineups(
    trains: list[str], city_bonus: int, kept_cities: int
) -> list[tuple[list[str], int, int]]:
    """The searches to make: the trains, the first one's bonus, and what a kept route's earns.

    The bonus goes to the route with the most cities, which is where it earns most. So the best run
    is the best of those in which one chosen train has it.
    """
    lineups = [(trains, 0, kept_cities * city_bonus)] if kept_cities or not city_bonus else []
    if city_bonus:
        for at, train in enumerate(trains):
            if at == 0 or train != trains[at - 1]:
                lineups.append(([train, *trains[:at], *trains[at + 1 :]], city_bonus, 0))
    return lineups


@final
class Search:
    def __init__(self, network: Network, most_listed: int = _NO_LIMIT) -> None:
        self._network: Final = network
        self._most_listed: Final = most_listed
        self._grown: Final[list[Tree]] = []
        self._trains: list[str] = []
        self._trees: list[Tree] = []  # by train
        self._nodes: list[int] = []  # by train: the route being tried, or IDLE
        self._best: i64 = -1
        self._best_trains: list[str] = []
        self._best_trees: list[Tree] = []
        self._best_nodes: list[int] = []

    def tree(self, most: int, city_bonus: int, train: str = "") -> Tree:
        train = train if self._network.earns_apart(train) else ""
        for tree in self._grown:
            if tree.most == most and tree.city_bonus == city_bonus and tree.train == train:
                return tree
        self._grown.append(Tree(self._network, most, city_bonus, train, self._most_listed))
        return self._grown[-1]

    def run(self, trains: list[str], trees: list[Tree], earned: int) -> None:
        """Look for a better run than the best so far. Trains with the same tree stand together."""
        self._trains, self._trees, self._nodes = trains, trees, [IDLE] * len(trees)
        self._assign(0, earned)

    def earned(self) -> int:
        """What the best run so far earns."""
        return self._best

    def routes(self) -> list[Route]:
        return [
            self._best_trees[train].route(node, self._best_trains[train])
            for train, node in enumerate(self._best_nodes)
            if node != IDLE
        ]

    def _assign(self, train: i64, earned: i64) -> None:
        """Try the routes of this train and the later ones, clear of the legs already taken."""
        tree = self._trees[train]
        if train + 1 < len(self._trees):
            self._branch(train, tree, 0, len(tree.legs), earned)
            self._nodes[train] = IDLE
            self._assign(train + 1, earned)
            return
        node = tree.best_above(max(self._best - earned, 0), False)
        if node != IDLE:
            earned += i64(tree.values[node])
        if earned > self._best:
            self._nodes[train] = node
            self._best, self._best_nodes = earned, self._nodes.copy()
            self._best_trains, self._best_trees = self._trains, self._trees

    def _branch(self, train: i64, tree: Tree, node: i64, end: i64, earned: i64) -> None:
        """Try `node`, its later siblings up to `end`, and all the routes below them."""
        network = self._network
        while node < end:
            leg, top, after = i64(tree.legs[node]), i64(tree.tops[node]), i64(tree.afters[node])
            if not network.clashes[leg] and self._ceiling(train, top) + earned > self._best:
                network.take(leg, 1)
                if self._rest_may_earn(train + 1, self._best - earned - top):
                    self._branch(train, tree, node + 1, after, earned)
                    value = i64(tree.values[node])
                    if self._ceiling(train, value) + earned > self._best:
                        self._nodes[train] = node
                        self._assign(train + 1, earned + value)
                network.take(leg, -1)
            node = after

    def _ceiling(self, train: i64, value: i64) -> i64:
        """The most that this train and the later ones earn, if this one earns `value`."""
        trees, total = self._trees, value
        for later in range(train + 1, len(trees)):
            # Of trains that are alike, the first may as well be the one that earns most.
            total += value if trees[later] is trees[train] else trees[later].top
        return total

    def _rest_may_earn(self, first: i64, floor: i64) -> bool:
        """Whether these trains would beat `floor` if each had all the free track to itself."""
        trees = self._trees
        for train in range(first, len(trees) - 1):
            node = trees[train].best_above(0, False)
            if node != IDLE:
                floor -= i64(trees[train].values[node])
        return floor < 0 or trees[-1].best_above(floor, True) != IDLE
