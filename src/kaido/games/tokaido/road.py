"""The road: whose turn it is, where a traveller may stop, and what a stop begins."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.tokaido import encounters, inns, stops, villages, words
from kaido.games.tokaido.components import (
    ENCOUNTER,
    END,
    FARM,
    HOT_SPRING,
    INN,
    PANORAMAS,
    SEA,
    TEMPLE,
    VILLAGE,
    Space,
)
from kaido.games.tokaido.crossroads import turn
from kaido.games.tokaido.moves import GO
from kaido.games.tokaido.state import (
    DONATE,
    DONE,
    OVER,
    WALK,
    State,
    Traveller,
)

FORWARD_ONLY: Final = Rule("road.forward", "A traveller always goes forward.")
NOT_PAST_AN_INN: Final = Rule("road.inn", "Everyone stops at each inn: nobody walks past one.")
NO_ROOM: Final = Rule(
    "road.room", "A space holds one traveller; with 4 or 5 players, a double space holds two."
)
NO_COINS: Final = Rule("road.no-coins", "A traveller with no coins stops at no village or temple.")
NOTHING_TO_VIEW: Final = Rule(
    "crossroads.panorama",
    "A traveller who has finished a panorama stops there only while a cherry tree is left.",
)


def space_at(state: State, index: int) -> Space:
    return state.journey.road[END - index if state.journey.return_trip else index]


def room(state: State, space: Space) -> int:
    if space.kind == INN:
        return state.journey.pawns
    return 2 if space.double and state.journey.doubles else 1


def why_not_go(state: State, space: Space) -> Rule | None:
    return why_not_reach(state, space) or _why_not_stop(state, state.active, space)


def why_not_reach(state: State, space: Space) -> Rule | None:
    here = state.active.space.distance
    if space.distance <= here:
        return FORWARD_ONLY
    for distance in range(here + 1, space.distance):
        if state.journey.road[distance].kind == INN:
            return NOT_PAST_AN_INN
    return None


def _why_not_stop(state: State, traveller: Traveller, space: Space) -> Rule | None:
    return NO_ROOM if state.full & space.bit else why_closed(state, traveller, space.kind)


def why_closed(state: State, traveller: Traveller, kind: int) -> Rule | None:
    """Why this kind of space has nothing for this traveller."""
    if kind <= SEA:
        rule = stops.why_not_paint(traveller, PANORAMAS[kind])
        if rule is not None and state.journey.crossroads:
            return None if state.cherry_trees > 0 else NOTHING_TO_VIEW
        return rule
    if kind in (TEMPLE, VILLAGE) and traveller.coins == 0 and not traveller.neutral:
        return NO_COINS
    return None


def walk_moves(state: State) -> list[Move]:
    traveller, road = state.active, state.journey.road
    moves: list[Move] = []
    distance = traveller.space.distance
    while True:
        distance += 1
        space = road[distance]
        if _why_not_stop(state, traveller, space) is None:
            moves.append(GO[space.index])
        if space.kind == INN:
            return moves


def go(state: State, space: Space) -> None:
    traveller, kind = state.active, space.kind
    traveller.space = space
    traveller.arrival = state.turn
    if kind != INN and (state.entered & space.bit or room(state, space) == 1):
        state.full |= space.bit
    state.entered |= space.bit
    if state.journal is not None:
        words.walked(state)
    if kind == INN:
        inns.arrive(state)
    elif traveller.neutral:
        state.due = DONE
        if kind == TEMPLE:
            stops.donate(state, 0)
    elif state.journey.crossroads:
        turn.arrive(state)
    else:
        visit(state, kind)


def visit(state: State, kind: int) -> None:
    """What a space does in the base game."""
    if kind <= SEA:
        stops.paint(state, PANORAMAS[kind])
    elif kind == FARM:
        stops.work(state)
    elif kind == HOT_SPRING:
        stops.enter_spring(state)
    elif kind == TEMPLE:
        state.due = DONATE
    elif kind == ENCOUNTER:
        encounters.begin(state)
    else:
        villages.enter(state)


def carry_on(state: State) -> None:
    """After a stop: the meal if one is to come, and otherwise the next turn."""
    if state.unserved:
        inns.serve(state)
        return
    if state.at_stop and turn.carry_on(state):
        return
    if state.guests == state.journey.pawns:
        if state.active.space.distance == END:
            finish(state)
            return
        inns.clear_table(state)
        state.leg += 1
        state.entered = state.full = 0
        if state.journal is not None:
            words.set_out(state)
    last = state.travellers[0]
    for traveller in state.travellers:
        if traveller.is_behind(last):
            last = traveller
    state.active = last
    state.decider = last.seat
    if last.neutral:  # the player furthest ahead moves it
        state.decider = 1 if state.travellers[0].is_behind(state.travellers[1]) else 0
    state.turn += 1
    state.due = WALK


def finish(state: State) -> None:
    state.due = OVER
    if state.journal is not None:
        words.finished(state)
