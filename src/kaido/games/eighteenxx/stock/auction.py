"""The waterfall auction of the privates.

A turn buys the first unsold private, which is the cheapest, or bids on another. While the first has
bids its bidders *contest* it, and `state.seat` waits at the player whose turn comes next.
"""

from typing import Final

from kaido.core.moves import PASS, Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx import privates
from kaido.games.eighteenxx.log import private_log, round_log
from kaido.games.eighteenxx.moves import Bid, BuyPrivate
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.state import AUCTION, Player, StandingBid, State
from kaido.games.eighteenxx.title import BID_STEP, Private

ONLY_THE_CHEAPEST: Final = Rule(
    "auction.only-cheapest", "Only the cheapest unsold private is bought; the others take bids."
)
NO_BID_ON_CHEAPEST: Final = Rule(
    "auction.no-bid-on-cheapest", "The cheapest unsold private is bought, not bid on."
)
ASKING_PRICE: Final = Rule("auction.price", "The cheapest private sells at its current price.")
BID_TOO_LOW: Final = Rule(
    "auction.least-bid", "A bid is at least 5 over the private's price, and over any bid on it."
)
NOT_A_MULTIPLE: Final = Rule("auction.multiple", "A bid is a multiple of the title's bidding unit.")
CASH_IS_TIED_UP: Final = Rule(
    "auction.free-cash", "A player spends only the cash that is not tied up in their other bids."
)
CONTEST_FIRST: Final = Rule(
    "auction.contest", "While its bidders auction a private, they only raise on it or pass."
)


def begin(state: State) -> None:
    state.step = AUCTION
    state.turns += 1
    round_log.opened(state)


def bids_on(state: State, private: Private) -> list[StandingBid]:
    """The lowest first."""
    return [bid for bid in state.bids if bid.private is private]


def contest(state: State) -> list[StandingBid]:
    return bids_on(state, state.unsold[0]) if state.unsold else []


def bidder(state: State) -> Player:
    """Who decides: the lowest bidder of a contest, or the player whose turn it is."""
    bids = contest(state)
    return state.players[bids[0].seat if bids else state.seat]


def asking_price(state: State, private: Private) -> int:
    return private.price - state.discount if private.index == 0 else private.price


def least_bid(state: State, private: Private) -> int:
    bids = bids_on(state, private)
    least = (bids[-1].price if bids else private.price) + BID_STEP
    return least + -least % state.title.bid_multiple


def most_bid(state: State, player: Player, private: Private) -> int:
    cash = free_cash(state, player, private)
    return cash - cash % state.title.bid_multiple


def tying_bids(state: State, player: Player) -> list[StandingBid]:
    """The player's bids that tie up cash."""
    bids = [bid for bid in state.bids if bid.seat == player.seat]
    if state.title.only_top_bid_ties_up_cash:
        return [bid for bid in bids if bid is bids_on(state, bid.private)[-1]]
    return bids


def free_cash(state: State, player: Player, private: Private) -> int:
    """What the player can put into this private."""
    tied = [bid.price for bid in tying_bids(state, player) if bid.private is not private]
    return player.cash - sum(tied)


def why_not_buy(state: State, player: Player, private: Private, price: int) -> Rule | None:
    if private not in state.unsold:
        return privates.NOT_ON_SALE
    if contest(state):
        return CONTEST_FIRST
    if private is not state.unsold[0]:
        return ONLY_THE_CHEAPEST
    if price != asking_price(state, private):
        return ASKING_PRICE
    return _why_not_afford(state, player, private, price)


def why_not_bid(state: State, player: Player, private: Private, price: int) -> Rule | None:
    if private not in state.unsold:
        return privates.NOT_ON_SALE
    if contest(state):
        if private is not state.unsold[0]:
            return CONTEST_FIRST
    elif private is state.unsold[0]:
        return NO_BID_ON_CHEAPEST
    if price < least_bid(state, private):
        return BID_TOO_LOW
    if price % state.title.bid_multiple:
        return NOT_A_MULTIPLE
    return _why_not_afford(state, player, private, price)


def _why_not_afford(state: State, player: Player, private: Private, price: int) -> Rule | None:
    if price > player.cash:
        return privates.CANNOT_PAY
    return CASH_IS_TIED_UP if price > free_cash(state, player, private) else None


def _offers(state: State, player: Player) -> list[Move]:
    moves: list[Move] = []
    for private in state.unsold:
        price, least = asking_price(state, private), least_bid(state, private)
        if why_not_buy(state, player, private, price) is None:
            moves.append(BuyPrivate(private.id, price, price))
        if why_not_bid(state, player, private, least) is None:
            moves.append(Bid(private.id, least, most_bid(state, player, private)))
    return moves


def legal_moves(state: State) -> list[Move]:
    return [*_offers(state, bidder(state)), PASS]


def has_choice(state: State) -> bool:
    return bool(_offers(state, bidder(state)))


def buy(state: State, player: Player, private: Private, price: int) -> None:
    private_log.bought_private(state, player, private, price)
    privates.buy_from_bank(state, player, private, price)
    state.note_action(player.seat)
    _next_turn(state)
    _fall(state)


def bid(state: State, player: Player, private: Private, price: int) -> None:
    private_log.bid(state, player, private, price)
    if contest(state):
        state.turns += 1
    else:
        state.note_action(player.seat)
        _next_turn(state)
    _withdraw(state, player, private)
    state.bids = (*state.bids, StandingBid(private, player.seat, price))


def pass_turn(state: State, asked: bool) -> None:
    if contest(state):
        player, private = bidder(state), state.unsold[0]
        private_log.dropped_out(state, player, private, asked)
        state.turns += 1
        _withdraw(state, player, private)
        if len(contest(state)) == 1:
            _fall(state)
        return
    private_log.passed(state, asked)
    state.note_pass(state.seat)
    _next_turn(state)
    if state.all_passed():
        _after_all_passed(state)


def _next_turn(state: State) -> None:
    state.turns += 1
    state.seat = state.seat_after(state.seat)


def _withdraw(state: State, player: Player, private: Private) -> None:
    state.bids = tuple([b for b in state.bids if b.seat != player.seat or b.private is not private])


def _fall(state: State) -> None:
    """Each private in turn goes to its only bidder, until one has several or none."""
    bids = contest(state)
    while len(bids) == 1:
        won = bids[0]
        winner = state.players[won.seat]
        _withdraw(state, winner, won.private)
        private_log.won_private(state, winner, won.private, won.price)
        privates.buy_from_bank(state, winner, won.private, won.price)
        bids = contest(state)
    if bids:
        private_log.contest(state, bids)


def _after_all_passed(state: State) -> None:
    state.passed = ()
    first = state.unsold[0]
    if first.index == 0:
        state.discount += BID_STEP
        price = asking_price(state, first)
        private_log.price_cut(state, first, price)
        if price <= 0:
            buy(state, state.players[state.seat], first, 0)
    elif _is_stuck(state):
        private_log.auction_stuck(state)
        state.bids = ()
        privates.withdraw_unsold(state)
    else:
        private_log.auction_pause(state)
        privates.pay_income(state)
        if not state.phase.brings_last_set:
            depot.export(state)


def _is_stuck(state: State) -> bool:
    """Whether all would pass unasked for ever: no cash is free, and no income or export is due."""
    if depot.next_export(state) is not None:
        return False
    for player in state.players:
        if any(private.income for private in player.privates) or _offers(state, player):
            return False
    return True


def finish(state: State) -> None:
    if state.title.auction_sets_priority:
        first = state.order.index(state.seat)
        state.order = state.order[first:] + state.order[:first]
        round_log.auction_ended(state)
