"""Which tiles a corporation may lay.

`colour` is the phase's tile colour. `closed` holds the indexes of hexes that privates close.
"""

from typing import Final, final

from kaido.core.rules import Rule
from kaido.games.eighteenxx.track.atlas import Atlas, Lay
from kaido.games.eighteenxx.track.layout import NOWHERE, Layout
from kaido.games.eighteenxx.track.reach import can_run_piece, reach_of
from kaido.games.eighteenxx.track.tiles import GRAY, Face

FIXED: Final = Rule("track.fixed", "No tile is laid on a gray, red or blue hex, or on a gray tile.")
COLOUR_ORDER: Final = Rule(
    "track.colour",
    "A yellow tile goes on an empty hex, green on yellow, brown on green and gray on brown.",
)
TOO_EARLY: Final = Rule("track.phase", "Tiles of that colour come in a later phase.")
LABEL: Final = Rule("track.label", "A tile carries the same letters as its hex, or both have none.")
SAME_STOPS: Final = Rule(
    "track.stops",
    "A tile has as many cities and towns as its hex, until two lettered cities merge in brown.",
)
KEEPS_TRACK: Final = Rule(
    "track.keep", "An upgrade keeps all the old track, each piece joined to the same city or town."
)
DEAD_END: Final = Rule(
    "track.edge", "No track may point off the map, or at a blank side of a gray, red or blue hex."
)
NONE_LEFT: Final = Rule("track.supply", "None of that tile is left in the supply.")
CLOSED: Final = Rule("track.closed", "That hex is closed while a player owns its private company.")
CANNOT_PAY: Final = Rule("track.cost", "The treasury must pay the cost that is printed on the hex.")
ONLY_BY_POWER: Final = Rule("track.only-by-power", "Only a private's power lays that tile.")
OUT_OF_REACH: Final = Rule(
    "track.reach",
    "A corporation needs a station in the hex, or track from one of its stations to the new tile.",
)
NOTHING_NEW: Final = Rule(
    "track.new-track",
    "An upgrade of plain track must add a piece that the corporation's trains could run along.",
)

_AT_A_STATION: Final = -1  # in place of the sides by which a hex is reached


@final
class Budget:
    """What a corporation can spend on a tile."""

    def __init__(self, cash: int, discounts: list[tuple[str, int]]) -> None:
        self.cash: Final = cash
        self.discounts: Final = discounts  # each for a hex that has that terrain and no other

    def cost(self, old: Face) -> int:
        """Of a tile on top of this face."""
        cost = old.cost
        for terrain, amount in self.discounts:
            if len(old.terrain) == 1 and old.terrain[0] == terrain:
                cost -= amount
        return max(0, cost)


def why_not_lay(
    layout: Layout, corporation: int, lay: Lay, colour: int, budget: Budget, closed: list[int]
) -> Rule | None:
    hex = lay.hex.index
    old, has_station = layout.lays[hex], layout.station_in(corporation, hex) != NOWHERE
    sides = _AT_A_STATION if has_station else reach_of(layout, corporation).sides(hex)
    return (
        _why_not_fit(old, lay)
        or why_not_hex(layout, old, colour, budget, closed)
        or _why_not_upgrade(layout, corporation, old, lay, sides)
    )


def why_not_lay_anywhere(
    layout: Layout, lay: Lay, colour: int, budget: Budget, closed: list[int]
) -> Rule | None:
    """For a power's tile, which nobody need reach."""
    old = layout.lays[lay.hex.index]
    rule = _why_not_fit(old, lay) or why_not_hex(layout, old, colour, budget, closed)
    return rule or (NONE_LEFT if lay.tile is None or layout.supply[lay.tile.index] == 0 else None)


def why_not_hex(
    layout: Layout, old: Lay, colour: int, budget: Budget, closed: list[int]
) -> Rule | None:
    """What forbids every tile on top of `old`, wherever the corporation's track runs."""
    if old.face.colour >= GRAY:
        return FIXED
    if old.face.colour >= colour:
        return TOO_EARLY
    if old.hex.index in closed:
        return CLOSED
    return CANNOT_PAY if old.face.cost and budget.cost(old.face) > budget.cash else None


