"""Rules of thumb for the draft and the auction of the privates."""

from kaido.bots.eighteenxx.investing import float_money, private_worth
from kaido.bots.eighteenxx.weights import Style
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx.moves import Bid, BuyPrivate
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.stock import auction


def draft_move(state: State, style: Style) -> Move:
    """The best private that leaves enough to float a corporation."""
    free = state.players[state.seat].cash - float_money(state)
    chosen: Move = PASS
    best = 0.0
    for private in state.unsold:
        profit = private_worth(private, style) - private.price
        if private.price <= free and profit > best:
            chosen, best = BuyPrivate(private.id, private.price, private.price), profit
    return chosen


def auction_move(state: State, style: Style) -> Move:
    player, first = auction.bidder(state), state.unsold[0]
    # If all pass, the very first private gets cheaper. After it, passing would only export trains,
    # so the last to pass buys instead.
    stalling = len(state.passed) == len(state.players) - 1 and player.seat not in state.passed
    chosen: Move = PASS
    best = 0.0
    for private in state.unsold:
        free = auction.free_cash(state, player, private)
        if free >= float_money(state):
            free -= float_money(state)
        bids, price = auction.bids_on(state, private), auction.least_bid(state, private)
        move: Move = Bid(private.id, price, price)
        if private is first and not bids:
            price = auction.asking_price(state, private)
            move = BuyPrivate(private.id, price, price)
            if auction.why_not_buy(state, player, private, price) is not None:
                continue
            if private.index > 0 and (stalling or player.seat in state.passed):
                return move
        elif auction.why_not_bid(state, player, private, price) is not None:
            continue
        leads = bool(bids) and bids[-1].seat == player.seat
        profit = private_worth(private, style) - price
        if price <= free and profit > best and not leads:
            chosen, best = move, profit
    return chosen
