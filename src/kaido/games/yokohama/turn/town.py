"""What holds anywhere in the town: which tiles take pieces, and paying rivals."""

from typing import Final

from kaido.core.rules import Rule
from kaido.games.yokohama.components import CANAL, Area
from kaido.games.yokohama.state import State

NOT_IN_TOWN: Final = Rule("town.not-in-play", "That area is not in play with this many players.")
NOTHING_ON_THE_CANAL: Final = Rule(
    "town.canal", "Nothing ever stands on the canal. A president may cross it for 1 yen."
)
NO_ASSISTANT_THERE: Final = Rule("town.no-assistant", "None of your assistants is in that area.")
NO_ASSISTANT_IN_HAND: Final = Rule(
    "hand.no-assistant",
    "Your hand holds no assistant. Those in the warehouse must be fetched first.",
)


def why_not_an_area(state: State, tile: Area) -> Rule | None:
    if tile.bit & state.town.area_bits:
        return None
    return NOTHING_ON_THE_CANAL if tile is CANAL else NOT_IN_TOWN


def why_not_staffed(state: State, tile: Area) -> Rule | None:
    if tile.bit & state.player.staffed:
        return None
    return why_not_an_area(state, tile) or NO_ASSISTANT_THERE


def count_rivals(state: State, areas: int) -> int:
    return len(state.rivals_in(areas)) if areas & state.rivals else 0


def pay_rivals(state: State, areas: int) -> None:
    """Pay 1 yen to the owner of each rival in this set of areas."""
    if areas & state.rivals:
        for rival in state.rivals_in(areas):
            rival.yen += 1
            state.player.yen -= 1
