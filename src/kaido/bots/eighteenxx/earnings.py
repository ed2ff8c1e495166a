"""What trains would earn on a map, quickly enough to ask for every tile."""

from typing import Final

from kaido.games.eighteenxx.title import Train
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.network import Network
from kaido.games.eighteenxx.track.routes import Fleet
from kaido.games.eighteenxx.track.solver import Search

# The exact search for an unlimited train can take longer than a whole decision may.
LONGEST_ALONE: Final = 11
LONGEST_IN_COMPANY: Final = 8


def lengths(trains: list[Train]) -> list[int]:
    """How many stops each is searched to, the longest first."""
    longest = LONGEST_ALONE if len(trains) == 1 else LONGEST_IN_COMPANY
    return sorted([train.stops or longest for train in trains], reverse=True)


def network_of(layout: Layout, corporation: int, colour: int, most: int) -> Network:
    fleet = Fleet(corporation, [], colour, 0, 0)
    return Network(layout, fleet, most, bytearray(len(layout.atlas.facing)))


def earnings(network: Network, stops: list[int], city_bonus: int = 0) -> int:
    """The best run of trains of these lengths. The bonus goes to the longest."""
    if not stops or not network.legs:
        return 0
    search = Search(network)
    trees = [search.tree(most, 0 if at else city_bonus) for at, most in enumerate(stops)]
    search.run([], trees, 0)
    return search.earned()
