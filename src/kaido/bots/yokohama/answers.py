"""Answers to the questions inside a turn, each chosen by the position that it leaves."""

from typing import Final

from kaido.bots.yokohama.judge import Judge
from kaido.bots.yokohama.lines import Line, by_lead, settle
from kaido.bots.yokohama.prospects import rough_worth
from kaido.core.moves import PASS, Move
from kaido.games.yokohama import steps
from kaido.games.yokohama.components import ALL_HOUSES, ALL_SHOPS, SHOP_SPACES, Amounts, Area
from kaido.games.yokohama.moves import (
    FROM,
    FROM_HAND,
    PUT_STATION,
    TO,
    Achieve,
    Agent,
    Complete,
    Donate,
    Pay,
    Shop,
)
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn.areas import constructions, houses_built, shops_built
from kaido.games.yokohama.turn.orders import add_additional_actions
from kaido.games.yokohama.turn.questions import legal_moves

# Points, for completing an order now. The learned weights have seldom seen one left waiting.
BIRD_IN_HAND: Final = 5.0
_SHORT_HANDED: Final = 2  # assistants in hand, below which idle ones are taken back


def is_asked(state: State) -> bool:
    """Whether an action or a reward is still asking its questions."""
    step = state.step
    return not (step is state.stage or step is steps.PLACEMENT or step is steps.MOVEMENT)


def answered(line: Line, judge: Judge) -> Line:
    """The line, or a fork of it, with every pending question answered."""
    while is_asked(line.state):
        move = _by_rule(line.state, judge)
        if move is None:
            line = best_answers(line, judge, 1)[0]
        else:
            line.play(move)
    return line


def best_answers(line: Line, judge: Judge, count: int) -> list[Line]:
    """Forks for the best answers to this question, each with its price paid."""
    step = line.state.step
    options: list[Line] = []
    for move in worth_trying(line.state, judge):
        option = line.fork()
        state = option.state
        if move is not PASS:  # options are compared before the token and the recovery
            option.make(move)
        while _is_a_detail(state):
            option.make(_detail(state, judge))
        option.lead = judge.lead(state)
        if move is PASS:
            option.lead += 0.001
            option.make(move)
        elif state.step is not step and _is_a_reward(state):
            option.lead += state.left * min(1.1, 0.3 + 0.2 * judge.turns_left(state))
        options.append(option)
    options.sort(key=by_lead)
    best = options[:count]
    for option in best:
        settle(option.state)
    return best


def with_additional_actions(line: Line, judge: Judge) -> Line:
    """Complete, claim and use all that pays, agents aside. The result is judged."""
    line.lead = judge.lead(line.state)
    while True:
        moves: list[Move] = []
        add_additional_actions(line.state, moves)
        best, most = line, line.lead
        for move in moves:
            if isinstance(move, Agent):
                continue
            option = line.fork()
            option.play(move)
            option = answered(option, judge)
            option.lead = merit = judge.lead(option.state)
            if isinstance(move, Achieve):
                merit += 100.0  # first, as an order may spend what it asks for
            elif isinstance(move, Complete):
                merit += BIRD_IN_HAND
            if merit > most:
                best, most = option, merit
        if best is line:
            return line
        line = best


def _is_a_detail(state: State) -> bool:
    step = state.step
    return step is steps.FEE or step is steps.DONATION or step is steps.STATION_SITE


def _is_a_reward(state: State) -> bool:
    step = state.step
    return step is steps.WAREHOUSE or step is steps.SHIFT_FROM or step is steps.ANY_GOODS


def _by_rule(state: State, judge: Judge) -> Move | None:
    """The answer to a question that is not worth trying out."""
    if _is_a_detail(state):
        return _detail(state, judge)
    if state.step is steps.SHIFT_FROM:
        return _shift_from(state, judge)
    if state.step is steps.SHIFT_TO:
        return _shift_to(state, judge)
    if state.step is steps.CONSTRUCTION:
        moves = _buildings(state, judge)
        return moves[0] if len(moves) == 1 else None
    return None


def worth_trying(state: State, judge: Judge) -> list[Move]:
    return _buildings(state, judge) if state.step is steps.CONSTRUCTION else legal_moves(state)


def _buildings(state: State, judge: Judge) -> list[Move]:
    """The house and the better shop spaces. Not to build is a choice only if it delays the end."""
    worths, first = judge.appraiser.prospects.site_worths, state.area.index * SHOP_SPACES
    offered, best = constructions(state), 0.0
    for move in offered:
        if isinstance(move, Shop):
            best = max(best, worths[first + move.space])
    least = min(best, max(best - 1.5, 0.5)) if judge.turns_left(state) else min(best, 0.5)
    moves = [m for m in offered if not isinstance(m, Shop) or worths[first + m.space] >= least]
    player = state.player
    if shops_built(player) == ALL_SHOPS - 1 or houses_built(player) == ALL_HOUSES - 1:
        moves.append(PASS)
    return moves


def _detail(state: State, judge: Judge) -> Move:
    prospects, player = judge.prospects(state), state.player
    best: Move = PASS
    most = -1000.0
    if state.step is steps.STATION_SITE:
        for area in state.town.areas:
            merit = prospects.buildings(area) + 0.5 * player.assistants[area.index]
            if merit + prospects.want(area) > most:
                best, most = PUT_STATION[area.index], merit + prospects.want(area)
        return best
    # At the very end an import is worth no more than the 2 yen for which it stands in.
    rebate = 1.3 if judge.turns_left(state) == 0.0 else 0.0
    for move in legal_moves(state):
        cost = _cost(move)
        merit = rebate * cost.imports - rough_worth(cost)
        merit -= cost.copper * prospects.wants[0] + cost.silk * prospects.wants[1]
        merit -= cost.tea * prospects.wants[2] + cost.fish * prospects.wants[3]
        if merit > most:
            best, most = move, merit
    return best


def _cost(move: Move) -> Amounts:
    if isinstance(move, Pay):
        return move.cost
    assert isinstance(move, Donate)
    return move.cost


def _shift_targets(state: State) -> int:
    """An assistant shifted into the area of the action would only be recovered."""
    return state.town.area_bits & ~state.area.bit if state.power else state.town.area_bits


def _shift_from(state: State, judge: Judge) -> Move:
    player = state.player
    target = judge.best_post(state, _shift_targets(state))
    if target is None:
        return PASS
    if state.power and player.staffed & state.area.bit:
        return FROM[state.area.index]
    if player.hand.assistants > _SHORT_HANDED:
        return FROM_HAND
    losses, least = judge.postings(state, -1), judge.postings(state, 1)[target.index] - 0.2
    source: Area | None = None
    for area in state.town.areas:
        if area.bit & player.staffed and area is not target and losses[area.index] < least:
            source, least = area, losses[area.index]
    return PASS if source is None else FROM[source.index]


def _shift_to(state: State, judge: Judge) -> Move:
    source = state.source
    target = judge.best_post(state, _shift_targets(state) & ~(0 if source is None else source.bit))
    return legal_moves(state)[-1] if target is None else TO[target.index]
