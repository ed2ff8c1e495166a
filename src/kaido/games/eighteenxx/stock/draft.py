"""The snake draft of the privates: 0, 1, 2, 2, 1, 0, 0, ..."""

from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx import privates
from kaido.games.eighteenxx.log import private_log, round_log
from kaido.games.eighteenxx.moves import BuyPrivate
from kaido.games.eighteenxx.state import DRAFT, State
from kaido.games.eighteenxx.title import Private


def begin(state: State) -> None:
    state.step = DRAFT
    state.turns += 1
    round_log.opened(state)


def legal_moves(state: State) -> list[Move]:
    player = state.players[state.seat]
    moves: list[Move] = [
        BuyPrivate(private.id, private.price, private.price)
        for private in state.unsold
        if privates.why_not_buy_from_bank(state, player, private, private.price) is None
    ]
    moves.append(PASS)
    return moves


def has_choice(state: State) -> bool:
    return len(legal_moves(state)) > 1


def pick(state: State, private: Private) -> None:
    player = state.players[state.seat]
    private_log.bought_private(state, player, private, private.price)
    privates.buy_from_bank(state, player, private, private.price)
    state.passed = ()
    _next_turn(state)


def pass_turn(state: State, asked: bool) -> None:
    seat = state.seat
    private_log.passed(state, asked)
    state.note_pass(seat)
    _next_turn(state)
    if state.seat == seat and not is_over(state):
        private_log.lost_second_pick(state)
        _next_turn(state)


def _next_turn(state: State) -> None:
    state.turns += 1
    if 0 <= state.seat + state.snake < len(state.players):
        state.seat += state.snake
    else:
        state.snake = -state.snake


def is_over(state: State) -> bool:
    return not state.unsold or state.all_passed()


def finish(state: State) -> None:
    privates.withdraw_unsold(state)
    state.order = state.order[::-1]
    round_log.order_reversed(state)
