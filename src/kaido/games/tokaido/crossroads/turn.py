"""A stop in Crossroads: which of its two choices are open, and what follows the first."""

from typing import Final

from kaido.core.moves import PASS, Move
from kaido.core.rules import Rule
from kaido.games.tokaido import stops
from kaido.games.tokaido.components import FARM, HOT_SPRING, PANORAMAS, SEA, TEMPLE, VILLAGE
from kaido.games.tokaido.crossroads import bathhouses, cherry_trees, gaming_room, piles, travellers
from kaido.games.tokaido.crossroads.components import AMULETS, FARM_STAKE
from kaido.games.tokaido.moves import CHOOSE_NEW, CHOOSE_USUAL
from kaido.games.tokaido.state import FIRST_CHOICE, MOVE_AGAIN, OTHER_CHOICE, State, Traveller

ONE_OF_TWO: Final[Rule] = Rule(
    "crossroads.choose", "A traveller takes one of the space's two choices, and may not pass."
)
THE_OTHER: Final[Rule] = Rule(
    "crossroads.other", "A traveller who has both choices now takes the other one, or passes."
)
NO_COINS: Final = Rule("crossroads.coins", "Giving at a temple and shopping both need a coin.")


def arrive(state: State) -> None:
    travellers.arrive(state)
    state.at_stop = True
    state.both_choices = travellers.takes_both(state.active, state.active.space.kind)
    state.new_amulet = 0
    state.due = FIRST_CHOICE


def why_not_usual(traveller: Traveller, kind: int) -> Rule | None:
    """Why the base game's choice is closed to a traveller at this kind of space."""
    if kind <= SEA:
        return stops.why_not_paint(traveller, PANORAMAS[kind])
    return NO_COINS if kind in (TEMPLE, VILLAGE) and traveller.coins == 0 else None


def why_not_new(state: State, traveller: Traveller, kind: int) -> Rule | None:
    """The same for the choice that Crossroads adds."""
    if kind <= SEA:
        return cherry_trees.why_not_take(state)
    if kind == FARM:
        return gaming_room.why_not_stake(traveller, FARM_STAKE)
    if kind == HOT_SPRING:
        return bathhouses.why_not_take(state, traveller)
    return piles.why_not_look(state, traveller, kind)


def why_not_choose(state: State, new: bool) -> Rule | None:
    if state.due == OTHER_CHOICE and new == state.chose_new:
        return THE_OTHER
    traveller, kind = state.active, state.active.space.kind
    return why_not_new(state, traveller, kind) if new else why_not_usual(traveller, kind)


def choice_moves(state: State) -> list[Move]:
    moves: list[Move] = []
    if why_not_choose(state, False) is None:
        moves.append(CHOOSE_USUAL[state.active.space.kind])
    if why_not_choose(state, True) is None:
        moves.append(CHOOSE_NEW[state.active.space.kind])
    if state.due == OTHER_CHOICE:
        moves.append(PASS)
    return moves


def take_new_choice(state: State, kind: int) -> None:
    if kind <= SEA:
        cherry_trees.take(state)
    elif kind == FARM:
        gaming_room.stake(state, FARM_STAKE)
    elif kind == HOT_SPRING:
        bathhouses.take(state)
    else:
        piles.look(state)


def carry_on(state: State) -> bool:
    """Once a choice is over, ask for what follows it, or say that nothing does."""
    if state.both_choices:
        state.both_choices = False
        state.due = OTHER_CHOICE
        return True
    state.at_stop = False
    # The holder of any amulet is asked, so that the question does not betray Vitality.
    if state.active.held & AMULETS & ~state.new_amulet and _is_ahead_of_all(state):
        state.due = MOVE_AGAIN
        return True
    return False


def _is_ahead_of_all(state: State) -> bool:
    for other in state.travellers:
        if other is not state.active and other.space.distance >= state.active.space.distance:
            return False
    return True
