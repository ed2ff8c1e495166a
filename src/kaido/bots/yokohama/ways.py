"""The best way for the president to each area, counting the assistants that it would take."""

from typing import Final, final

from kaido.games.yokohama.components import CANAL, STAGECOACH, TILES, Area
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn.movement import rides

_STEPPING_STONE: Final = 3.0  # the bother of placing an assistant only to walk through its area
_TOLL: Final = 1.2


@final
class Way:
    def __init__(self, bother: float, stones: list[Area], tolled: bool) -> None:
        self.bother: Final = bother
        self.stones: Final = stones  # the areas passed through that still need an assistant
        self.tolled: Final = tolled


OPEN: Final = Way(0.0, [], False)


def ways(state: State, staffed: int, gains: list[float]) -> list[Way | None]:
    """By tile index. Of two ways, the one is preferred whose stones gain more where they stand."""
    start = state.player.president
    found: list[Way | None] = [None] * len(TILES)
    direct = state.town.area_bits if start is None else state.neighbours[start.index]
    for tile in state.layout:
        if tile.bit & direct:
            found[tile.index] = OPEN
    waiting = [] if start is None else [tile for tile in state.layout if tile.bit & direct]
    for tile in waiting:  # it grows as better ways are found
        way = found[tile.index]
        onward = None if way is None else _through(state, way, tile, staffed, gains[tile.index])
        if onward is None:
            continue
        beside = state.neighbours[tile.index]
        for other in TILES:
            if other.bit & beside and other is not start:
                known = found[other.index]
                if known is None or onward.bother < known.bother:
                    found[other.index] = onward
                    waiting.append(other)
    ridden = rides(state)
    for area in state.town.areas:
        if area.bit & ridden:
            found[area.index] = OPEN
    return found


def _through(state: State, way: Way, tile: Area, staffed: int, gain: float) -> Way | None:
    player = state.player
    rival = tile.bit & state.rivals != 0
    toll = tile is CANAL or (rival and not player.owns(STAGECOACH))
    if toll and player.yen == 0:
        return None
    bother = way.bother + (_TOLL if toll else 0.0)
    if tile is CANAL or tile.bit & staffed:
        return Way(bother, way.stones, way.tolled or toll)
    if len(way.stones) == 3:
        return None
    bother += _STEPPING_STONE - min(gain, 2.5) + (_TOLL if rival else 0.0)
    return Way(bother, [*way.stones, tile], way.tolled or toll)
