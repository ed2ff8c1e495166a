"""Placing assistants."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.yokohama import words
from kaido.games.yokohama.components import NEWSPAPER, TELEGRAM, Area, tiles_in
from kaido.games.yokohama.moves import PLACE
from kaido.games.yokohama.state import State
from kaido.games.yokohama.steps import PLACEMENT
from kaido.games.yokohama.turn.town import (
    NO_ASSISTANT_IN_HAND,
    count_rivals,
    pay_rivals,
    why_not_an_area,
)

SPREAD_OR_PAIR: Final = Rule(
    "place.pattern",
    "Assistants go one each to up to 3 areas (4 with the Newspaper), or two to the same area.",
)
TELEGRAM_NEXT_DOOR: Final = Rule(
    "place.telegram",
    "After two assistants in one area, the Telegram's third goes to an area adjacent to it.",
)
CANNOT_PAY_RIVALS: Final = Rule(
    "place.rivals",
    "Placing an assistant costs 1 yen to each other president there, and you cannot pay that.",
)


def open_areas(state: State) -> int:
    """The set of areas that the placements so far leave open."""
    count, placed, everywhere = state.placements, state.placed, state.town.area_bits
    if count < 2:
        return everywhere
    if count == 2 and _size(placed) == 1:
        if not state.player.owns(TELEGRAM):
            return 0
        return state.neighbours[tiles_in(placed)[0].index] & everywhere
    most = 4 if state.player.owns(NEWSPAPER) else 3
    return everywhere & ~placed if count < most and count == _size(placed) else 0


def why_not_place(state: State, area: Area) -> Rule | None:
    return why_not_an_area(state, area) or _why_not_place(state, area, open_areas(state))


def _why_not_place(state: State, area: Area, allowed: int) -> Rule | None:
    if not area.bit & allowed:
        return TELEGRAM_NEXT_DOOR if allowed and _size(state.placed) == 1 else SPREAD_OR_PAIR
    if state.player.hand.assistants == 0:
        return NO_ASSISTANT_IN_HAND
    return CANNOT_PAY_RIVALS if count_rivals(state, area.bit) > state.player.yen else None


def placements(state: State) -> list[Move]:
    allowed = open_areas(state)
    if not allowed:
        return []
    areas = state.town.areas
    return [PLACE[area.index] for area in areas if _why_not_place(state, area, allowed) is None]


def place(state: State, area: Area) -> None:
    state.player.send(area, 1)
    pay_rivals(state, area.bit)
    state.placements += 1
    state.placed |= area.bit
    state.step = PLACEMENT
    if state.journal is not None:
        words.placed(state, area)


def _size(areas: int) -> int:
    size = 0
    while areas:
        areas &= areas - 1
        size += 1
    return size
