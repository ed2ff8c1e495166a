"""Routes: their spelling, their rules and what they earn. Nothing here searches."""

from typing import Final, final

from kaido.core.chance import holds
from kaido.core.rules import Rule
from kaido.games.eighteenxx.track.atlas import Atlas
from kaido.games.eighteenxx.track.layout import NOWHERE, Layout

NO_SUCH_TRAIN: Final = Rule("route.train", "Each route needs a train of the corporation's own.")
TWO_STOPS: Final = Rule(
    "route.ends", "A route joins two or more stops, and begins and ends at a stop."
)
NO_TRACK: Final = Rule(
    "route.track", "A route follows track from hex to hex, and never reverses at a junction."
)
TOO_LONG: Final = Rule(
    "route.length", "A train visits at most as many stops as its number, and skips none."
)
STOP_TWICE: Final = Rule("route.stop-twice", "A route visits no stop twice.")
TRACK_TWICE: Final = Rule(
    "route.track-twice", "No hex side is crossed twice in a run, by one train or by two."
)
OFFBOARD: Final = Rule("route.off-board", "An off-board can only be the end of a route.")
BLOCKED: Final = Rule(
    "route.blocked", "A city full of other corporations' stations can only be the end of a route."
)
ONE_OF_A_GROUP: Final = Rule(
    "route.group", "A route includes at most one of the stops that make up one area."
)
NO_WAY_AROUND: Final = Rule(
    "route.around", "A hex is written in brackets only where plain track goes around its stop."
)
NO_STATION: Final = Rule("route.station", "A route includes one of the corporation's stations.")


@final
class Route:
    """A train's name and the index of every hex on its way. `str()` gives `2:I9-J10`."""

    def __init__(
        self, atlas: Atlas, train: str, hexes: list[int], around: tuple[int, ...] = ()
    ) -> None:
        self.atlas: Final = atlas
        self.train: Final = train
        self.hexes: Final = hexes
        self.around: Final = around  # the hexes whose stop it goes around, on plain track

    def ids(self) -> list[str]:
        """Its hexes as the notation writes them."""
        hexes = self.atlas.hexes
        if not self.around:
            return [hexes[at].id for at in self.hexes]
        return [f"({hexes[at].id})" if at in self.around else hexes[at].id for at in self.hexes]

    def __str__(self) -> str:
        return self.train + ":" + "-".join(self.ids())

    def __repr__(self) -> str:
        return f"<Route {self}>"


def read_route(atlas: Atlas, train: str, ids: list[str]) -> Route | None:
    """From hexes as the notation writes them; None if the map lacks one."""
    hexes: list[int] = []
    around: tuple[int, ...] = ()
    for id in ids:
        hex = atlas.hex_by_id.get(id)
        if hex is None:
            hex = atlas.hex_by_id.get(id[1:-1]) if id[:1] + id[-1:] == "()" else None
            if hex is None:
                return None
            around = (*around, hex.index)
        hexes.append(hex.index)
    return Route(atlas, train, hexes, around)


@final
class Fleet:
    """All that a run depends on besides the map."""

    def __init__(
        self, corporation: int, trains: list[str], colour: int, port_bonus: int, city_bonus: int
    ) -> None:
        self.corporation: Final = corporation
        self.trains: Final = trains  # by name
        self.colour: Final = colour  # the phase's tile colour
        self.port_bonus: Final = port_bonus  # for each route to the marked port; 0 if not its own
        self.city_bonus: Final = city_bonus  # for each city of the one route with the most; or 0


def canonical(routes: list[Route]) -> list[Route]:
    """A run's one spelling: each route in the direction that sorts first, and then in order."""
    turned = [_forwards(route) for route in routes]
    for done in range(1, len(turned)):
        while done > 0 and _precedes(turned[done], turned[done - 1]):
            turned[done - 1], turned[done] = turned[done], turned[done - 1]
            done -= 1
    return turned


def _precedes(one: Route, other: Route) -> bool:
    return one.hexes < other.hexes if one.train == other.train else one.train < other.train


