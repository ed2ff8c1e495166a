"""A network's legs, each in one direction, in an order that sweeps across the map.

A stop, or a hex side that several legs share, is *open* from the first leg that uses it to the
last. The fewer are open at once, the smaller a `Diagram` is.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kaido.games.eighteenxx.track.legs import Leg
from kaido.games.eighteenxx.track.network import Network

_TRIES: Final = 8  # orders, each from another first leg
_GROWTH: Final = 1.6  # of a diagram's width, about, with each open side; a stop counts twice


@final
class Link:
    """A leg, with the numbers of its two stops and of the sides that it shares with other legs."""

    def __init__(self, leg: Leg, start: int, end: int) -> None:
        self.leg: Final = leg
        self.start: Final = start
        self.end: Final = end
        self.sides: Final[list[int]] = []  # numbered on from the stops
        self.parts: Final[list[int]] = [start, end]  # the stops and the sides
        self.closes: Final[list[int]] = []  # those of its parts that no later link has


@final
class Sweep:
    def __init__(self, network: Network) -> None:
        self.network: Final = network
        self.stops: Final[int] = len(network.values)
        links: list[Link] = []
        for start in range(self.stops):
            for leg in range(network.first_leg[start], network.first_leg[start + 1]):
                end = network.ends[leg]
                if start < end or network.is_dead_end(end):
                    links.append(Link(network.legs[leg], start, end))
        self.parts: Final[int] = _share_sides(links, network.layout.atlas.facing, self.stops)
        self.links: list[Link] = links
        least = -1.0
        for first in range(0, len(links), len(links) // _TRIES + 1):
            order, size = self._order_from(links, first)
            if least < 0.0 or size < least:
                self.links, least = order, size
        closed: set[int] = set()
        for link in self.links[::-1]:
            link.closes.extend([part for part in link.parts if part not in closed])
            closed.update(link.parts)

    def _order_from(self, links: list[Link], first: int) -> tuple[list[Link], float]:
        """Next comes whichever opens least and does most to close. With the likely size."""
        left, is_open = vec[i64]([0] * self.parts), vec[i64]([0] * self.parts)
        for link in links:
            for part in link.parts:
                left[part] += 1
        waiting = links.copy()
        order: list[Link] = []
        width, size, chosen = 0, 0.0, first
        while waiting:
            order.append(waiting.pop(chosen))
            for part in order[-1].parts:
                left[part] -= 1
                now: i64 = 1 if left[part] else 0
                width += (now - is_open[part]) * (2 if part < self.stops else 1)
                is_open[part] = now
            size += _GROWTH ** float(width)
            least: i64 = 1 << 30
            for at, link in enumerate(waiting):
                cost: i64 = 0
                for part in link.parts:
                    cost += (60 - 60 * is_open[part] - 60 // left[part]) * (
                        2 if part < self.stops else 1
                    )
                if cost < least:
                    least, chosen = cost, at
        return order, size


def _share_sides(links: list[Link], facing: list[int], parts: int) -> int:
    """Number the sides that keep links apart, from `parts` on, and return the next number."""
    users: dict[int, int] = {}
    for at, link in enumerate(links):
        for door in link.leg.exits:
            side = min(door, facing[door])
            users[side] = users.get(side, 0) | 1 << at
    shared = sorted({bits for bits in users.values() if bits & (bits - 1)})
    for index, bits in enumerate(shared):
        # A side adds nothing if all its users share another one too.
        if not any(bits & other == bits for other in shared[index + 1 :]):
            for at, link in enumerate(links):
                if bits >> at & 1:
                    link.sides.append(parts)
                    link.parts.append(parts)
            parts += 1
    return parts