def legal_lays(
    layout: Layout, corporation: int, colour: int, budget: Budget, closed: list[int]
) -> list[Lay]:
    return _lays(layout, corporation, colour, budget, closed, False)


def can_lay(
    layout: Layout, corporation: int, colour: int, budget: Budget, closed: list[int]
) -> bool:
    """Whether `legal_lays` holds any; it stops at the first."""
    return len(_lays(layout, corporation, colour, budget, closed, True)) > 0


def _lays(
    layout: Layout, corporation: int, colour: int, budget: Budget, closed: list[int], one: bool
) -> list[Lay]:
    found: list[Lay] = []
    reach = reach_of(layout, corporation)
    for hex in hexes_in_reach(layout, corporation):
        old = layout.lays[hex]
        if why_not_hex(layout, old, colour, budget, closed) is None:
            sides = _AT_A_STATION if layout.station_in(corporation, hex) >= 0 else reach.sides(hex)
            for lay in upgrades(layout.atlas, old):
                if _why_not_upgrade(layout, corporation, old, lay, sides) is None:
                    found.append(lay)
                    if one:
                        return found
    return found


def hexes_in_reach(layout: Layout, corporation: int) -> list[int]:
    """The hexes with the corporation's stations, and those that its trains can enter."""
    hexes = [place // 6 for place in layout.stations[corporation]]
    seen = bytearray(len(layout.lays))
    for hex in hexes:
        seen[hex] = 1
    for door in reach_of(layout, corporation).doors:
        if not seen[door // 6]:
            seen[door // 6] = 1
            hexes.append(door // 6)
    return hexes


def _why_not_upgrade(
    layout: Layout, corporation: int, old: Lay, lay: Lay, sides: int
) -> Rule | None:
    """`sides` has a bit for each side by which the corporation reaches the hex."""
    if lay.tile is None or layout.supply[lay.tile.index] == 0:
        return NONE_LEFT
    if lay.tile.only_by_power:
        return ONLY_BY_POWER
    hex = lay.hex.index
    if sides == _AT_A_STATION:
        return None
    if not sides & lay.face.exits:
        return OUT_OF_REACH
    if not old.face.track or not layout.atlas.upgrade_must_add_track:
        return None
    for a, b in lay.face.track:
        if b not in old.face.onward[a] and (
            can_run_piece(layout, corporation, hex * 6 + a, hex * 6 + b)
            or can_run_piece(layout, corporation, hex * 6 + b, hex * 6 + a)
        ):
            return None
    return NOTHING_NEW


def upgrades(atlas: Atlas, old: Lay) -> list[Lay]:
    """Every lay that fits on top of this one, whoever lays it and whenever."""
    if old.upgrades is None:
        lays = [
            atlas.lay(old.hex, tile, rotation)
            for tile in atlas.tiles
            if _why_not_kind(old.face, tile.faces[0]) is None
            for rotation in range(6)
            if tile.faces[rotation].rotation == rotation
        ]
        old.upgrades = [lay for lay in lays if _why_not_fit(old, lay) is None]
    return old.upgrades


def _why_not_fit(old: Lay, lay: Lay) -> Rule | None:
    """What forbids this lay on top of that one, whoever lays it and whenever."""
    rule = _why_not_kind(old.face, lay.face)
    if rule is not None:
        return rule
    if not _keeps_track(old.face, lay.face):
        return KEEPS_TRACK
    return DEAD_END if lay.face.exits & ~lay.hex.open_sides else None


def _why_not_kind(old: Face, new: Face) -> Rule | None:
    if old.colour >= GRAY:
        return FIXED
    if new.colour != old.colour + 1:
        return COLOUR_ORDER
    if new.label != old.label:
        return LABEL
    merges = new.label != "" and 0 < new.cities < old.cities
    return None if new.towns == old.towns and (new.cities == old.cities or merges) else SAME_STOPS


def _keeps_track(old: Face, new: Face) -> bool:
    for a, b in old.track:
        if b not in new.onward[a]:
            return False
    heirs = 0
    for stop in range(len(old.stops)):
        heir = old.heir(stop, new)
        if heir < 0:
            return False
        heirs |= 1 << heir
    return heirs == (1 << len(new.stops)) - 1
