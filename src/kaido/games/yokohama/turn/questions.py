"""The chain of questions: which moves answer each, what a move does, and what then follows."""

from kaido.core.moves import PASS, Move, Pass
from kaido.core.rules import Rule
from kaido.games.yokohama import dealing, steps, words
from kaido.games.yokohama.moves import (
    END,
    GAINS,
    HOME,
    HOUSE,
    KEEP,
    LEAVE,
    PLACE_NONE,
    PUT_STATION,
    Achieve,
    Agent,
    Complete,
    Decision,
    Donate,
    Enrol,
    Gain,
    Get,
    Go,
    Keep,
    Learn,
    Pay,
    Place,
    PutStation,
    Recall,
    Shift,
    Shop,
    Take,
    Trade,
    Use,
)
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn import (
    areas,
    enrolment,
    movement,
    orders,
    placement,
    rewards,
    rows,
    town,
    turns,
)


def legal_moves(state: State) -> list[Move]:
    step = state.step
    if step.kind == steps.OPTIONAL:
        moves = _besides_pass(state)
        moves.append(PASS)
        return moves
    if step is steps.OPENING:
        moves = placement.placements(state)
        moves.append(PLACE_NONE)
        orders.add_additional_actions(state, moves)
        return moves
    if step is steps.MOVEMENT:
        return movement.movements(state)
    if step is steps.CLOSING:
        moves = [END]
        orders.add_additional_actions(state, moves)
        return moves
    if step is steps.FEE:
        return rows.payments(state)
    if step is steps.DONATION:
        return enrolment.donations(state)
    if step is steps.SHIFT_TO:
        return rewards.shift_targets(state)
    if step is steps.ANY_GOODS:
        return list(GAINS[state.left - 1])
    if step is steps.STATION_SITE:
        return [PUT_STATION[area.index] for area in state.town.areas]
    if step is steps.KEEP:
        return [KEEP[order.index] for order in state.player.dealt]
    return []


def _besides_pass(state: State) -> list[Move]:
    step = state.step
    if step is steps.PLACEMENT:
        return placement.placements(state)
    if step is steps.RECOVERY:
        return areas.recoveries(state)
    if step is steps.RECALL:
        return movement.recalls(state)
    if step is steps.CONSTRUCTION:
        return areas.constructions(state)
    if step is steps.PORT:
        return rows.orders_on_offer(state)
    if step is steps.LAB:
        return rows.technologies_on_offer(state)
    if step is steps.WAREHOUSE:
        return rewards.warehouse_takes(state)
    if step is steps.SHIFT_FROM:
        return rewards.shift_sources(state)
    if step is steps.CHINATOWN:
        return areas.trades(state)
    return enrolment.spaces_on_offer(state)


def why_not(state: State, move: Move) -> Rule | None:
    """What forbids a move that is no draw."""
    step = state.step
    if not isinstance(move, Decision):
        return None if isinstance(move, Pass) and step.kind == steps.OPTIONAL else step.rule
    if move.step is not step and move.also is not step:
        in_a_turn = state.round > 0 and step.kind != steps.DRAW
        return orders.BEFORE_OR_AFTER if in_a_turn and move.also is steps.CLOSING else step.rule
    if isinstance(move, Place):
        return placement.why_not_place(state, move.area)
    if isinstance(move, Go):
        return movement.why_not_go(state, move)
    if isinstance(move, Recall):
        return town.why_not_staffed(state, move.area)
    if isinstance(move, Complete):
        return orders.why_not_complete(state.player, move.order)
    if isinstance(move, Achieve):
        return orders.why_not_achieve(state, move.achievement)
    if isinstance(move, Agent):
        return orders.why_not_send_agent(state, move.area)
    if isinstance(move, Use):
        return orders.why_not_use(state, move)
    if isinstance(move, Keep):
        return dealing.why_not_keep(state.player, move.order)
    return _why_not_in_action(state, move)


