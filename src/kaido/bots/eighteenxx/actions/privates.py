"""The privates, on the model: bidding for them, exchanging them, and selling them to one's own."""

from typing import Final

from kaido.bots.eighteenxx.estimates import (
    best_train,
    clip,
    flag,
    set_scene,
    shortfall,
    trains_before,
)
from kaido.bots.eighteenxx.holdings import float_money, stake
from kaido.bots.eighteenxx.model import bonus
from kaido.bots.eighteenxx.policy import BID, CASH_IN, Menu
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx import privates
from kaido.games.eighteenxx.moves import Bid, BuyPrivate
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.powers import using
from kaido.games.eighteenxx.state import STOCK, TRACK, Corporation, Player, State
from kaido.games.eighteenxx.stock import auction
from kaido.games.eighteenxx.title import BID_STEP, Private

SHARE: Final = 80  # about what a share that comes with a private is worth
JUMP: Final = 4  # steps, of a bid that is meant to put the others off


def trains_until_closing(state: State) -> int:
    """How many trains leave the bank before the one that closes the privates."""
    for phase in state.title.phases:
        if phase.closes_privates:
            return trains_before(state, phase.name)
    return 99


def _gift(private: Private) -> int:
    shares = 2 if private.gives_presidency is not None else 0 if private.gives_share is None else 1
    return SHARE * shares


def _resale(private: Private) -> int:
    return private.most_price if private.corporations_may_buy else 0


def private_worth(state: State, private: Private) -> float:
    """By rule of thumb: its income, the shares that it brings, and most of its resale."""
    rounds = 1.0 if private.closes_on_first_train else min(trains_until_closing(state) / 4, 4.0)
    if not private.corporations_may_buy and not private.closes_on_first_train:
        rounds *= 2
    return (
        rounds * (private.income + bonus(state, private) / 2)
        + _gift(private)
        + 0.4 * _resale(private)
        + 0.2 * private.price
    )


