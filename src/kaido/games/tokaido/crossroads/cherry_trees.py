"""Cherry trees: the second choice at a panorama."""

from typing import Final

from kaido.core.rules import Rule
from kaido.games.tokaido.crossroads import words
from kaido.games.tokaido.crossroads.components import CHERRY_TREE_COINS
from kaido.games.tokaido.state import DONE, State

NONE_LEFT: Final = Rule("cherry-tree.left", "A cherry tree can be taken only while one is left.")


def why_not_take(state: State) -> Rule | None:
    return NONE_LEFT if state.cherry_trees == 0 else None


def take(state: State) -> None:
    state.cherry_trees -= 1
    state.active.cherry_trees += 1
    state.active.coins += CHERRY_TREE_COINS
    if state.journal is not None:
        words.took_cherry_tree(state)
    state.due = DONE
