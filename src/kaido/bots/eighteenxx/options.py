"""The plans about money that are worth a search, on a sketch. None buys from another player."""

from typing import Final

from kaido.bots.eighteenxx import investing
from kaido.bots.eighteenxx.outlook import judged, rounds_left
from kaido.bots.eighteenxx.weights import Style
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.moves import (
    BANK,
    POOL,
    Bid,
    BuyPrivate,
    BuyTrain,
    PlacePort,
    at_lowest_price,
)
from kaido.games.eighteenxx.operating import depot, trains
from kaido.games.eighteenxx.state import DIVIDEND, OPERATING, PRIVATES, STOCK, TRAINS, Player, State
from kaido.games.eighteenxx.stock import stock_round
from kaido.games.eighteenxx.stock.shares import certificates, largest_rival_holding
from kaido.games.eighteenxx.title import BID_STEP

CHARTERS: Final = 3  # how many of the most promising corporations are tried


def options(state: State, style: Style) -> list[list[Move]]:
    """The more promising first."""
    if state.step == STOCK:
        return _stock_options(state, state.players[state.seat], style)
    if state.step in (DIVIDEND, TRAINS) and not rounds_left(state):
        return []
    plans: list[list[Move]] = []
    for move in play.legal_moves(state):
        if play.seller(state, move) is None:
            plans.extend([[priced] for priced in _priced(state, move)])
    return plans


def _priced(state: State, move: Move) -> list[Move]:
    """The move at each price that has a point."""
    if isinstance(move, PlacePort):
        return []
    if isinstance(move, BuyPrivate) and state.round == OPERATING:
        return [BuyPrivate(move.private, move.most, move.most)] if state.step == PRIVATES else []
    if isinstance(move, Bid):
        prices = [move.price, min(move.most, move.price + 3 * BID_STEP)]
        return [Bid(move.private, price, price) for price in sorted(set(prices))]
    if not isinstance(move, BuyTrain) or move.seller in (BANK, POOL):
        return [at_lowest_price(move)]
    buyer, seller, new = state.operating(), state.corporation(move.seller), depot.next_train(state)
    prices = [move.price, buyer.cash]
    if seller is not None and new is not None:
        # Just enough for the seller's next train, or all that the buyer's leaves over.
        prices += [new.price - seller.cash, buyer.cash - new.price]
    most = move.most if trains.must_buy(state, buyer) else buyer.cash
    fair = sorted({price for price in prices if move.price <= price <= most})
    return [BuyTrain(move.train, move.seller, price, price) for price in fair]


def _stock_options(state: State, player: Player, style: Style) -> list[list[Move]]:
    if stock_round.why_only_sell(state, player) is not None:
        return [[move] for move in stock_round.legal_moves(state)]
    plans = [[move] for move in _purchases(state, player, style)]
    plans.insert(min(2, len(plans)), [PASS])
    plans.extend(_starts(state, player, style))
    for private in state.unsold:
        if stock_round.why_not_buy_private(state, player, private, private.price) is None:
            plans.append([BuyPrivate(private.id, private.price, private.price)])
    plans.extend([[move] for move in _sales(state, player, style)])
    return plans


def _purchases(state: State, player: Player, style: Style) -> list[Move]:
    found: list[tuple[float, Move]] = []
    for corporation in state.corporations:
        purchase = investing.cheapest_share(state, corporation)
        if stock_round.why_not_buy(state, player, corporation, purchase.source) is None:
            found.append((investing.appeal(state, player, corporation, style), purchase))
    found.sort(key=lambda pair: -pair[0])
    return [purchase for appeal, purchase in found if appeal > -investing.NEVER]


def _sales(state: State, player: Player, style: Style) -> list[Move]:
    """All that can go of each holding, or one share; of the player's own, a dump or the spare."""
    sales: list[Move] = []
    held = sorted(state.corporations, key=lambda each: judged(state, each).gain(style))
    for corporation in held:
        if investing.is_committed(player, corporation):
            continue
        most = investing.most_for_sale(state, player, corporation)
        counts = [most, min(most, 1)]
        if corporation.president == player.seat:
            dumps = corporation.shares[player.seat] - most < largest_rival_holding(corporation)
            spare = min(most, investing.spare(state, player, corporation))
            counts = [most if dumps else 0, spare, min(spare, 1)]
        sales.extend([investing.sale(state, corporation, n) for n in sorted(set(counts)) if n])
    return sales


def _starts(state: State, player: Player, style: Style) -> list[list[Move]]:
    """New corporations to float, each after the sales that pay for it."""
    if state.has_bought or any(
        not c.floated and c.president == player.seat for c in state.corporations
    ):
        return []
    shares, funds = state.title.float_shares, investing.means(state, player)
    prices = [price for price in state.title.par_cells if price * shares <= funds]
    if not prices and state.unstarted:
        return _hopeful_start(state, player)
    charters = sorted(state.unstarted, key=lambda charter: -investing.promise(state, charter))
    plans: list[list[Move]] = []
    for rank, charter in enumerate(charters[:CHARTERS] if prices else []):
        for price in [prices[-1]] if rank or len(prices) == 1 else [prices[-1], prices[0]]:
            sales = _funding(state.copy(), style, price)
            if sales is not None:
                plans.append([*sales, investing.par(state, charter, price)])
    return plans


def _hopeful_start(state: State, player: Player) -> list[list[Move]]:
    """A corporation that floats only if another player buys a share or two."""
    price = min(state.title.par_cells)
    charter = max(state.unstarted, key=lambda each: investing.promise(state, each))
    near = player.cash >= (state.title.float_shares - 2) * price
    if near and stock_round.why_not_par(state, player, charter, price) is None:
        return [[investing.par(state, charter, price)]]
    return []


def _funding(state: State, style: Style, price: int) -> list[Move] | None:
    player, title = state.players[state.seat], state.title
    sales: list[Move] = []
    while state.step == STOCK and state.seat == player.seat:
        cash = title.float_shares * price - player.cash
        room = title.float_shares - 1 + certificates(state, player) - title.certificate_limit
        if cash <= 0 and room <= 0:
            return sales
        sale = investing.raise_cash(state, player, style, cash, room)
        if sale is None:
            break
        sales.append(play.play(state, sale))
    return None
