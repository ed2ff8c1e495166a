"""What trains would earn on a real map, quickly enough to ask for every tile."""

from typing import Final

from kaido.games.eighteenxx.title import Train
from kaido.games.eighteenxx.track.layout import NOWHERE, Layout
from kaido.games.eighteenxx.track.network import Network
from kaido.games.eighteenxx.track.routes import Fleet
from kaido.games.eighteenxx.track.solver import Search

# The exact search for an unlimited train can take longer than a whole decision may.
LONGEST_ALONE: Final = 12
LONGEST_IN_COMPANY: Final = 8


def stops_of(train: Train, trains: list[Train]) -> int:
    """To how many stops it is searched, as one of these trains."""
    return train.stops or (LONGEST_ALONE if len(trains) == 1 else LONGEST_IN_COMPANY)


def network_of(layout: Layout, corporation: int, colour: int, most: int) -> Network:
    fleet = Fleet(corporation, [], colour, 0, 0)
    return Network(layout, fleet, most, bytearray(len(layout.atlas.facing)))


def earnings(network: Network, trains: list[Train], city_bonus: int = 0) -> int:
    """The best run of these trains, which come longest first. The bonus goes to the first."""
    if not trains or not network.legs:
        return 0
    search = Search(network)
    trees = [
        search.tree(
            stops_of(train, trains), 0 if at else city_bonus, "" if train.stops else train.name
        )
        for at, train in enumerate(trains)
    ]
    search.run([], trees, 0)
    return search.earned()


def with_home(layout: Layout, charter: int) -> Layout:
    """The map once this corporation has its home station."""
    return layout if layout.reserved[charter] == NOWHERE else layout.with_home(charter)
