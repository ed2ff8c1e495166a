"""The stock round: a turn is any number of sales, and at most one purchase."""

from typing import Final

from kaido.core.moves import PASS, Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import private_log, round_log, share_log
from kaido.games.eighteenxx.moves import IPO, MARKET, BuyPrivate
from kaido.games.eighteenxx.privates import (
    CANNOT_PAY,
    buy_from_bank,
    hand_over,
    player_owning,
    why_not_buy_from_bank,
)
from kaido.games.eighteenxx.state import NO_SEAT, OPERATING, STOCK, Corporation, Player, State
from kaido.games.eighteenxx.stock.market import above, move_marker, operating_order
from kaido.games.eighteenxx.stock.shares import (
    certificates,
    float_if_due,
    holds_too_much,
    sell_to_market,
    start,
    take,
    why_not_part_with,
)
from kaido.games.eighteenxx.title import HOLDING_LIMIT, Charter, Private

NO_SALE_YET: Final = Rule("stock.first-round", "No shares are sold in the first stock round.")
SELL_FIRST: Final = Rule("stock.sell-first", "In a turn, sales come before the purchase.")
BEFORE_OR_AFTER: Final = Rule(
    "stock.sell-before-or-after",
    "In a turn, sales come before the purchase or after it, but not both.",
)
BROWN_FROM_MARKET: Final = Rule(
    "stock.brown-from-market", "Several shares bought in one turn all come from the market."
)
NO_TRADE_IN_PRIVATES: Final = Rule(
    "privates.between-players",
    "Players buy each other's privates only in the titles and phases that allow it, and never in "
    "the first stock round.",
)
NOT_FOR_PLAYERS: Final = Rule(
    "privates.not-for-players", "That private is never sold from one player to another."
)
FROM_ANOTHER_PLAYER: Final = Rule(
    "privates.from-another", "A player buys a private from another player, for 1 or more."
)
ONE_PURCHASE: Final = Rule(
    "stock.one-purchase",
    "A turn has one purchase; only a corporation priced in a brown cell sells several shares.",
)
MUST_SELL: Final = Rule(
    "stock.must-sell",
    "A player over the certificate limit, or over 60% of a corporation, must sell first.",
)
CERTIFICATE_LIMIT: Final = Rule(
    "stock.certificate-limit", "A player at the certificate limit buys no share that counts."
)
OVER_HOLDING_LIMIT: Final = Rule(
    "stock.holding-limit", "No player may buy more than 60% of a corporation."
)
SOLD_THIS_ROUND: Final = Rule(
    "stock.sold-this-round",
    "A player does not buy shares of a corporation that they have sold in this round.",
)
NONE_IN_IPO: Final = Rule("stock.ipo-empty", "That corporation has no share left in its IPO.")
NONE_IN_MARKET: Final = Rule("stock.market-empty", "The market holds no share of that corporation.")
NOT_STARTED: Final = Rule(
    "stock.not-started",
    "A corporation's shares are traded only once its president's certificate has been bought.",
)
ALREADY_STARTED: Final = Rule("stock.started", "That corporation already has a par price.")
NOT_IN_GAME: Final = Rule("stock.not-in-game", "That corporation is not in this game.")
NOT_A_PAR_PRICE: Final = Rule(
    "stock.par-price", "A corporation starts at one of the par prices marked in the market."
)


def begin(state: State) -> None:
    state.round = state.step = STOCK
    state.stock_round += 1
    state.operating_round = 0
    state.passed = ()
    state.queue = ()
    state.last_trader = NO_SEAT
    _begin_turn(state, state.order[0])
    round_log.opened(state)


def _begin_turn(state: State, seat: int) -> None:
    state.seat = seat
    state.turns += 1
    state.has_traded = state.has_bought = state.bought_from_ipo = state.sold_first = False
    state.bought_of = None
    state.just_sold = 0


def why_not_sell(
    state: State, player: Player, corporation: Corporation, shares: int
) -> Rule | None:
    if state.stock_round == 1:
        return NO_SALE_YET
    if state.has_bought:
        if not state.title.sell_after_buying:
            return SELL_FIRST
        if state.sold_first and not state.title.sell_before_and_after_buying:
            return BEFORE_OR_AFTER
    return why_not_part_with(state, player, corporation, shares)


