"""Bathhouses: the second choice at a hot spring."""

from typing import Final

from kaido.core.rules import Rule
from kaido.games.tokaido.crossroads import words
from kaido.games.tokaido.crossroads.components import BATHHOUSE_COST
from kaido.games.tokaido.state import DONE, State, Traveller

NONE_LEFT: Final = Rule("bathhouse.left", "A bathhouse can be taken only while one is left.")
CANNOT_PAY: Final = Rule("bathhouse.coins", "A traveller must hold a coin to pay for a bathhouse.")


def why_not_take(state: State, traveller: Traveller) -> Rule | None:
    if state.bathhouses == 0:
        return NONE_LEFT
    return CANNOT_PAY if traveller.coins < BATHHOUSE_COST else None


def take(state: State) -> None:
    state.bathhouses -= 1
    state.active.bathhouses += 1
    state.active.coins -= BATHHOUSE_COST
    if state.journal is not None:
        words.took_bathhouse(state)
    state.due = DONE
