"""For someone at the board: how a route can be drawn further."""

from typing import Final, final

from kaido.games.eighteenxx.track.atlas import Atlas
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.legs import legs_from
from kaido.games.eighteenxx.track.routes import Route, why_not_way


@final
class Extension:
    """One more stop for a route, and all the route's hexes once it has that stop."""

    def __init__(self, place: int, hexes: list[int], around: tuple[int, ...]) -> None:
        self.place: Final = place
        self.hexes: Final = hexes
        self.around: Final = around

    def route(self, atlas: Atlas, train: str) -> Route:
        return Route(atlas, train, self.hexes, self.around)


def extensions(
    layout: Layout, corporation: int, route: Route, others: list[Route]
) -> list[Extension]:
    """The ways to add a stop at either end, clear of the other trains' routes; shortest first.

    A route with no hexes begins at a station, and one with a single hex goes on from that hex's
    stops. The result breaks no rule, except that it may not include a station yet.
    """
    if not route.hexes:
        return [Extension(place, [place // 6], ()) for place in layout.stations[corporation]]
    taken = bytearray(len(layout.atlas.facing))
    for other in others:
        why_not_way(layout, corporation, other, taken, [])
    found = [
        extension
        for extension in _longer(layout, corporation, route, taken)
        if not why_not_way(
            layout, corporation, extension.route(layout.atlas, route.train), taken[:], []
        )
    ]
    return sorted(found, key=lambda extension: len(extension.hexes))


def _longer(layout: Layout, corporation: int, route: Route, taken: bytearray) -> list[Extension]:
    hexes = route.hexes
    if len(hexes) == 1:
        stops = range(len(layout.lays[hexes[0]].face.stops))
        legs = [leg for stop in stops for leg in legs_from(layout, hexes[0] * 6 + stop, taken)]
        return [Extension(leg.end, leg.hexes(), tuple(leg.around(layout))) for leg in legs]
    places: list[int] = []
    if why_not_way(layout, corporation, route, taken[:], places):
        return []
    onwards, backwards = legs_from(layout, places[-1], taken), legs_from(layout, places[0], taken)
    ways = [(leg, hexes + leg.hexes()[1:]) for leg in onwards]
    ways += [(leg, leg.hexes()[:0:-1] + hexes) for leg in backwards]
    return [Extension(leg.end, way, (*route.around, *leg.around(layout))) for leg, way in ways]