def can_sell(state: State, player: Player) -> bool:
    # Whoever may sell some shares may sell one.
    return any(why_not_sell(state, player, c, 1) is None for c in state.corporations)


def why_only_sell(state: State, player: Player) -> Rule | None:
    """What forbids every purchase, and passing too. The `why_not`s below leave it out."""
    return MUST_SELL if holds_too_much(state, player) and can_sell(state, player) else None


def why_not_par(state: State, player: Player, charter: Charter, price: int) -> Rule | None:
    if charter is state.removed:
        return NOT_IN_GAME
    if charter not in state.unstarted:
        return ALREADY_STARTED
    if price not in state.title.par_cells:
        return NOT_A_PAR_PRICE
    if state.has_bought:
        return ONE_PURCHASE
    if player.cash < state.title.president_shares * price:
        return CANNOT_PAY
    return CERTIFICATE_LIMIT if _at_limit(state, player) else None


def share_price(corporation: Corporation, source: str) -> int:
    return (corporation.par if source == IPO else corporation.cell).price


def why_not_buy(state: State, player: Player, corporation: Corporation, source: str) -> Rule | None:
    if source == IPO:
        if not corporation.ipo:
            return NONE_IN_IPO
    elif not corporation.market:
        return NONE_IN_MARKET
    if state.has_bought:
        if not _may_buy_another(state, corporation):
            return ONE_PURCHASE
        if not state.title.brown_from_ipo and (source == IPO or state.bought_from_ipo):
            return BROWN_FROM_MARKET
    if has_sold(player, corporation):
        return SOLD_THIS_ROUND
    if corporation.shares[player.seat] >= HOLDING_LIMIT and corporation.cell.limits_holding:
        return OVER_HOLDING_LIMIT
    if player.cash < share_price(corporation, source):
        return CANNOT_PAY
    if corporation.cell.counts_certificates and _at_limit(state, player):
        return CERTIFICATE_LIMIT
    return None


def why_not_buy_private(state: State, player: Player, private: Private, price: int) -> Rule | None:
    """From the bank, or from another player."""
    if state.has_bought:
        return ONE_PURCHASE
    owner = player_owning(state, private)
    if owner is None or (state.unsold and not state.phase.players_trade_privates):
        return why_not_buy_from_bank(state, player, private, price)
    if state.stock_round == 1 or not state.phase.players_trade_privates:
        return NO_TRADE_IN_PRIVATES
    if not private.players_may_buy:
        return NOT_FOR_PLAYERS
    if owner is player or price < 1:
        return FROM_ANOTHER_PLAYER
    return CANNOT_PAY if price > player.cash else None


def has_sold(player: Player, corporation: Corporation) -> bool:
    return corporation.sellers >> player.seat & 1 == 1


def _at_limit(state: State, player: Player) -> bool:
    return certificates(state, player) >= state.title.certificate_limit


def _may_buy_another(state: State, corporation: Corporation) -> bool:
    # A par leaves `bought_of` at a corporation in a par cell, which is never brown.
    bought = state.bought_of
    return corporation.cell.sells_many and (bought is None or bought is corporation.charter)


def can_buy(state: State, player: Player) -> bool:
    for corporation in state.corporations:
        if why_not_buy(state, player, corporation, IPO) is None:
            return True
        if why_not_buy(state, player, corporation, MARKET) is None:
            return True
    if state.unstarted:
        first = state.unstarted[0]
        lowest = state.moves.pars[first.index][0]
        if why_not_par(state, player, first, lowest.price) is None:
            return True
    return len(privates_on_offer(state, player)) > 0


def privates_on_offer(state: State, player: Player) -> list[Move]:
    moves: list[Move] = []
    for private in state.unsold:
        if why_not_buy_private(state, player, private, private.price) is None:
            moves.append(BuyPrivate(private.id, private.price, private.price))
    if state.phase.players_trade_privates:
        for other in state.players:
            for private in other.privates:
                if why_not_buy_private(state, player, private, 1) is None:
                    moves.append(BuyPrivate(private.id, 1, player.cash))
    return moves


def has_choice(state: State) -> bool:
    player = state.players[state.seat]
    return can_sell(state, player) or can_buy(state, player)