def _offer(
    state: State, menu: Menu, player: Player, private: Private, move: Move, price: int
) -> None:
    """A bid or a purchase from the bank."""
    free, held, presides, falls = player.cash - price, 0, False, 0.0
    for bid in state.bids:
        if bid.private is not private:
            free -= bid.price if bid.seat == player.seat else 0
            if isinstance(move, BuyPrivate):  # the purchase brings the bids behind it to a head
                falls += 1.0 if bid.seat == player.seat else -1.0 / (len(state.players) - 1)
    for owned in player.privates:
        held += _resale(owned)
    for corporation in state.corporations:
        presides = presides or corporation.president == player.seat
    needed = float_money(state) - (2 * SHARE if private.gives_presidency is not None else 0)
    strands = not presides and free < needed <= free + price
    bids = auction.bids_on(state, private)
    contest = bool(bids) and private is state.unsold[0]
    profit = private_worth(state, private) - price
    menu.put(profit / 40, price / 100, (price - private.price) / 30, private.income / 15)
    menu.put(
        _resale(private) / 150,
        _gift(private) / 100,
        bonus(state, private) / 10,
        flag(private.power is not None),
    )
    menu.put(flag(strands), flag(presides), clip((free - needed) / 150, -2.0, 2.0), held / 250)
    menu.put(flag(contest), flag(isinstance(move, Bid)), len(bids) / 2, falls)
    menu.put(
        flag(state.round == STOCK),
        trains_until_closing(state) / 12,
        len(state.unsold) / 5,
        flag(private.gives_presidency is not None),
    )
    menu.put(
        flag(bool(bids) and price > bids[-1].price + BID_STEP),
        flag(free >= needed),
        flag(state.stock_round > 1),
        price / private.price - 1.0,
    )
    rule = clip(profit / 8, -6.0, 3.0) - 4 * flag(strands) - max(0, held - 250) / 100
    menu.offer(BID, private.index + (0 if price % 2 else 8) + 16 * (price // 10 % 2), move, rule)


def add_bank_privates(state: State, menu: Menu, player: Player) -> None:
    """In a stock round or a draft."""
    for private in state.unsold:
        if private.price <= player.cash:
            move = BuyPrivate(private.id, private.price, private.price)
            _offer(state, menu, player, private, move, private.price)


def add_draft_actions(state: State, menu: Menu) -> None:
    set_scene(state, menu)
    menu.offer_idle(PASS)
    add_bank_privates(state, menu, state.players[state.seat])


def add_auction_actions(state: State, menu: Menu) -> None:
    player, first = auction.bidder(state), state.unsold[0]
    set_scene(state, menu)
    price = auction.asking_price(state, first)
    buys = auction.why_not_buy(state, player, first, price) is None
    # If all pass, the very first private gets cheaper. After it, passing would only stall the game.
    if not (buys and first.index > 0 and _is_last_buyer(state, player, first)):
        menu.offer_idle(PASS)
    if buys:
        _offer(state, menu, player, first, BuyPrivate(first.id, price, price), price)
    for private in state.unsold:
        bids, least = auction.bids_on(state, private), auction.least_bid(state, private)
        if bids and bids[-1].seat == player.seat:
            continue
        ceiling = max(_resale(private) + _gift(private), private.price) + 2 * private.income
        for price in (least, least + JUMP * BID_STEP) if menu.wide else (least,):
            if price <= ceiling and auction.why_not_bid(state, player, private, price) is None:
                _offer(state, menu, player, private, Bid(private.id, price, price), price)


def _is_last_buyer(state: State, player: Player, private: Private) -> bool:
    """Whether everyone else has passed, or cannot pay for it."""
    for other in state.players:
        waits = other is not player and other.seat not in state.passed
        if waits and auction.why_not_buy(state, other, private, private.price) is None:
            return False
    return True


def add_exchanges(state: State, menu: Menu, player: Player) -> None:
    """A private is exchanged for a share when it is about to close, and no sooner by rule."""
    if not player.privates:
        return
    closing = trains_until_closing(state)
    due = closing <= (2 if state.step == STOCK else 0)
    if due or (menu.wide and state.step == STOCK):
        moves: list[Move] = []
        using.add_moves(state, player, moves)
        for move in moves:
            menu.offer_unscored(move, 8.0 if due else -4.0)


def add_private_sales(state: State, menu: Menu, corporation: Corporation) -> None:
    """The president's privates, at the most that the corporation may pay.

    Before the run, only those that may add to it are worth the risk to the money for trains.
    """
    president = state.players[corporation.president]
    if not president.privates or not state.phase.corporations_buy_privates:
        menu.routine(PASS)
        return
    times = set_scene(state, menu)
    menu.offer_idle(PASS)
    early, closing = state.step == TRACK, min(trains_until_closing(state), 10)
    best, new = best_train(corporation), depot.cheapest_train(state)
    last = state.operating_round == state.set_length
    for private in president.privates:
        price = min(private.most_price, corporation.cash)
        if early and (private.power is None or price < private.most_price):
            continue
        if privates.why_not_buy(state, corporation, private, price) is not None:
            continue
        cash, edge = corporation.cash - price, stake(state, corporation, president.seat)
        harm = shortfall(state, best, cash) - shortfall(state, best, corporation.cash)
        denies = new is not None and cash < new.price <= corporation.cash
        extra, forgone = bonus(state, private) * flag(best is not None), private.most_price - price
        menu.put(price / 100, forgone / 60, private.income / 15, extra / 20)
        menu.put(flag(early), flag(last), closing / 5, flag(closing <= 2))
        menu.put(harm / 100, flag(denies), flag(denies and early), min(cash, 800) / 400)
        menu.put(
            edge * 2,
            flag(best is None),
            0.0 if best is None else times.threats[best.index],
            flag(early) * extra / 20,
        )
        rule = -1.0 + 3 * flag(last and not early) + 5 * flag(closing <= 2) + extra / 8
        rule -= forgone / 25 + 3 * flag(denies and early) + 6 * flag(denies and best is None)
        menu.offer(
            CASH_IN, private.index, BuyPrivate(private.id, price, price), clip(rule, -6.0, 6.0)
        )
