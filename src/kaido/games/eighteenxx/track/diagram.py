"""Every route of one train as a decision diagram, built as in Knuth's SIMPATH.

Each level decides on one link of a `Sweep`: a node leads to one node if the route skips the link,
and to another if it takes it. Half-made routes that look alike at the open stops and sides share
a node, so a million routes need a few thousand nodes.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kaido.games.eighteenxx.track.sweep import Link, Sweep

DEAD: Final = 0  # the node from which no route can be finished
DONE: Final = 1  # the node after the last level
NEVER: Final = -(1 << 40)

# A half-made route is some stretches of track, kept as a byte for each stop and shared side, and
# three more. A side's says whether it is crossed. A stop's is its own number while it is
# unvisited, or the stop at the other end of its stretch, or one of these two.
_FULL: Final = 255  # it can take no more track
_ENDED: Final = 254  # the other end of its stretch is an end of the route
_STRETCHES: Final = -1
_VISITS: Final = -2  # counted only where the train's length could matter
_HAS_STATION: Final = -3

# A node's flags.
_START_IS_NEW: Final = 1
_END_IS_NEW: Final = 2
_IN_THE_WAY: Final = 4  # the route so far crosses a side of this level's link


@final
class Diagram:
    """The empty route, of an idle train, is among its routes."""

    def __init__(self, sweep: Sweep, most: int) -> None:
        self.sweep: Final = sweep
        self.most: Final = most
        # By node. Those that a node leads to come before it.
        self.skips = vec[i64]([DEAD, DONE])
        self.takes = vec[i64]([DEAD, DEAD])
        self.levels = vec[i64]([0, len(sweep.links)])
        self._flags = vec[i64]([0, 0])
        self._finished: Final = bytes([_FULL] * sweep.stops)
        self.root: Final = self._reduce(self._unfold())

    def is_in_the_way(self, node: i64) -> bool:
        """Whether no other train may take this level's link."""
        return self._flags[node] & _IN_THE_WAY != 0

    def gains(self, worth: vec[i64]) -> vec[i64]:
        """By node: what taking its link adds, if the stops are worth this."""
        gains = vec[i64]([0] * len(self.takes))
        for node in range(DONE + 1, len(gains)):
            link, flags = self.sweep.links[self.levels[node]], self._flags[node]
            if flags & _START_IS_NEW:
                gains[node] += worth[link.start]
            if flags & _END_IS_NEW:
                gains[node] += worth[link.end]
        return gains

    def tops(self, gains: vec[i64]) -> vec[i64]:
        """By node: the most that the rest of the route can add."""
        tops = vec[i64]([0] * len(gains))
        tops[DEAD] = NEVER
        for node in range(DONE + 1, len(gains)):
            tops[node] = max(tops[self.skips[node]], tops[self.takes[node]] + gains[node])
        return tops

    def _unfold(self) -> list[list[int]]:
        """By level, for each half-made route in turn: where it goes on, both ways, and its flags.

        It goes on to one of the next level's, counted from 1, or to 0 if it cannot be finished.
        """
        sweep = self.sweep
        routes = {bytes(range(sweep.stops)) + bytes(sweep.parts - sweep.stops + 3): 1}
        levels: list[list[int]] = []
        for link in sweep.links:
            later: dict[bytes, int] = {}
            rows: list[int] = []
            for route in routes:
                flags = 0
                for side in link.sides:
                    if route[side]:
                        flags = _IN_THE_WAY
                rows.append(self._close(bytearray(route), link, 0, later))
                taken = 0 if flags else self._take(route, link, later)
                rows.append(taken)
                if taken and route[link.start] == link.start:
                    flags |= _START_IS_NEW
                if taken and route[link.end] == link.end:
                    flags |= _END_IS_NEW
                rows.append(flags)
            levels.append(rows)
            routes = later
        return levels

    def _take(self, route: bytes, link: Link, later: dict[bytes, int]) -> int:
        network, start, end = self.sweep.network, link.start, link.end
        one, other = route[start], route[end]  # the ends of the stretch, once it has the link
        if one in (_FULL, end) or other == _FULL:
            return 0
        new = (1 if one == start else 0) + (1 if other == end else 0)
        longer = bytearray(route)
        if self.most < self.sweep.stops:
            if route[_VISITS] + new > self.most:
                return 0
            longer[_VISITS] = route[_VISITS] + new
        if network.has_groups and not (
            self._claim_group(longer, start, end) and self._claim_group(longer, end, start)
        ):
            return 0
        if network.is_dead_end(end):
            other = _ENDED
        longer[start] = longer[end] = _FULL
        if one != _ENDED:
            longer[one] = other
        if other != _ENDED:
            longer[other] = one
        longer[_STRETCHES] = route[_STRETCHES] + new - 1
        if min(start, end) < network.stations:
            longer[_HAS_STATION] = 1
        for side in link.sides:
            longer[side] = 1
        return self._close(longer, link, 1 if one == _ENDED and other == _ENDED else 0, later)

    def _claim_group(self, route: bytearray, stop: int, neighbour: int) -> bool:
        """Bar the other stops of its group, unless the link joins it to one."""
        next_in_group = self.sweep.network.next_in_group
        other = next_in_group[stop]
        while other != stop:
            if other == neighbour:
                return False
            route[other] = _FULL
            other = next_in_group[other]
        return True

    def _close(self, route: bytearray, link: Link, whole: int, later: dict[bytes, int]) -> int:
        """Leave the link behind. `whole` counts the stretches that have ended at both ends."""
        stops = self.sweep.stops
        for part in link.closes:
            if part >= stops:
                route[part] = 0
                continue
            other = route[part]
            route[part] = _FULL
            if other == _ENDED:
                whole += 1
            elif other != _FULL and other != part:
                route[other] = _ENDED
        if whole:
            if route[_STRETCHES] > 1 or not route[_HAS_STATION]:
                return 0
            route[:stops] = self._finished
            route[_STRETCHES] = route[_VISITS] = route[_HAS_STATION] = 0
        elif route[_STRETCHES] > 2 and route.count(_ENDED) > 2:
            return 0
        return later.setdefault(bytes(route), len(later) + 1)

    def _reduce(self, levels: list[list[int]]) -> int:
        """Make a node of each half-made route that can be finished, one for all that are alike."""
        nodes = vec[i64]([DEAD] + [DONE] * (len(levels[-1]) if levels else 1))
        for level in range(len(levels) - 1, -1, -1):
            rows, earlier = levels[level], vec[i64]([DEAD])
            known: dict[int, int] = {}
            count: i64 = len(self.skips)
            for at in range(0, len(rows), 3):
                skip, take = nodes[rows[at]], nodes[rows[at + 1]]
                flags = rows[at + 2] if take else rows[at + 2] & _IN_THE_WAY
                node = DEAD
                if skip or take:
                    node = known.setdefault((skip * count + take) * 8 + flags, len(self.skips))
                if node == len(self.skips):
                    self.skips = append(self.skips, skip)
                    self.takes = append(self.takes, take)
                    self.levels = append(self.levels, level)
                    self._flags = append(self._flags, flags)
                earlier = append(earlier, node)
            nodes = earlier
        return nodes[1]