def legal_moves(state: State) -> list[Move]:
    player, table = state.players[state.seat], state.moves
    moves: list[Move] = []
    for corporation in state.corporations:
        shares = 1
        while why_not_sell(state, player, corporation, shares) is None:
            moves.append(table.sales[corporation.charter.index][shares])
            shares += 1
    if why_only_sell(state, player) is not None:
        return moves
    for corporation in state.corporations:
        for purchase in table.buys[corporation.charter.index]:
            if why_not_buy(state, player, corporation, purchase.source) is None:
                moves.append(purchase)
    if state.unstarted:
        # What one unstarted corporation allows, all do, and a lower price is never harder.
        first, prices = state.unstarted[0], 0
        for start_move in table.pars[first.index]:
            if why_not_par(state, player, first, start_move.price) is not None:
                break
            prices += 1
        for charter in state.unstarted:
            for price in range(prices):
                moves.append(table.pars[charter.index][price])
    moves.extend(privates_on_offer(state, player))
    moves.append(PASS)
    return moves


def sell(state: State, player: Player, corporation: Corporation, shares: int) -> None:
    corporation.sellers |= 1 << player.seat
    _note_trade(state)
    sell_to_market(state, player, corporation, shares)


def par(state: State, player: Player, charter: Charter, price: int) -> None:
    shares = state.title.president_shares
    corporation = start(state, player, charter, price, shares)
    corporation.buyers = 1 << player.seat
    state.bank_takes(player, shares * price)
    _note_purchase(state, charter)
    share_log.started(state, player, corporation)
    float_if_due(state, corporation)


def removes_share(state: State, player: Player, corporation: Corporation) -> bool:
    """Whether a purchase by this player first takes a share of the market's out of the game."""
    return (
        state.title.outsider_purchase_removes_share
        and corporation.president != player.seat
        and corporation.market > 0
    )


def buy(state: State, player: Player, corporation: Corporation, source: str) -> None:
    corporation.buyers |= 1 << player.seat
    _note_purchase(state, corporation.charter)
    if source == IPO:
        state.bought_from_ipo = True
    if removes_share(state, player, corporation):
        corporation.market -= 1
        corporation.removed += 1
        was_the_last = source == MARKET and not corporation.market
        share_log.share_removed(state, player, corporation, was_the_last)
        if was_the_last:
            return
    price = share_price(corporation, source)
    state.bank_takes(player, price)
    share_log.bought_share(state, player, corporation, source, price)
    take(state, player, corporation, source)


def buy_private(state: State, player: Player, private: Private, price: int) -> None:
    _note_purchase(state, None)
    seller = player_owning(state, private)
    if seller is None:
        private_log.bought_private(state, player, private, price)
        buy_from_bank(state, player, private, price)
    else:
        private_log.took_private(state, player, private, seller, price)
        hand_over(private, seller, player, price)


def _note_purchase(state: State, charter: Charter | None) -> None:
    if not state.has_bought:
        state.sold_first = state.has_traded
    state.has_bought = True
    state.bought_of = charter
    _note_trade(state)


def _note_trade(state: State) -> None:
    state.has_traded = True
    state.last_trader = state.seat
    state.note_action(state.seat)


def end_turn(state: State, asked: bool) -> None:
    """A turn with no sale and no purchase is a pass."""
    share_log.stock_turn_ended(state, asked)
    if not state.has_traded:
        state.note_pass(state.seat)
    _begin_turn(state, state.seat_after(state.seat))


def priority(state: State) -> int:
    """The seat that would open the next stock round, or `NO_SEAT` while nobody has it."""
    order = state.order if state.round == OPERATING else ()
    if state.round == STOCK:
        order = next_order(state)
    return order[0] if order else NO_SEAT


def next_order(state: State) -> tuple[int, ...]:
    """The player order once everyone has passed."""
    if state.title.order_by_passing:
        return state.passed
    if state.last_trader == NO_SEAT:
        return state.order
    first = state.order.index(state.last_trader) + 1
    return state.order[first:] + state.order[:first]


def _rises(state: State, corporation: Corporation) -> bool:
    if corporation.market:
        return False
    return state.title.rises_when_market_empty or not (corporation.ipo or corporation.removed)


def finish(state: State) -> None:
    state.order = next_order(state)
    state.passed = ()
    for corporation in state.corporations:
        corporation.buyers = corporation.sellers = 0
    round_log.stock_round_ended(state)
    for corporation in operating_order(state):
        if _rises(state, corporation):
            before = corporation.cell
            move_marker(state, corporation, above(state.title, before))
            share_log.sold_out(state, corporation, before)