def _forwards(route: Route) -> Route:
    hexes = route.hexes
    for step in range(len(hexes) // 2):
        first, last = hexes[step], hexes[len(hexes) - 1 - step]
        if first != last:
            return (
                route
                if first < last
                else Route(route.atlas, route.train, hexes[::-1], route.around)
            )
    return route


def has_route(layout: Layout, corporation: int) -> bool:
    """Whether a train of any length could run at all."""
    for place in layout.stations[corporation]:
        for side in layout.stop(place).sides:
            if _leads_to_a_stop(layout, place, place - place % 6 + side, []):
                return True
    return False


def _leads_to_a_stop(layout: Layout, start: int, out: int, crossed: list[int]) -> bool:
    door = layout.atlas.facing[out]
    if door == NOWHERE or holds(crossed, door) or holds(crossed, out):
        return False
    side = door % 6
    face = layout.lays[door // 6].face
    stop = face.stop_at[side]
    if stop >= 0 and door - side + stop != start:
        group = face.stops[stop].group
        if not group or group != layout.stop(start).group:
            return True
    crossed.append(out)
    for onward in face.plain[side]:
        if _leads_to_a_stop(layout, start, door - side + onward, crossed):
            return True
    crossed.pop()
    return False


def why_not_run(layout: Layout, fleet: Fleet, routes: list[Route]) -> Rule | None:
    """Trains may be left idle, so a run of no routes is legal."""
    idle = fleet.trains.copy()
    crossed = bytearray(len(layout.atlas.facing))
    for route in routes:
        if route.train not in idle:
            return NO_SUCH_TRAIN
        idle.remove(route.train)
        places: list[int] = []
        rule = why_not_way(layout, fleet.corporation, route, crossed, places)
        if rule is not None:
            return rule
        if not _includes_station(layout, fleet.corporation, places):
            return NO_STATION
    return None


def _includes_station(layout: Layout, corporation: int, places: list[int]) -> bool:
    for place in places:  # noqa: SIM110 - compiled, a loop is quicker than a generator
        if layout.has_station(corporation, place):
            return True
    return False


def why_not_way(
    layout: Layout, corporation: int, route: Route, crossed: bytearray, places: list[int]
) -> Rule | None:
    """All of a route's rules but the station. It marks the doors crossed and lists the stops."""
    hexes, facing = route.hexes, layout.atlas.facing
    last = len(hexes) - 1
    if last < 1:
        return TWO_STOPS
    entry = NOWHERE
    for step in range(last + 1):
        hex = hexes[step]
        face = layout.lays[hex].face
        out = side_towards(layout.atlas, hex, hexes[step + 1]) if step < last else entry
        if out == NOWHERE or not face.exits >> out & 1:
            return NO_TRACK
        stop = face.stop_at[out]
        if route.around and hex in route.around:
            if stop < 0 or step == 0 or step == last or not holds(face.plain[entry], out):
                return NO_WAY_AROUND
            stop = NOWHERE
        elif step == 0 or step == last:
            if stop < 0:
                return TWO_STOPS
        elif stop >= 0 and face.stop_at[entry] == stop:
            if face.stops[stop].is_offboard:
                return OFFBOARD
            if layout.blocks(corporation, hex * 6 + stop):
                return BLOCKED
        elif not holds(face.plain[entry], out):
            return NO_TRACK
        if stop >= 0:
            if holds(places, hex * 6 + stop):
                return STOP_TWICE
            if face.stops[stop].group and _has_group(layout, places, face.stops[stop].group):
                return ONE_OF_A_GROUP
            places.append(hex * 6 + stop)
        if step < last:
            door = hex * 6 + out
            if crossed[door]:
                return TRACK_TWICE
            crossed[door] = crossed[facing[door]] = 1
            entry = (out + 3) % 6
    return TOO_LONG if len(places) > layout.atlas.train_stops[route.train] else None


def _has_group(layout: Layout, places: list[int], group: str) -> bool:
    return any(layout.stop(place).group == group for place in places)


def side_towards(atlas: Atlas, hex: int, neighbour: int) -> int:
    """The side of `hex` that touches `neighbour`, or NOWHERE."""
    return atlas.touching[hex * len(atlas.hexes) + neighbour] - 1


def stops_of(layout: Layout, route: Route) -> list[int]:
    """The places that a legal route visits, in its order."""
    hexes = route.hexes
    places: list[int] = []
    for step, hex in enumerate(hexes):
        face = layout.lays[hex].face
        if face.stops and not (route.around and hex in route.around):
            stop = face.stop_at[side_towards(layout.atlas, hex, hexes[step - 1 if step else 1])]
            if stop >= 0:
                places.append(hex * 6 + stop)
    return places


def stop_value(layout: Layout, fleet: Fleet, place: int, train: str) -> int:
    """What a visit by this train earns, with the port's bonus."""
    value = layout.stop(place).value(fleet.colour, train)
    return value + fleet.port_bonus if place // 6 == layout.port else value


def revenues(layout: Layout, fleet: Fleet, routes: list[Route]) -> list[int]:
    """What each route of a legal run earns. The first with the most cities has their bonus."""
    earned: list[int] = []
    most = sleeper = 0
    for route in routes:
        total = cities = 0
        for place in stops_of(layout, route):
            total += stop_value(layout, fleet, place, route.train)
            if layout.stop(place).is_city:
                cities += 1
        if cities > most:
            most, sleeper = cities, len(earned)
        earned.append(total)
    if most:
        earned[sleeper] += most * fleet.city_bonus
    return earned


def revenue(layout: Layout, fleet: Fleet, routes: list[Route]) -> int:
    """What a legal run earns, with both bonuses."""
    total = 0
    for earned in revenues(layout, fleet, routes):
        total += earned
    return total
