"""Seeing it coming: when trains rust, when the game ends, and what a corporation will then lack."""

from typing import Final

from kaido.bots.eighteenxx.forecast import Prospect, one, revenue, roster_of, sketch_of
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.operating.dividends import cell_after_dividend
from kaido.games.eighteenxx.state import OPERATING, Corporation, State
from kaido.games.eighteenxx.stock.market import left_of, right_of
from kaido.games.eighteenxx.title import SHARES, Train

USUAL_PACE: Final = 1.6  # trains that leave the bank in an operating round, exports included


def trains_before(state: State, name: str) -> int:
    """How many trains leave the bank before the first of this kind does."""
    count = 0
    for train in state.title.trains:
        if train.name == name:
            break
        count += state.bank_trains[train.index]
    return count


def rounds_left(state: State, pace: float = USUAL_PACE) -> float:
    """Operating rounds to come, after the one being played."""
    if state.last_set:
        return float(state.set_length - state.operating_round)
    last = state.title.phases[-1]
    if state.phase is last:
        return float(last.operating_rounds)
    return last.operating_rounds + 1 + trains_before(state, last.name) / pace


def life(state: State, train: Train, pace: float = USUAL_PACE) -> float:
    """How many more runs the train is likely to make."""
    rusted_by = train.rusted_by
    if rusted_by is None:
        return rounds_left(state, pace)
    return trains_before(state, rusted_by) / pace


def has_permanent_train(corporation: Corporation) -> bool:
    return len(corporation.trains) > 0 and corporation.trains[-1].rusted_by is None


def shortfall(state: State, corporation: Corporation) -> float:
    """What its president must soon find for a train; less, the further off the rust is."""
    if not corporation.trains:
        cheapest = depot.cheapest_train(state)
        return 0.0 if cheapest is None else float(max(0, cheapest.price - _funds(corporation)))
    best = corporation.trains[-1]
    rusted_by = best.rusted_by
    if rusted_by is None:
        return 0.0
    nearness = min(1.0, 1.4 - life(state, best) / 4)
    if nearness <= 0.0:
        return 0.0
    new = state.title.train_named[rusted_by]
    price = new.price - new.trade_discount // 2  # a trade-in is open only to whoever is in time
    return nearness * max(0, price - _funds(corporation))


def _funds(corporation: Corporation) -> int:
    return corporation.cash if corporation.floated else SHARES * corporation.par.price


def burden(state: State, seat: int) -> float:
    """In a stock round, the shortfalls of a player's corporations together."""
    total = 0.0
    for corporation in state.corporations:
        if corporation.president == seat:
            total += judged(state, corporation).shortfall
    return total


def judged(state: State, corporation: Corporation) -> Prospect:
    """On a sketch, what a share promises for the next set. It is worked out once for each price."""
    prospect = sketch_of(state).prospects[corporation.charter.index]
    if prospect.judged_in != state.stock_round or prospect.judged_at is not corporation.cell:
        prospect.judged_in = -1 if state.round == OPERATING else state.stock_round
        prospect.judged_at = corporation.cell
        _judge(state, corporation, prospect)
    return prospect


def _judge(state: State, corporation: Corporation, prospect: Prospect) -> None:
    title, cell, roster = state.title, corporation.cell, roster_of(corporation)
    runs, last = state.phase.operating_rounds, state.phase.brings_last_set
    best = corporation.trains[-1] if roster else depot.cheapest_train(state)
    if not roster:
        roster = 0 if best is None else one(best)
        runs -= 1
        cell = left_of(title, cell)
    earned = revenue(state, corporation, roster, 2)
    rises = title.plain_dividends or (
        cell_after_dividend(state, corporation, int(earned)).price > corporation.cell.price
    )
    for _ in range(runs if rises else 0):
        cell = right_of(title, cell)
    prospect.dividends = runs * earned / SHARES
    prospect.rise = float(cell.price - corporation.cell.price)
    prospect.assets = 0.0 if last else _funds(corporation) / SHARES
    prospect.permanent = 0.0 if last or best is None or best.rusted_by is not None else 1.0
    prospect.shortfall = shortfall(state, corporation)
