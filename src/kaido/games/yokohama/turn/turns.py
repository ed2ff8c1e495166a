"""Turns, rounds and the end of the game."""

from typing import Final

from kaido.games.yokohama import steps, words
from kaido.games.yokohama.components import STOCK
from kaido.games.yokohama.state import State

STOCK_YEN: Final = 2


def next_turn(state: State) -> None:
    seat = (state.player.seat + 1) % len(state.players)
    if seat == 0:
        if state.end_triggered is not None and state.round == state.last_round:
            state.step = steps.OVER
            return
        state.round += 1
        if state.journal is not None:
            words.round_begun(state)
    state.player = player = state.players[seat]
    state.turns += 1
    state.step = state.stage = steps.OPENING
    state.placements = state.placed = state.used = state.rivals = 0
    state.agent_sent = False
    for other in state.players:
        there = other.president
        if there is not None and other is not player:
            state.rivals |= there.bit
    if player.yen < STOCK_YEN and player.owns(STOCK):
        if state.journal is not None:
            words.topped_up(state, STOCK_YEN - player.yen)
        player.yen = STOCK_YEN


def trigger_end(state: State, name: str) -> None:
    """This round is finished, and one more is played. Later triggers change nothing."""
    if state.end_triggered is None:
        state.end_triggered = name
        state.last_round = state.round + 1
        if state.journal is not None:
            words.end_triggered(state, name)


PHASES: Final = ("setup", "opening", "placement", "movement", "action", "closing", "over")


def phase_of(state: State) -> str:
    """The part of a turn that a position is in, as one of `PHASES`."""
    step = state.step
    if step is steps.OVER:
        return "over"
    if state.round == 0:
        return "setup"
    if step is steps.PLACEMENT:
        return "placement"
    if step is steps.MOVEMENT or step is steps.RECALL:
        return "movement"
    if state.stage is steps.OPENING:
        return "opening"
    return "action" if state.power and state.player.president is state.area else "closing"
