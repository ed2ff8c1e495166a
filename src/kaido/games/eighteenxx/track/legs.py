"""Legs: the ways from one stop to the next, out of which routes are made."""

from typing import Final, final

from kaido.games.eighteenxx.track.layout import NOWHERE, Layout


@final
class Leg:
    def __init__(self, start: int, end: int, exits: list[int]) -> None:
        self.start: Final = start  # places
        self.end: Final = end
        self.exits: Final = exits  # the door by which it leaves each hex

    def hexes(self) -> list[int]:
        """From the first stop's hex to the second's."""
        return [*[door // 6 for door in self.exits], self.end // 6]

    def around(self, layout: Layout) -> list[int]:
        """The hexes whose stop it goes around."""
        doors = self.exits[1:]
        return [door // 6 for door in doors if layout.lays[door // 6].face.stop_at[door % 6] >= 0]


def legs_from(layout: Layout, place: int, crossed: bytearray) -> list[Leg]:
    """Every way to another stop that uses no door marked in `crossed`."""
    legs: list[Leg] = []
    for side in layout.stop(place).sides:
        _follow(layout, place, place - place % 6 + side, [], crossed, legs)
    return legs


def _follow(
    layout: Layout, start: int, out: int, exits: list[int], crossed: bytearray, legs: list[Leg]
) -> None:
    door = layout.atlas.facing[out]
    if door == NOWHERE or crossed[out]:
        return
    side = door % 6
    face = layout.lays[door // 6].face
    exits.append(out)
    if face.plain[side]:
        crossed[out] = crossed[door] = 1
        for onward in face.plain[side]:
            _follow(layout, start, door - side + onward, exits, crossed, legs)
        crossed[out] = crossed[door] = 0
    if face.stop_at[side] >= 0 and door - side + face.stop_at[side] != start:
        legs.append(Leg(start, door - side + face.stop_at[side], exits.copy()))
    exits.pop()


def joined(legs: list[Leg]) -> list[int]:
    """The hexes of the route that these legs make, whatever their order and directions."""
    ends = [place for leg in legs for place in (leg.start, leg.end)]
    place = next(place for place in ends if ends.count(place) == 1)
    hexes, left = [place // 6], legs.copy()
    while left:
        leg = next(leg for leg in left if place in (leg.start, leg.end))
        left.remove(leg)
        hexes[-1:] = leg.hexes() if leg.start == place else leg.hexes()[::-1]
        place = leg.end if leg.start == place else leg.start
    return hexes
