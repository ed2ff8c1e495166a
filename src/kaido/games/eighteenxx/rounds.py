"""The course of a game: from one decision to the next, through rounds and exports, to the end."""

from kaido.core.engine import CHANCE, NOBODY
from kaido.games.eighteenxx import draws, privates
from kaido.games.eighteenxx.log import round_log
from kaido.games.eighteenxx.operating import depot, operating_round
from kaido.games.eighteenxx.state import (
    AUCTION,
    BANK_BROKEN,
    DEAL,
    DISCARD,
    DRAFT,
    DRAW,
    NO_SEAT,
    OPERATING,
    OVER,
    PAR,
    ROUND_LIMIT,
    SHARE_PRICE,
    STOCK,
    TRAINS,
    Corporation,
    State,
)
from kaido.games.eighteenxx.stock import auction, draft, stock_round


def begin(state: State) -> None:
    """Start play, unless a draw of the set-up is still due."""
    if draws.due(state) is not None:
        return
    if state.round == DRAFT:
        draft.begin(state)
    elif state.round == AUCTION:
        auction.begin(state)
    else:
        if state.title.opening == DEAL:
            privates.withdraw_unsold(state)
        stock_round.begin(state)


def acting_corporation(state: State) -> Corporation | None:
    """The corporation that operates or discards."""
    if state.step == DISCARD:
        return depot.discarder(state)
    if state.round != OPERATING or state.step == OVER:
        return None
    return state.operating() if state.pending_seat() == NO_SEAT else None


def to_move(state: State) -> int:
    step = state.step
    if step == STOCK:
        return state.seat
    if step == OVER:
        return NOBODY
    corporation = acting_corporation(state)
    if corporation is not None:
        return corporation.president
    if step == DRAW:
        return CHANCE
    if state.pending:
        return state.pending_seat()
    return auction.bidder(state).seat if step == AUCTION else state.seat


def advance(state: State) -> None:
    """Do all that happens by itself, up to the next decision or the end."""
    state.break_noticed = state.bank_broken
    _tell_of_break(state)
    while state.step != OVER and state.step != DRAW and not _is_asked(state):
        pass
    _tell_of_break(state)


def _tell_of_break(state: State) -> None:
    if state.bank_broken and not state.break_is_told and state.step != OVER:
        state.break_is_told = True
        round_log.bank_broke(state)


def _is_asked(state: State) -> bool:
    """Whether a decision is due. If not, the game is moved one step on."""
    if depot.discarder(state) is not None:
        state.step = DISCARD
        return True
    if state.step == PAR:
        return True
    if state.step == DISCARD:
        state.step = TRAINS if state.round == OPERATING else STOCK
    if state.round == OPERATING:
        return _is_corporation_asked(state)
    if state.round == STOCK:
        if state.all_passed():
            _end_stock_round(state)
        elif stock_round.has_choice(state):
            return True
        else:
            stock_round.end_turn(state, asked=False)
        return False
    return _is_drafter_asked(state) if state.round == DRAFT else _is_bidder_asked(state)


def _is_corporation_asked(state: State) -> bool:
    if operating_round.is_over(state):
        _end_operating_round(state)
        return False
    corporation = state.operating()
    if operating_round.is_asked(state, corporation):
        return True
    operating_round.skip_step(state, corporation)
    return False


def _is_drafter_asked(state: State) -> bool:
    if draft.is_over(state):
        draft.finish(state)
        stock_round.begin(state)
    elif draft.has_choice(state):
        return True
    else:
        draft.pass_turn(state, asked=False)
    return False


def _is_bidder_asked(state: State) -> bool:
    if not state.unsold:
        auction.finish(state)
        stock_round.begin(state)
    elif auction.has_choice(state):
        return True
    else:
        if state.unasked is not None:
            state.unasked.append(auction.bidder(state))
        auction.pass_turn(state, asked=False)
    return False


def last_set_is_coming(state: State) -> bool:
    """From the train that brings the last set, until the stock round before that set is over."""
    return state.phase.brings_last_set and not state.last_set


def _end_stock_round(state: State) -> None:
    stock_round.finish(state)
    _note_prices(state)
    if state.top_price_reached and not last_set_is_coming(state):
        end_game(state, SHARE_PRICE)
        return
    if state.stock_round == state.title.last_stock_round:
        end_game(state, ROUND_LIMIT)
        return
    state.last_set = state.phase.brings_last_set
    state.set_length = state.phase.operating_rounds
    operating_round.begin(state)


def _end_operating_round(state: State) -> None:
    _note_prices(state)
    cut_short = last_set_is_coming(state)
    if state.top_price_reached and not cut_short:
        end_game(state, SHARE_PRICE)
    elif state.operating_round < state.set_length and not cut_short:
        operating_round.begin(state)
    elif state.break_noticed:
        end_game(state, BANK_BROKEN)
    elif state.last_set:
        end_game(state, f"{state.phase.name.lower()}_train")
    else:
        depot.export(state)
        stock_round.begin(state)


def _note_prices(state: State) -> None:
    if state.closing_prices is not None:
        state.closing_prices[round_name(state)] = share_prices(state)


def share_prices(state: State) -> dict[str, int]:
    return {corporation.name: corporation.cell.price for corporation in state.corporations}


def end_game(state: State, cause: str) -> None:
    state.step = OVER
    state.pending = ()
    state.ended_by = cause
    round_log.ended(state)


def round_name(state: State) -> str:
    if state.round == OPERATING:
        return f"OR {state.stock_round}.{state.operating_round}"
    return f"SR {max(1, state.stock_round)}" if state.round == STOCK else state.round
