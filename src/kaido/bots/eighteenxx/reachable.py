"""What lies beyond a corporation's track: the stops within a few tiles."""

from typing import Final, final

from kaido.games.eighteenxx.track.atlas import Atlas, Lay
from kaido.games.eighteenxx.track.laying import upgrades
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.tiles import GRAY

# What a stop counts for, by the tiles still to be laid on the way to it.
NEARNESS: Final = [1.0, 0.6, 0.38, 0.22, 0.12]
TOWN: Final = 10  # a stop of this value only uses up a train's reach


@final
class Site:
    """What a hex's next tile could do."""

    def __init__(self, atlas: Atlas, lay: Lay) -> None:
        better = upgrades(atlas, lay) if lay.face.colour < GRAY else []
        # By side: the further sides that a new tile could lead to, and whether to a stop.
        self.onward: Final = [
            sorted({out for new in better for out in new.face.onward[side]}) for side in range(6)
        ]
        self.stops: Final = [
            any(new.face.stop_at[side] >= 0 for new in better) for side in range(6)
        ]
        self.value: Final = _last_value(atlas, lay)


def _last_value(atlas: Atlas, lay: Lay) -> int:
    """What its stop pays in brown."""
    while lay.face.stops and lay.face.colour < GRAY - 1 and upgrades(atlas, lay):
        lay = upgrades(atlas, lay)[0]
    return max([TOWN, *[stop.values[GRAY - 1] for stop in lay.face.stops]])


_SITES: Final[dict[Lay, Site]] = {}


def site_of(atlas: Atlas, lay: Lay) -> Site:
    site = _SITES.get(lay)
    if site is None:
        site = _SITES[lay] = Site(atlas, lay)
    return site


def promise(layout: Layout, corporation: int, colour: int) -> float:
    """The worth of the stops that the corporation reaches or soon could, the nearer the more."""
    atlas, facing = layout.atlas, layout.atlas.facing
    entered, counted = bytearray(len(facing)), bytearray(len(layout.lays) * len(NEARNESS))
    # By tiles needed: the doors by which a train could leave a hex.
    exits: list[list[int]] = [[] for _ in range(len(NEARNESS) + 3)]
    for place in layout.stations[corporation]:
        lay, first = layout.lays[place // 6], place - place % 6
        counted[place // 6 * len(NEARNESS)] = 1
        for side in layout.stop(place).sides:
            exits[0].append(first + side)
            for out in site_of(atlas, lay).onward[side]:
                exits[_tiles_for(lay, colour)].append(first + out)
    for tiles in range(len(NEARNESS)):
        waiting = exits[tiles]
        while waiting:
            door = facing[waiting.pop()]
            if door < 0 or entered[door]:
                continue
            entered[door] = 1
            hex, side = door // 6, door % 6
            lay = layout.lays[hex]
            site, stop = site_of(atlas, lay), lay.face.stop_at[side]
            later = tiles + _tiles_for(lay, colour)
            if stop >= 0:
                counted[hex * len(NEARNESS) + tiles] = 1
            elif site.stops[side] and later < len(NEARNESS):
                counted[hex * len(NEARNESS) + later] = 1
            if stop < 0 or not layout.blocks(corporation, door - side + stop):
                for out in lay.face.onward[side]:
                    waiting.append(door - side + out)
            for out in site.onward[side]:
                exits[later].append(door - side + out)
    return _total(layout, counted)


def _tiles_for(lay: Lay, colour: int) -> int:
    """A tile that must wait for a later phase, or for money, counts double."""
    hard = lay.face.colour >= colour or lay.face.cost > 0
    return 2 if hard else 1


def _total(layout: Layout, counted: bytearray) -> float:
    total = 0.0
    for hex, lay in enumerate(layout.lays):
        if lay.face.stops:
            for tiles in range(len(NEARNESS)):
                if counted[hex * len(NEARNESS) + tiles]:
                    total += NEARNESS[tiles] * (site_of(layout.atlas, lay).value - TOWN)
                    break
    return total
