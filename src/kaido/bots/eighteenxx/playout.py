"""Playing on by a policy, on the model. The engine's own rules move all money and shares."""

from typing import Final

from kaido.bots.eighteenxx.actions import privates, trains
from kaido.bots.eighteenxx.actions.starts import add_pars, with_funding
from kaido.bots.eighteenxx.actions.stock import add_stock_actions
from kaido.bots.eighteenxx.forecast import roster_of
from kaido.bots.eighteenxx.model import model_of, revenue
from kaido.bots.eighteenxx.policy import Menu, Style
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx import play, rounds
from kaido.games.eighteenxx.moves import WITHHOLD, BuyShare, Par
from kaido.games.eighteenxx.operating import dividends, operating_round
from kaido.games.eighteenxx.state import (
    AUCTION,
    DISCARD,
    DIVIDEND,
    DRAFT,
    OPERATING,
    OPERATING_STEPS,
    OVER,
    PAR,
    RUN,
    STATION,
    STOCK,
    TRACK,
    TRAINS,
    Corporation,
    State,
)
from kaido.games.eighteenxx.stock import stock_round

_MOST_WORK: Final = 50_000  # for one period, which takes a few hundred unless the table stalls


def period(state: State) -> int:
    """0 in the opening; then each stock round is one period, and each set another."""
    return 2 * state.stock_round - (1 if state.round == STOCK else 0)


def decide(state: State, menu: Menu, seat: int, style: Style) -> Move:
    """Fill the menu with the seat's actions about money, and give the best."""
    menu.take_seat(seat, style, state.stock_round * 4 + state.operating_round)
    step = state.step
    if step == STOCK:
        add_stock_actions(state, menu)
    elif step == AUCTION:
        privates.add_auction_actions(state, menu)
    elif step == DRAFT:
        privates.add_draft_actions(state, menu)
    elif step == PAR:
        add_pars(state, menu)
    else:
        corporation = rounds.acting_corporation(state)
        assert corporation is not None
        _add_for_corporation(state, menu, corporation)
    return menu.choice


def _add_for_corporation(state: State, menu: Menu, corporation: Corporation) -> None:
    step = state.step
    if step == DIVIDEND:
        trains.add_dividends(state, menu, corporation)
    elif step == TRAINS:
        trains.add_trains(state, menu, corporation)
        privates.add_exchanges(state, menu, state.players[corporation.president])
    elif step == DISCARD:
        trains.add_discards(state, menu, corporation)
    else:
        privates.add_private_sales(state, menu, corporation)


def moves_of(state: State, choice: Move) -> list[Move]:
    """All the moves of an action on the menu."""
    return (
        with_funding(state, choice) if isinstance(choice, Par) and state.step == STOCK else [choice]
    )


def play_period(state: State, styles: list[Style], menu: Menu) -> None:
    """Play up to the first decision of the next period, or to the end."""
    now, limit = period(state), menu.work + _MOST_WORK
    model_of(state).stirred = -1
    while state.step != OVER and period(state) == now and menu.work < limit:
        menu.work += 1
        if state.step == STOCK:
            _trade(state, styles[state.seat], menu)
        elif state.round == OPERATING and state.step in OPERATING_STEPS:
            corporation = state.operating()
            _operate(state, corporation, styles[corporation.president], menu)
        elif state.round == OPERATING and state.pending:
            state.resume()  # a tile or a station, which the model leaves out
            rounds.advance(state)
        else:
            seat = rounds.to_move(state)
            play.play(state, decide(state, menu, seat, styles[seat]))


def _trade(state: State, style: Style, menu: Menu) -> None:
    """Part of a stock turn. Whoever has passed, and has seen no news since, passes again."""
    model, seat = model_of(state), state.seat
    move = decide(state, menu, seat, style) if model.stirred >> seat & 1 else PASS
    if isinstance(move, BuyShare):
        corporation = state.corporation(move.corporation)
        assert corporation is not None
        model.stirred |= 1 << corporation.president if corporation.floated else -1
        stock_round.buy(state, state.players[seat], corporation, move.source)
        if corporation.cell.sells_many:
            return
    elif move is not PASS:
        for each in moves_of(state, move):
            play.play(state, each)
        model.stirred = -1
        return
    elif not state.has_traded:
        model.stirred &= ~(1 << seat)
    stock_round.end_turn(state, asked=True)
    if state.all_passed():
        rounds.advance(state)


def _operate(state: State, corporation: Corporation, style: Style, menu: Menu) -> None:
    """The rest of a turn, or as far as a purchase. It skips the engine's search for choices."""
    place, seat, model = state.place, corporation.president, model_of(state)
    menu.work += 2
    while state.place == place:
        step = state.step
        if step == RUN:
            earned = revenue(state, corporation, roster_of(corporation), 0)
            state.revenue = int(earned / 10 + 0.5) * 10
        elif step == DIVIDEND:
            if state.revenue and decide(state, menu, seat, style) is not WITHHOLD:
                dividends.pay_out(state, corporation, state.revenue)
            else:
                dividends.withhold(state, corporation, state.revenue)
        elif step == STATION:
            if model.places_station(state, corporation):
                operating_round.station_placed(state, corporation)
                continue
        elif step == TRAINS or state.players[seat].privates:
            move = decide(state, menu, seat, style)
            if move is not PASS:
                play.play(state, move)
                return
        if step == TRACK and not state.tile_is_laid:
            model.build(state, corporation)
        operating_round.end_step(state)
    if operating_round.is_over(state):
        rounds.advance(state)
