"""Rules of thumb for a corporation's money, on a sketch: dividends, trains and privates."""

from typing import Final

from kaido.bots.eighteenxx.forecast import one, revenue, roster_of
from kaido.bots.eighteenxx.investing import NEVER, keeping, sale, spare
from kaido.bots.eighteenxx.outlook import has_permanent_train, life, rounds_left, shortfall
from kaido.bots.eighteenxx.weights import Style
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx.moves import (
    BANK,
    BANKRUPT,
    PAYOUT,
    POOL,
    WITHHOLD,
    BuyPrivate,
    BuyTrain,
)
from kaido.games.eighteenxx.operating import depot, emergency, trains
from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.title import HOLDING_LIMIT, Train

WORTH_MOVING: Final = 60.0  # a president's gain in a round from moving a train, in tenths


def dividend_move(state: State, corporation: Corporation, style: Style) -> Move:
    """Withhold for a train that is needed soon, or for one that it brings within reach."""
    earned, train = state.revenue, depot.cheapest_train(state)
    if train is None or state.phase.brings_last_set:
        return PAYOUT
    lack = shortfall(state, corporation)
    saves = max(0.0, style.saves_from) * earned < lack <= style.saves_until * earned
    stake = corporation.shares[corporation.president] * corporation.cell.price / HOLDING_LIMIT
    if saves and earned >= style.saves_over * stake:
        return WITHHOLD
    within_reach = corporation.cash < train.price <= corporation.cash + earned
    if within_reach and len(corporation.trains) < state.phase.train_limit:
        needed = max(style.invests_from * earned, style.payback[train.index] * train.price)
        if _takings(state, corporation, train, None, style) > needed:
            return WITHHOLD
    return PAYOUT


def _takings(
    state: State, corporation: Corporation, new: Train, old: Train | None, style: Style
) -> float:
    """What a new train adds to the corporation's runs in all its life."""
    lasting = kept = 0
    span = life(state, new, style.pace)
    soon = span
    for train in corporation.trains:
        if train.rusted_by != new.name:
            kept += one(train)
            left = life(state, train, style.pace)
            if left >= span:
                lasting += one(train)
            else:
                soon = min(soon, left)
    traded = 0 if old is None or old.rusted_by == new.name else one(old)
    roster = roster_of(corporation)
    gain = revenue(state, corporation, kept - traded + one(new), 2)
    gain -= revenue(state, corporation, roster if depot.phase_started_by(state, new) else kept, 2)
    if soon == span or traded:
        return gain * span
    later = revenue(state, corporation, lasting + one(new), 3)
    later -= revenue(state, corporation, lasting, 3)
    return gain * soon + later * (span - soon)


def _rusts(state: State, seat: int, new: Train) -> int:
    """How many more of the others' trains than of the seat's own this one would rust."""
    count = 0
    for corporation in state.corporations:
        for train in corporation.trains:
            if train.rusted_by == new.name:
                count += 1 - len(state.players) if corporation.president == seat else 1
    return count


def _merit(
    state: State, corporation: Corporation, new: Train, old: Train | None, style: Style
) -> float:
    takings = _takings(state, corporation, new, old, style)
    if state.phase.brings_last_set:
        return takings  # a treasury counts for nothing at the end
    price = new.price if old is None else new.price - new.trade_discount
    spite = style.spite * _rusts(state, corporation.president, new)
    merit = takings + spite - style.payback[new.index] * price
    if new.rusted_by is not None:
        return merit - style.restraint * len(corporation.trains)
    return merit if has_permanent_train(corporation) else merit + style.insurance


def train_move(state: State, corporation: Corporation, style: Style) -> Move:
    must = trains.must_buy(state, corporation)
    move = _new_train(state, corporation, style, must)
    if move is None:
        move = _sisters_train(state, corporation, style)
    if move is None and must:
        move = _emergency_move(state, corporation, style)
    return PASS if move is None else move


def _new_train(state: State, corporation: Corporation, style: Style, must: bool) -> Move | None:
    """The best that the treasury pays for."""
    chosen: Move | None = None
    best = -NEVER if must else 0.0
    room = len(corporation.trains) < state.phase.train_limit
    for train in state.title.trains:
        if train.price - train.trade_discount > corporation.cash:
            break
        banked = depot.bank_sells(state, train)
        if room and train.price <= corporation.cash and (banked or train in state.pool_trains):
            merit = _merit(state, corporation, train, None, style)
            if merit > best:
                chosen, best = BuyTrain(train.name, BANK if banked else POOL), merit
        if banked and train.trade_ins:
            for old in corporation.trains:
                if old.name in train.trade_ins:
                    merit = _merit(state, corporation, train, old, style)
                    if merit > best:
                        chosen, best = state.moves.trades[old.index], merit
    return chosen


