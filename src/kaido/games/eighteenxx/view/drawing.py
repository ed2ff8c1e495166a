"""The map's stations and routes, in the form in which a board draws them."""

from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.routes import Route, side_towards, stops_of
from kaido.games.eighteenxx.view.types import RailLeg, RailRoute, RailSlot


def slots(state: State, layout: Layout, hex: int) -> list[list[RailSlot]]:
    """For each stop of a hex: its stations, and then the homes reserved in it."""
    ids = [charter.id for charter in state.title.charters]

    def taken(place: int) -> list[RailSlot]:
        held = [(index, False) for index in layout.corporations_at(place)]
        # A home with no city named keeps every city of its hex.
        kept = [
            (index, True)
            for index, home in enumerate(layout.reserved)
            if home == place or (home // 6 == hex and layout.atlas.open_homes[index])
        ]
        return [{"corporation": ids[index], "reserved": waits} for index, waits in held + kept]

    return [taken(hex * 6 + stop) for stop in range(len(layout.lays[hex].face.stops))]


def drawn_route(layout: Layout, route: Route, revenue: int) -> RailRoute:
    """A route that follows the track."""
    hexes = layout.atlas.hexes
    stops = [hexes[place // 6] for place in stops_of(layout, route)]
    return {
        "train": route.train,
        "hexes": route.ids(),
        "legs": [_leg(layout, route, step) for step in range(len(route.hexes))],
        "stops": [hex.name or hex.id for hex in stops],
        "revenue": revenue,
    }


def _leg(layout: Layout, route: Route, step: int) -> RailLeg:
    hexes = route.hexes
    lay = layout.lays[hexes[step]]
    neighbours = hexes[max(0, step - 1) : step] + hexes[step + 1 : step + 2]
    sides = [side_towards(layout.atlas, hexes[step], neighbour) for neighbour in neighbours]
    stop = -1 if hexes[step] in route.around else lay.face.stop_at[sides[0]]
    return {"hex": lay.hex.id, "sides": sides, "stop": stop if stop >= 0 else None}
