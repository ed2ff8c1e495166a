"""Where a power's tile may go. `colour`, `budget` and `closed` are as in `track.laying`."""

from typing import Final

from kaido.core.rules import Rule
from kaido.games.eighteenxx.powers.tiles import TilePower
from kaido.games.eighteenxx.track.atlas import Lay
from kaido.games.eighteenxx.track.laying import Budget, upgrades, why_not_lay_anywhere
from kaido.games.eighteenxx.track.layout import NOWHERE, Layout
from kaido.games.eighteenxx.track.routes import side_towards

NOT_ITS_HEX: Final = Rule("power.hex", "A power lays its tile only on a hex that it names.")
NOT_ITS_TILE: Final = Rule("power.tile", "A power lays only the tiles that it names.")
MUST_JOIN: Final = Rule("power.pair", "Each tile of a pair points at the other's hex.")


def why_not_place(
    layout: Layout, power: TilePower, lay: Lay, colour: int, budget: Budget, closed: list[int]
) -> Rule | None:
    if lay.hex.id not in power.hexes:
        return NOT_ITS_HEX
    if lay.face.name not in power.tiles:
        return NOT_ITS_TILE
    rule = why_not_lay_anywhere(layout, lay, colour, budget, closed)
    partner = power.partner(lay.hex.id)
    if rule is not None or partner is None:
        return rule
    other = layout.atlas.hex_by_id[partner].index
    side = side_towards(layout.atlas, lay.hex.index, other)
    if side == NOWHERE or not lay.face.exits >> side & 1:
        return MUST_JOIN
    is_first = layout.lays[other].tile is None
    if is_first and not legal_lays(layout.with_tile(lay), power, colour, budget, closed):
        return MUST_JOIN
    return None


def legal_lays(
    layout: Layout, power: TilePower, colour: int, budget: Budget, closed: list[int]
) -> list[Lay]:
    atlas = layout.atlas
    return [
        lay
        for hex in power.hexes
        for lay in upgrades(atlas, layout.lays[atlas.hex_by_id[hex].index])
        if why_not_place(layout, power, lay, colour, budget, closed) is None
    ]
