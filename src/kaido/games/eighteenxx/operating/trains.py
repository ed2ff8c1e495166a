"""Buying trains: from the bank, the pool or another corporation, and by trading one in."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import train_log
from kaido.games.eighteenxx.moves import BANK, POOL, BuyTrain
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.privates import TREASURY_IS_SHORT, close_with_first_train
from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.title import Train

AT_THE_LIMIT: Final = Rule("trains.limit", "A corporation at the train limit buys no train.")
SOLD_IN_ORDER: Final = Rule(
    "trains.in-order", "The bank sells its trains in order, and that one is not on sale yet."
)
SOLD_OUT: Final = Rule("trains.sold-out", "The bank has no such train left.")
NOT_IN_POOL: Final = Rule("trains.pool", "The pool holds no such train.")
NOT_THE_SELLERS: Final = Rule(
    "trains.seller", "A train is bought from another corporation that owns one of that kind."
)
AT_LEAST_ONE: Final = Rule("trains.least-price", "Another corporation's train costs at least 1.")
MUST_BUY: Final = Rule(
    "trains.must-buy", "A corporation with a route and no train must buy a train."
)
NO_TRADE: Final = Rule("trains.trade", "No train now on sale takes that one in trade.")
ONLY_THE_CHEAPEST: Final = Rule(
    "emergency.cheapest",
    "A president helps to pay only for the cheapest train in the bank and the pool: the bank's, "
    "if both have that kind.",
)
NOT_OVER_PRINTED: Final = Rule(
    "emergency.printed-price",
    "A president helps to pay for another corporation's train only up to its printed price.",
)
NO_HELP_FOR_USED: Final = Rule(
    "emergency.no-help", "A president never helps to pay for another corporation's train."
)
NO_USED_AFTER_SALE: Final = Rule(
    "emergency.after-a-sale",
    "After selling shares for a train, a president buys it from the bank or the pool.",
)
RAISE_CASH: Final = Rule(
    "emergency.short", "The treasury and the president's cash together do not pay for that train."
)
SPEND_THE_SALE: Final = Rule(
    "emergency.least-price",
    "After selling shares for a train, a president must pay so much that the last share sold "
    "was needed.",
)


def must_buy(state: State, corporation: Corporation) -> bool:
    return (
        not corporation.trains
        and depot.cheapest_train(state) is not None
        and state.map.has_route(corporation)
    )


def means(state: State, corporation: Corporation) -> int:
    """The treasury and the president's cash."""
    return corporation.cash + state.players[corporation.president].cash


def why_not_buy_new(
    state: State, corporation: Corporation, train: Train, seller: str
) -> Rule | None:
    """From BANK or POOL, at the printed price."""
    if seller == POOL:
        if train not in state.pool_trains:
            return NOT_IN_POOL
    elif not depot.bank_sells(state, train):
        return SOLD_IN_ORDER if state.bank_trains[train.index] else SOLD_OUT
    if len(corporation.trains) >= state.phase.train_limit:
        return AT_THE_LIMIT
    if train.price <= corporation.cash:
        return None
    if not must_buy(state, corporation):
        return TREASURY_IS_SHORT
    if train is not depot.cheapest_train(state) or (
        seller == POOL and depot.bank_sells(state, train)
    ):
        return ONLY_THE_CHEAPEST
    return RAISE_CASH if train.price > means(state, corporation) else None


def least_price(state: State, corporation: Corporation, train: Train) -> int:
    """For another corporation's train."""
    if state.last_sale_price and train.price > corporation.cash:
        return max(1, means(state, corporation) - state.last_sale_price + 1)
    return 1


def most_price(state: State, corporation: Corporation, train: Train) -> int:
    helps = state.title.president_helps_buy_from_corporations
    if helps and train.price > corporation.cash and must_buy(state, corporation):
        return min(train.price, means(state, corporation))
    return corporation.cash


