"""Set-up: dealing and choosing travellers, and the order of leaving."""

from typing import Final

from kaido.core.rules import Rule
from kaido.games.tokaido import words
from kaido.games.tokaido.components import FIRST_JOURNEY_COINS, PREPARATIONS, TILE
from kaido.games.tokaido.state import (
    CHOOSE_TILE,
    DONE,
    DRAW_ORDER,
    DRAWN,
    TAKEN,
    State,
    Traveller,
    holds,
)

NOT_DEALT: Final[Rule] = Rule("setup.travellers", "A player keeps one of the two travellers dealt.")
LEAVING_ORDER: Final = Rule(
    "setup.order", "The order of leaving names every seat once, and with two players also n."
)


def begin(state: State) -> None:
    if not state.journey.tiles:
        for traveller in state.players():
            traveller.coins = FIRST_JOURNEY_COINS
        state.due = DRAW_ORDER


def deal(state: State, tiles: list[str]) -> None:
    state.active.dealt = tiles
    state.note(DRAWN, state.active.seat, tiles)
    if state.journal is not None:
        words.dealt(state)
    if _pass_round(state):
        state.due = CHOOSE_TILE
        state.turn += 1


def why_not_choose(traveller: Traveller, tile: str) -> Rule | None:
    return None if holds(traveller.dealt, tile) else NOT_DEALT


def choose(state: State, tile: str) -> None:
    state.active.chosen = tile
    state.turn += 1
    if state.journal is not None:
        words.chose(state)
    if not _pass_round(state):
        return
    for traveller in state.players():
        traveller.tile = TILE[traveller.chosen]
        traveller.coins = traveller.tile.coins
        state.note(TAKEN, traveller.seat, [traveller.chosen])
        if state.journal is not None:
            words.revealed(state, traveller)
    state.revelations += 1
    state.due = DRAW_ORDER


def _pass_round(state: State) -> bool:
    """Turn to the next player, and say whether everyone has been."""
    state.decider = (state.active.seat + 1) % state.journey.players
    state.active = state.travellers[state.decider]
    return state.decider == 0


def lots(state: State) -> list[str]:
    """Each traveller as the order of leaving spells it."""
    return ["n" if traveller.neutral else str(traveller.seat) for traveller in state.travellers]


def why_not_leave(state: State, order: list[str]) -> Rule | None:
    return None if sorted(order) == lots(state) else LEAVING_ORDER


def line_up(state: State, order: list[str]) -> None:
    spelled = lots(state)
    leavers = [state.travellers[spelled.index(lot)] for lot in order]
    if state.journal is not None:
        words.lined_up(state, leavers)
    for place, traveller in enumerate(leavers):
        traveller.arrival = -place
        if state.journey.preparations and not traveller.neutral:
            change = max(PREPARATIONS[len(leavers) - 1 - place], -traveller.coins)
            traveller.coins += change
            if state.journal is not None:
                words.prepared(state, traveller, change)
    state.guests = len(leavers)
    state.due = DONE
