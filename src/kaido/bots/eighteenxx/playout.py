"""Playing on by rules of thumb, on a sketch. The engine's own rules move all money and shares."""

from kaido.bots.eighteenxx import managing
from kaido.bots.eighteenxx.forecast import revenue, roster_of, sketch_of
from kaido.bots.eighteenxx.investing import stock_move
from kaido.bots.eighteenxx.opening import auction_move, draft_move
from kaido.bots.eighteenxx.weights import Style
from kaido.core.chance import Dice
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx import play, rounds
from kaido.games.eighteenxx.moves import PAYOUT
from kaido.games.eighteenxx.operating import dividends, operating_round
from kaido.games.eighteenxx.state import (
    AUCTION,
    DISCARD,
    DIVIDEND,
    DRAFT,
    OVER,
    PRIVATES,
    RUN,
    STOCK,
    TRACK,
    TRAINS,
    Corporation,
    State,
)
from kaido.games.eighteenxx.stock import stock_round
from kaido.games.eighteenxx.stock.shares import worth


def money_move(state: State, style: Style) -> Move:
    """The rules of thumb's move, at any step but those on the map."""
    step = state.step
    if step == STOCK:
        return stock_move(state, style)
    corporation = rounds.acting_corporation(state)
    if corporation is None:
        return draft_move(state, style) if step == DRAFT else auction_move(state, style)
    if step == DISCARD:
        return managing.discard_move(state, corporation)
    if step == DIVIDEND:
        return managing.dividend_move(state, corporation, style)
    if step == TRAINS:
        return managing.train_move(state, corporation, style)
    return managing.private_move(state, corporation) or PASS


def shake(state: State, dice: Dice) -> None:
    """Draw how well each corporation's track turns out."""
    for prospect in sketch_of(state).prospects:
        prospect.luck = 0.8 + dice.below(41) / 100


def play_on(state: State, styles: list[Style]) -> int:
    """Play to the end, and return about how many moves that took."""
    count = 0
    while state.step != OVER:
        step = state.step
        if step == STOCK:
            _trade(state, styles[state.seat])
            count += 1
        elif step in (DISCARD, DRAFT, AUCTION):
            play.play(state, money_move(state, styles[rounds.to_move(state)]))
            count += 1
        else:
            corporation = state.operating()
            count += _operate(state, corporation, styles[corporation.president])
    return count


def _trade(state: State, style: Style) -> None:
    move = stock_move(state, style)
    if move is not PASS:
        play.play(state, move)
        return
    stock_round.end_turn(state, asked=True)
    if state.all_passed():
        rounds.advance(state)


def _operate(state: State, corporation: Corporation, style: Style) -> int:
    """The rest of a turn, or as far as a purchase. It skips the engine's search for choices."""
    place = state.place
    while state.place == place:
        step = state.step
        if step in (TRACK, TRAINS, PRIVATES):
            move = money_move(state, style)
            if move is not PASS:
                play.play(state, move)
                return 1 if step == TRACK else 2
        if step == TRACK:
            _build(state, corporation)
        elif step == RUN:
            earned = revenue(state, corporation, roster_of(corporation), 0)
            state.revenue = int(earned / 10 + 0.5) * 10
        elif step == DIVIDEND:
            pays = state.revenue and managing.dividend_move(state, corporation, style) is PAYOUT
            (dividends.pay_out if pays else dividends.withhold)(state, corporation, state.revenue)
        operating_round.end_step(state)
    if operating_round.is_over(state):
        rounds.advance(state)
    return 2


def _build(state: State, corporation: Corporation) -> None:
    """Count a turn's track, and pay for a second station when corporations usually do."""
    sketch_of(state).prospects[corporation.charter.index].turns += 1
    due = corporation.stations == 1 and state.phase.index > 0 and len(corporation.trains) > 0
    if due and operating_round.why_not_pay_for_station(corporation) is None:
        operating_round.station_placed(state, corporation)


def worths(state: State) -> list[float]:
    return [float(worth(state, player)) for player in state.players]


def lead(scores: list[float], seat: int) -> float:
    """Over the best rival and the average one alike: the best alone is a noisy measure."""
    best, total = -1e9, 0.0
    for other, score in enumerate(scores):
        if other != seat:
            best, total = max(best, score), total + score
    return scores[seat] - (best + total / (len(scores) - 1)) / 2
