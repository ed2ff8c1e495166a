"""The president's move: from the hand, walking, riding or home."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.yokohama import words
from kaido.games.yokohama.components import (
    CANAL,
    POSTAL,
    STAGECOACH,
    STATION,
    TRAM,
    Area,
    tiles_in,
)
from kaido.games.yokohama.moves import GO, HOME, RECALL, Go, go
from kaido.games.yokohama.state import State
from kaido.games.yokohama.steps import ACT, CLOSING
from kaido.games.yokohama.steps import RECALL as RECALLING
from kaido.games.yokohama.turn.town import count_rivals, pay_rivals, why_not_an_area

MUST_MOVE: Final = Rule("go.elsewhere", "The president must go to another area, or home.")
NEEDS_AN_ASSISTANT: Final = Rule(
    "go.assistant", "The president goes only to an area that holds one of your assistants."
)
RIVAL_IS_THERE: Final = Rule(
    "go.rival", "Without the Postal System, the president cannot stop beside another president."
)
NO_ROUTE: Final = Rule(
    "go.route",
    "The president walks only through areas that hold your assistants, or across the canal, "
    "and no such way leads there.",
)
NOT_THESE_TOLLS: Final = Rule(
    "go.tolls", "A walk names exactly the toll tiles on its way, and no way there has just those."
)
NO_NEEDLESS_TOLL: Final = Rule(
    "go.needless-toll", "The president never pays a toll without which it could get there."
)
CANNOT_PAY_THE_WAY: Final = Rule(
    "go.cost",
    "The way costs 1 yen for the canal and for each other president met, and you cannot pay that.",
)


def rides(state: State) -> int:
    """The set of areas to which the president can ride."""
    player, start, station = state.player, state.player.president, state.station
    if start is None:
        return 0
    areas = state.town.area_bits & ~state.rivals if player.owns(TRAM) else 0
    if station is not None and player.owns(STATION):
        areas |= station.bit & player.staffed
    return areas & ~start.bit


def why_not_stop(state: State, area: Area) -> Rule | None:
    """What forbids this destination, unless the president rides."""
    player = state.player
    if area is player.president:
        return MUST_MOVE
    barred = area.bit & state.rivals != 0 and not player.owns(POSTAL)
    if not area.bit & player.staffed:
        return why_not_an_area(state, area) or (RIVAL_IS_THERE if barred else NEEDS_AN_ASSISTANT)
    return RIVAL_IS_THERE if barred else None


def toll_tiles(state: State, start: Area) -> int:
    """The set of tiles that the president may pass through, but not for nothing."""
    player = state.player
    canal = CANAL.bit if state.neighbours[CANAL.index] else 0
    return canal if player.owns(STAGECOACH) else canal | state.rivals & player.staffed & ~start.bit


def passable(state: State, start: Area, tolls: int) -> int:
    """The set of tiles open to a walk that pays these tolls."""
    return state.player.staffed & ~toll_tiles(state, start) | tolls


def reach(state: State, start: Area, tolls: int) -> int:
    """The set of tiles to which a walk leads that pays at most these tolls."""
    unvisited = passable(state, start, tolls) & ~start.bit
    reached = state.neighbours[start.index]
    while reached & unvisited:
        for tile in state.layout:
            if tile.bit & reached & unvisited:
                unvisited &= ~tile.bit
                reached |= state.neighbours[tile.index]
    return reached


def _reach_with_fewer(state: State, start: Area, tolls: int) -> int:
    reached, rest = 0, tolls
    while rest:
        one = rest & -rest
        reached |= reach(state, start, tolls ^ one)
        rest ^= one
    return reached


def rivals_paid(state: State, move: Go) -> int:
    """The set of areas whose rivals this move pays."""
    if state.player.owns(STAGECOACH) or move.area.bit & rides(state):
        return 0
    return move.tolls | move.area.bit


def cost_of(state: State, move: Go) -> int:
    return count_rivals(state, rivals_paid(state, move)) + (1 if move.tolls & CANAL.bit else 0)


def why_not_go(state: State, move: Go) -> Rule | None:
    area, tolls, start = move.area, move.tolls, state.player.president
    if area.bit & rides(state):
        return NO_NEEDLESS_TOLL if tolls else None
    rule = why_not_stop(state, area)
    if rule is not None:
        return rule
    if start is None:
        if tolls:
            return NO_NEEDLESS_TOLL
    elif tolls & ~toll_tiles(state, start) or not area.bit & reach(state, start, tolls):
        possible = area.bit & reach(state, start, toll_tiles(state, start))
        return NOT_THESE_TOLLS if possible else NO_ROUTE
    elif area.bit & _reach_with_fewer(state, start, tolls):
        return NO_NEEDLESS_TOLL
    return CANNOT_PAY_THE_WAY if cost_of(state, move) > state.player.yen else None


def movements(state: State) -> list[Move]:
    """The moves that `why_not_go` allows, found with one search for each set of tolls."""
    start, ridden = state.player.president, rides(state)
    moves: list[Move] = [GO[area.index] for area in tiles_in(ridden)] if ridden else []
    stops = 0
    for area in state.town.areas:
        if area.bit & state.player.staffed & ~ridden and why_not_stop(state, area) is None:
            stops |= area.bit
    if start is None:
        _offer(state, moves, stops, 0)
    else:
        every, tolls = toll_tiles(state, start), 0
        while stops:
            found = stops & reach(state, start, tolls)
            if found:
                _offer(state, moves, found & ~_reach_with_fewer(state, start, tolls), tolls)
            if tolls == every:
                break
            if not tolls:
                stops &= ~found
            tolls = (tolls - every) & every  # the next subset
    moves.append(HOME)
    return moves


def _offer(state: State, moves: list[Move], areas: int, tolls: int) -> None:
    for area in state.town.areas:
        if area.bit & areas:
            move = go(area, tolls)
            if cost_of(state, move) <= state.player.yen:
                moves.append(move)


def move_president(state: State, move: Go) -> None:
    paid = rivals_paid(state, move)
    if state.journal is not None:
        words.went(state, move, move.area.bit & rides(state) != 0, paid)
    pay_rivals(state, paid)
    if move.tolls & CANAL.bit:
        state.player.yen -= 1
    state.player.president = state.area = move.area
    state.stage = CLOSING
    state.step = ACT


def go_home(state: State) -> None:
    if state.journal is not None:
        words.went_home(state)
    state.player.president = None
    state.stage = CLOSING
    state.step = RECALLING


def recalls(state: State) -> list[Move]:
    return [RECALL[area.index] for area in state.town.areas if area.bit & state.player.staffed]


def recall(state: State, area: Area) -> None:
    state.player.send(area, -1)
    if state.journal is not None:
        words.recalled(state, area)