def _sisters_train(state: State, buyer: Corporation, style: Style) -> Move | None:
    """Move a train between one president's corporations: to pool their cash, or to earn more."""
    new = depot.cheapest_train(state)
    if new is None or not buyer.cash or len(buyer.trains) >= state.phase.train_limit:
        return None
    for seller in state.corporations:
        if seller.president != buyer.president or seller is buyer or not seller.trains:
            continue
        train = seller.trains[0]
        pooled = buyer.cash + seller.cash >= new.price > buyer.cash and rounds_left(state) > 1.0
        price = 0
        if has_permanent_train(buyer) and _needs_help(state, buyer, seller, style):
            price = buyer.cash
        elif len(seller.trains) == 1:
            # The seller loses a run, which is cheaper than a train out of the president's pocket.
            if not buyer.trains and pooled and new.price - buyer.cash > 3 * seller.cell.price:
                price = buyer.cash
        elif not buyer.trains:
            price = buyer.cash if pooled or seller.cash > buyer.cash else 1
        elif train.rusted_by is None and not has_permanent_train(buyer):
            price = 1  # the seller has two that last, and the buyer none
        elif pooled and buyer.cash >= style.pools_from:
            price = buyer.cash
        elif _moving_gains(state, buyer, seller, train) > WORTH_MOVING:
            price = 1
        if price and trains.why_not_buy_used(state, buyer, train, seller, price) is None:
            return BuyTrain(train.name, seller.name, price, price)
    return None


def _needs_help(state: State, buyer: Corporation, seller: Corporation, style: Style) -> bool:
    """Whether the buyer's idle cash should go to the seller, for a train that will rust anyway."""
    return min(float(buyer.cash), shortfall(state, seller)) > max(style.helps_from, 1.0)


def _moving_gains(state: State, buyer: Corporation, seller: Corporation, train: Train) -> float:
    if len(seller.trains) <= len(buyer.trains) + 1:
        return 0.0
    seat, mine, theirs = buyer.president, roster_of(buyer), roster_of(seller)
    won = revenue(state, buyer, mine + one(train), 1) - revenue(state, buyer, mine, 1)
    lost = revenue(state, seller, theirs, 1) - revenue(state, seller, theirs - one(train), 1)
    return won * buyer.shares[seat] - lost * seller.shares[seat]


def _emergency_move(state: State, buyer: Corporation, style: Style) -> Move:
    train, gap = depot.cheapest_train(state), emergency.gap(state, buyer)
    assert train is not None
    if gap <= 0:
        return BuyTrain(train.name, BANK if depot.bank_sells(state, train) else POOL)
    if emergency.why_not_go_bankrupt(state, buyer) is None:
        return _last_resort(state, buyer)
    player = state.players[buyer.president]
    chosen: Move = BANKRUPT
    least = NEVER
    for sold in state.corporations:
        shares = emergency.largest_sale(state, buyer, sold)
        if shares:
            loss = keeping(state, player, sold, style) / sold.cell.price
            loss += 0.0 if spare(state, player, sold) else 10.0
            if loss < least:
                needed = -(-gap // sold.cell.price)
                chosen, least = sale(state, sold, min(shares, needed)), loss
    return chosen


def _last_resort(state: State, buyer: Corporation) -> Move:
    for seller in state.corporations:
        if seller.president == buyer.president and seller.trains:
            train = seller.trains[0]
            price = max(buyer.cash, trains.least_price(state, buyer, train))
            if trains.why_not_buy_used(state, buyer, train, seller, price) is None:
                return BuyTrain(train.name, seller.name, price, price)
    return BANKRUPT


def private_move(state: State, corporation: Corporation) -> Move | None:
    """Sell the president's privates to the corporation, at the most that it may pay."""
    if not state.phase.corporations_buy_privates:
        return None
    cash = corporation.cash
    if not corporation.trains:
        train = depot.cheapest_train(state)
        cash -= 0 if train is None else train.price
    closing = not state.title.phases[state.phase.index + 1].corporations_buy_privates
    # Until then a private pays its owner, and cash in hand buys nothing before a stock round.
    due = closing or state.operating_round == state.set_length
    for private in state.players[corporation.president].privates:
        if due or private.lasts_in_corporation:
            price = min(private.most_price, cash)
            if price == private.most_price or (closing and 2 * price >= private.most_price):
                return BuyPrivate(private.id, price, price)
    return None


def discard_move(state: State, corporation: Corporation) -> Move:
    return state.moves.discards[corporation.trains[0].index]