def why_not_buy_used(
    state: State, corporation: Corporation, train: Train, seller: Corporation, price: int
) -> Rule | None:
    if seller is corporation or train not in seller.trains:
        return NOT_THE_SELLERS
    if len(corporation.trains) >= state.phase.train_limit:
        return AT_THE_LIMIT
    helps = state.title.president_helps_buy_from_corporations
    if state.last_sale_price and not helps:
        return NO_USED_AFTER_SALE
    if price < least_price(state, corporation, train):
        return AT_LEAST_ONE if price < 1 else SPEND_THE_SALE
    if price <= most_price(state, corporation, train):
        return None
    if not must_buy(state, corporation):
        return TREASURY_IS_SHORT
    if not helps:
        return NO_HELP_FOR_USED
    return NOT_OVER_PRINTED if price > train.price else RAISE_CASH


def traded_for(state: State, old: Train) -> Train | None:
    """The train on sale that takes this one in trade."""
    for train in state.title.trains:
        if old.name in train.trade_ins and depot.bank_sells(state, train):
            return train
    return None


def why_not_trade(state: State, corporation: Corporation, old: Train) -> Rule | None:
    if old not in corporation.trains:
        return depot.NOT_ITS_TRAIN
    new = traded_for(state, old)
    if new is None:
        return NO_TRADE
    return TREASURY_IS_SHORT if new.price - new.trade_discount > corporation.cash else None


def purchases(state: State, corporation: Corporation) -> list[Move]:
    moves: list[Move] = []
    for train in state.title.trains:
        if why_not_buy_new(state, corporation, train, BANK) is None:
            moves.append(BuyTrain(train.name, BANK))
    for train in depot.kinds(state.pool_trains):
        if why_not_buy_new(state, corporation, train, POOL) is None:
            moves.append(BuyTrain(train.name, POOL))
    for seller in state.corporations:
        for train in depot.kinds(seller.trains):
            least = least_price(state, corporation, train)
            if why_not_buy_used(state, corporation, train, seller, least) is None:
                most = most_price(state, corporation, train)
                moves.append(BuyTrain(train.name, seller.name, least, most))
    for train in depot.kinds(corporation.trains):
        if why_not_trade(state, corporation, train) is None:
            moves.append(state.moves.trades[train.index])
    return moves


def has_choice(state: State, corporation: Corporation) -> bool:
    if len(corporation.trains) < state.phase.train_limit:
        for seller in state.corporations:
            if seller.trains and seller is not corporation:
                # The usual case, which spares listing them all.
                if why_not_buy_used(state, corporation, seller.trains[0], seller, 1) is None:
                    return True
                break
    return bool(purchases(state, corporation)) or must_buy(state, corporation)


def only_least_price_forbids(state: State, corporation: Corporation) -> bool:
    """With no legal purchase: whether there would be one, but for the sale made in this step."""
    return corporation.cash > 0 and any(
        why_not_buy_used(state, corporation, train, seller, 1) is SPEND_THE_SALE
        for seller in state.corporations
        for train in seller.trains
    )


def buy_new(state: State, corporation: Corporation, train: Train, seller: str) -> None:
    _call_on_president(state, corporation, train.price)
    state.bank_takes(corporation, train.price)
    corporation.trains = depot.with_train(corporation.trains, train)
    train_log.bought_train(state, corporation, train, seller, train.price)
    close_with_first_train(state, corporation)
    if seller == POOL:
        state.pool_trains = depot.without_train(state.pool_trains, train)
    else:
        depot.release(state, train)


def buy_used(
    state: State, corporation: Corporation, train: Train, seller: Corporation, price: int
) -> None:
    _call_on_president(state, corporation, price)
    corporation.cash -= price
    seller.cash += price
    seller.trains = depot.without_train(seller.trains, train)
    corporation.trains = depot.with_train(corporation.trains, train)
    train_log.bought_train(state, corporation, train, seller.name, price)
    close_with_first_train(state, corporation)


def _call_on_president(state: State, corporation: Corporation, price: int) -> None:
    lack = price - corporation.cash
    if lack > 0:
        state.players[corporation.president].cash -= lack
        corporation.cash += lack
        train_log.president_paid(state, corporation, lack)


def trade(state: State, corporation: Corporation, old: Train) -> None:
    new = traded_for(state, old)
    assert new is not None
    depot.return_to_pool(state, corporation, old)
    state.bank_takes(corporation, new.price - new.trade_discount)
    corporation.trains = depot.with_train(corporation.trains, new)
    train_log.traded(state, corporation, old, new)
    depot.release(state, new)