def _why_not_in_action(state: State, move: Decision) -> Rule | None:
    if isinstance(move, Take):
        return rows.why_not_take(state, move.order)
    if isinstance(move, Learn):
        return rows.why_not_learn(state, move.technology, move.slot)
    if isinstance(move, Pay):
        return rows.why_not_pay(state, move)
    if isinstance(move, PutStation):
        return town.why_not_an_area(state, move.area)
    if isinstance(move, Trade):
        return areas.why_not_trade(state.player, move)
    if isinstance(move, Enrol):
        return enrolment.why_not_enrol(state, move.space)
    if isinstance(move, Donate):
        return enrolment.why_not_donate(state, move)
    if isinstance(move, Shop):
        return areas.why_not_build_shop(state, move.space)
    if isinstance(move, Gain):
        return rewards.why_not_gain(state, move)
    if isinstance(move, Get):
        return rewards.why_not_get(state.player, move)
    if isinstance(move, Shift):
        if move.step is steps.SHIFT_FROM:
            return rewards.why_not_shift_from(state, move.area)
        return rewards.why_not_shift_to(state, move.area)
    return areas.why_not_build_house(state) if move is HOUSE else None


def apply(state: State, move: Move) -> None:
    """Make a legal move, and nothing of what follows by itself."""
    if isinstance(move, Place):
        placement.place(state, move.area)
    elif isinstance(move, Go):
        movement.move_president(state, move)
    elif move is END:
        turns.next_turn(state)
    elif isinstance(move, Pass):
        if state.journal is not None:
            words.passed(state)
        _pass(state)
    elif move is HOME:
        movement.go_home(state)
    elif isinstance(move, Recall):
        movement.recall(state, move.area)
    elif move is PLACE_NONE:
        if state.journal is not None:
            words.passed(state)
        state.step = steps.MOVEMENT
    elif isinstance(move, Complete):
        orders.complete(state, move.order)
    elif isinstance(move, Achieve):
        orders.achieve(state, move.achievement)
    elif isinstance(move, Agent):
        orders.send_agent(state, move.area)
    elif isinstance(move, Use):
        orders.use(state, move)
    elif isinstance(move, Keep):
        dealing.keep(state, move.order)
    else:
        _apply_in_action(state, move)


def _apply_in_action(state: State, move: Move) -> None:
    if isinstance(move, Take):
        rows.choose_order(state, move.order)
    elif isinstance(move, Learn):
        rows.choose_technology(state, move)
    elif isinstance(move, Pay):
        rows.pay_fee(state, move)
    elif isinstance(move, PutStation):
        rows.put_station(state, move.area)
    elif isinstance(move, Trade):
        areas.trade(state, move)
    elif isinstance(move, Enrol):
        enrolment.choose_space(state, move.space)
    elif isinstance(move, Donate):
        enrolment.donate(state, move)
    elif isinstance(move, Shop):
        areas.build_shop(state, move.space)
    elif isinstance(move, Gain):
        rewards.gain_goods(state, move)
    elif isinstance(move, Get):
        rewards.get_piece(state, move)
    elif isinstance(move, Shift):
        if move.step is steps.SHIFT_FROM:
            rewards.shift_from(state, move.area)
        else:
            rewards.shift_to(state, move.area)
    elif move is HOUSE:
        areas.build_house(state)
    elif move is LEAVE:
        areas.recover(state, 1)


def _pass(state: State) -> None:
    step = state.step
    if step is steps.PLACEMENT:
        state.step = steps.MOVEMENT
    elif step is steps.RECOVERY:
        areas.recover(state, 0)
    elif step is steps.RECALL:
        state.step = steps.CLOSING
    elif step is steps.CONSTRUCTION:
        state.step = steps.RECOVERY
    elif step is steps.PORT:
        rows.slide_port(state)
    else:
        state.step = state.resume


def settle(state: State) -> None:
    """Do all that happens by itself, up to the next question or draw."""
    while True:
        step = state.step
        if step is steps.ACT:
            areas.act(state)
        elif step is steps.TOKEN:
            areas.take_token(state)
        elif step.kind == steps.OPTIONAL and not _besides_pass(state):
            if state.journal is not None:
                words.skipped(state, placement.open_areas(state) != 0)
            _pass(state)
        else:
            return
