"""Maps for the tests, and plain exhaustive searches to hold the quick code to."""

import random
from collections import namedtuple
from itertools import islice

from kaido.games.eighteenxx.notation import parse
from kaido.games.eighteenxx.operating.building import routes_of
from kaido.games.eighteenxx.titles import title_file
from kaido.games.eighteenxx.track.atlas import Atlas
from kaido.games.eighteenxx.track.laying import upgrades
from kaido.games.eighteenxx.track.layout import empty_layout
from kaido.games.eighteenxx.track.routes import Fleet
from kaido.games.eighteenxx.track.tiles import COLOURS

TITLE = dict(title_file("18tokaido"))
ATLAS = Atlas(TITLE)
YSL, SRC, KAN, ARC, NRC, SHI, NAN = range(7)
YELLOW, GREEN, BROWN, GRAY = (COLOURS.index(c) for c in ("yellow", "green", "brown", "gray"))


def lay(text):
    hex, tile, rotation = text.split()
    return ATLAS.lay(ATLAS.hex_by_id[hex], ATLAS.tile_by_name[tile], int(rotation))


def place(layout, name):
    hex, _, side = name.partition("/")
    return layout.place_at(ATLAS.hex_by_id[hex], int(side or -1))


def laid(*tiles, homes=()):
    """The map with these home stations, and then these tiles."""
    layout = empty_layout(ATLAS)
    for corporation in homes:
        layout = layout.with_home(corporation)
    for text in tiles:
        layout = layout.with_tile(lay(text))
    return layout


def routes(text):
    return routes_of(ATLAS, parse(f"run {text or 'none'}"))


def fleet(corporation, trains, colour=YELLOW, port_bonus=0, city_bonus=0):
    return Fleet(corporation, trains.split(), colour, port_bonus, city_bonus)


def tangle(seed, lays, atlas=ATLAS):
    """A map of random tiles and stations, with far more loops than players would build."""
    dice = random.Random(seed)
    layout = empty_layout(atlas)
    for corporation in range(len(atlas.homes)):
        layout = layout.with_home(corporation)
    for _ in range(lays):
        fitting = upgrades(atlas, dice.choice(layout.lays))
        if fitting:
            joined = dice.sample(fitting, min(3, len(fitting)))
            layout = layout.with_tile(max(joined, key=lambda lay: _joins(layout, lay)))
    for _ in range(40):
        corporation, on = dice.randrange(len(atlas.homes)), dice.choice(layout.lays)
        city = on.hex.index * 6
        is_free = on.face.cities and layout.empty_slots(city)
        if is_free and layout.station_in(corporation, on.hex.index) < 0:
            layout = layout.with_station(corporation, city)
    port = atlas.hex_by_id.get(dice.choice(["C13", "J10", "F10"]))
    return layout.with_port(port) if port else layout


def _joins(layout, lay):
    sides = [side for side in range(6) if lay.face.exits >> side & 1]
    return sum(layout.lays[lay.hex.neighbours[s]].face.exits >> (s + 3) % 6 & 1 for s in sides)


Walk = namedtuple("Walk", "hexes stops crossed door arrives")


def walks(layout, corporation, start):
    """Every way of a train from a stop, hex by hex."""

    def leave(hexes, stops, crossed, side):
        hex = layout.atlas.hexes[hexes[-1]].neighbours[side]
        border = frozenset((hexes[-1], hex))
        if hex < 0 or border in crossed:
            return
        hexes, crossed, entry = [*hexes, hex], crossed | {border}, (side + 3) % 6
        face = layout.lays[hex].face
        onward = [a + b - entry for a, b in face.track if entry in (a, b)]
        yield Walk(hexes, stops, crossed, hex * 6 + entry, False)
        for out in onward:
            yield from leave(hexes, stops, crossed, out)
        for number, stop in enumerate(face.stops):
            here = hex * 6 + number
            in_group = stop.group and stop.group in [layout.stop(other).group for other in stops]
            if entry in stop.sides and here not in stops and not in_group:
                yield Walk(hexes, [*stops, here], crossed, hex * 6 + entry, True)
                holders = layout.corporations_at(here)
                full = stop.is_city and len(holders) == stop.slots and corporation not in holders
                for out in [] if full or stop.is_offboard else stop.sides:
                    yield from leave(hexes, [*stops, here], crossed, out)

    for side in layout.stop(start).sides:
        yield from leave([start // 6], [start], frozenset(), side)


def walks_from_stations(layout, corporation):
    for station in layout.stations[corporation]:
        yield from walks(layout, corporation, station)


def is_small(layout, corporation, most):
    """Whether the plain searches would soon be done."""
    return next(islice(walks_from_stations(layout, corporation), most, None), None) is None


def every_route(layout, corporation):
    """Each route of a train of any length, in one direction."""
    stations = set(layout.stations[corporation])
    reached = {stop for walk in walks_from_stations(layout, corporation) for stop in walk.stops}
    return [
        walk
        for start in sorted(reached)
        for walk in walks(layout, corporation, start)
        if walk.arrives and walk.stops[-1] > start and stations.intersection(walk.stops)
    ]


def most_revenue(layout, fleet, candidates, kept=()):
    """Try every way to give the fleet's trains routes, beside those `kept` by other trains."""

    def premium(train, walk):
        stops = [layout.stop(stop) for stop in walk.stops]
        return sum(s.by_train[train] - s.values[fleet.colour] for s in stops if train in s.by_train)

    def earned(run):
        stops = [stop for walk in run for stop in walk.stops]
        cities = [sum(layout.stop(stop).is_city for stop in walk.stops) for walk in run]
        return (
            sum(layout.stop(stop).values[fleet.colour] for stop in stops)
            + fleet.port_bonus * sum(stop // 6 == layout.port for stop in stops)
            + fleet.city_bonus * max(cities, default=0)
        )

    def best(trains, run, free):
        if not trains:
            return earned(run)
        found = best(trains[1:], run, free)
        for walk in free:
            if len(walk.stops) <= layout.atlas.train_stops[trains[0]]:
                rest = [w for w in free if not w.crossed & walk.crossed] if trains[1:] else []
                found = max(found, premium(trains[0], walk) + best(trains[1:], [*run, walk], rest))
        return found

    free = [walk for walk in candidates if not any(walk.crossed & k.crossed for k in kept)]
    return best(fleet.trains, list(kept), free)
