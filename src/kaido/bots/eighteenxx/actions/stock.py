"""The actions of a stock turn, on the model: buying, selling, and starting a corporation."""

from typing import final

from kaido.bots.eighteenxx.actions.privates import add_bank_privates, add_exchanges
from kaido.bots.eighteenxx.actions.starts import add_starts
from kaido.bots.eighteenxx.estimates import clip, flag, prospect_of, set_scene
from kaido.bots.eighteenxx.holdings import (
    Purse,
    cheapest_share,
    funding,
    is_committed,
    most_for_sale,
    rival_average,
    sale,
    shares_to_float,
)
from kaido.bots.eighteenxx.model import Prospect, Timetable
from kaido.bots.eighteenxx.policy import BUY, SELL, Menu
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx.moves import IPO, BuyShare
from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.stock import stock_round
from kaido.games.eighteenxx.stock.market import above, below
from kaido.games.eighteenxx.stock.shares import largest_rival_holding
from kaido.games.eighteenxx.title import HOLDING_LIMIT, MARKET_LIMIT


@final
class _Missed:
    """The best share that the player lacks the cash or the room for."""

    def __init__(self) -> None:
        self.corporation: Corporation | None = None
        self.gain = 0.0
        self.price = 0


def add_stock_actions(state: State, menu: Menu) -> None:
    player = state.players[state.seat]
    times, purse = set_scene(state, menu), Purse(state, player)
    if (purse.room < 0 or purse.is_over_limit) and stock_round.why_only_sell(state, player):
        _add_forced_sales(state, menu, purse, times)
        return
    routine = _floating_move(state, purse)
    if routine is not None:
        menu.routine(routine)
        return
    if not state.has_bought:
        add_starts(state, menu, purse, times)
        must_start = menu.count > 0 and _is_start_due(state, purse)
        add_bank_privates(state, menu, player)
        if must_start:
            return
    menu.offer_idle(PASS)
    missed = _Missed()
    for corporation in state.corporations:
        _add_purchase(state, menu, purse, corporation, times, missed)
    if state.stock_round > 1 and (menu.wide or not state.has_bought):
        for corporation in state.corporations:
            if corporation.shares[player.seat]:
                _add_sales(state, menu, purse, corporation, times, missed)
    add_exchanges(state, menu, player)


def _is_start_due(state: State, purse: Purse) -> bool:
    """Self-play can settle on waiting for another to go first, and a table of bots would stall.

    So the first corporation is started at once, and the second from the next stock round on.
    From the third, a player who lacks the cash sells shares for it.
    """
    if len(state.corporations) >= min(2, state.stock_round) or purse.presidencies:
        return False
    has_cash = purse.player.cash >= purse.float_money
    return (has_cash or state.stock_round > 2) and purse.room >= state.title.float_shares


def _floating_move(state: State, purse: Purse) -> Move | None:
    """The next step in floating a corporation that the player has started, and can float alone."""
    corporation, player = purse.unfloated, purse.player
    if corporation is None or state.has_bought:
        return None
    if stock_round.has_sold(player, corporation):
        return None
    shares = shares_to_float(state, corporation)
    if shares + corporation.shares[player.seat] > HOLDING_LIMIT:
        return None
    sales = funding(
        state, player, shares * corporation.par.price - player.cash, shares - purse.room
    )
    if sales is None:
        return None
    return sales[0] if sales else state.moves.buys[corporation.charter.index][0]


def _put_share(menu: Menu, corporation: Corporation, prospect: Prospect, times: Timetable) -> None:
    """What a share of the corporation promises to anyone."""
    price, later = corporation.cell.price, min(times.left, 9.0) / 6
    menu.put(prospect.dividends / 60, prospect.rise / 40, prospect.gain / price, price / 100 - 1.0)
    menu.put(
        later * prospect.lasting / 25,
        prospect.fragile / 15,
        prospect.funds / 500,
        prospect.run / 25,
    )


def _add_purchase(
    state: State,
    menu: Menu,
    purse: Purse,
    corporation: Corporation,
    times: Timetable,
    missed: _Missed,
) -> None:
    player = purse.player
    held, cell = corporation.shares[player.seat], corporation.cell
    if (not corporation.ipo and not corporation.market) or (
        held >= HOLDING_LIMIT and cell.limits_holding
    ):
        return
    if stock_round.has_sold(player, corporation):
        return
    move = cheapest_share(state, corporation)
    if move is None:
        return
    price = stock_round.share_price(corporation, move.source)
    if price > player.cash or (purse.room < 1 and cell.counts_certificates):
        gain = prospect_of(state, corporation).gain + cell.price - price
        if corporation.floated and gain > missed.gain:
            missed.corporation, missed.gain, missed.price = corporation, gain, price
        return
    if not state.has_bought or not stock_round.why_not_buy(state, player, corporation, move.source):
        _offer_purchase(state, menu, purse, corporation, move, times)
    if menu.wide and corporation.ipo and corporation.market:
        other = state.moves.buys[corporation.charter.index][1 if move.source == IPO else 0]
        if stock_round.why_not_buy(state, player, corporation, other.source) is None:
            _offer_purchase(state, menu, purse, corporation, other, times)


def _offer_purchase(
    state: State,
    menu: Menu,
    purse: Purse,
    corporation: Corporation,
    move: BuyShare,
    times: Timetable,
) -> None:
    player, cell, prospect = purse.player, corporation.cell, prospect_of(state, corporation)
    held, price = corporation.shares[player.seat], stock_round.share_price(corporation, move.source)
    presides, rival = corporation.president == player.seat, largest_rival_holding(corporation)
    on_sale, cash = corporation.ipo + corporation.market, player.cash - price
    bill = prospect.rust * prospect.lack
    exposed = not presides and held + 1 >= corporation.president_shares
    takes = not presides and held >= corporation.shares[corporation.president]
    guards = presides and rival + on_sale > held and rival + 1 >= held
    unfloated = 0 if corporation.floated else shares_to_float(state, corporation) - 1
    # What its president and this player together would still lack, in shares, to float it.
    backing = cash + (0 if presides else state.players[corporation.president].cash)
    stranded = max(0.0, unfloated - backing / corporation.par.price)
    sold_out = 0.0
    if on_sale == 1:
        edge = held + 1 - rival_average(state, corporation, player.seat)
        sold_out = (above(state.title, cell).price - cell.price) * edge
    short = clip(purse.burden - cash, 0.0, price) / price
    stops_start = bool(state.unstarted) and player.cash >= purse.float_money > cash
    _put_share(menu, corporation, prospect, times)
    menu.put((cell.price - price) / 20, flag(presides), held / 4, flag(exposed))
    menu.put(bill / 400, flag(exposed) * bill / 400, flag(takes), flag(takes) * bill / 400)
    menu.put(flag(guards), unfloated / 3, min(stranded, 3.0) / 2, sold_out / 30)
    menu.put(min(cash, 800) / 400, min(purse.room, 6) / 4, short, flag(stops_start))
    menu.put(flag(not cell.counts_certificates), corporation.market / 4, on_sale / 5, prospect.rust)
    menu.put(
        flag(not corporation.floated),
        flag(not corporation.trains),
        flag(takes) * prospect.funds / 500,
        flag(state.has_traded),
    )
    menu.put(
        flag(purse.unfloated is not None and not presides),
        flag(purse.presidencies == 0),
        flag(move.source == IPO),
        min(purse.burden, 1200.0) / 600,
    )
    gain = prospect.gain + cell.price - price
    rule = (
        0.3
        + 6 * gain / (100 if cash > 130 * purse.room else price)
        + flag(presides)
        + 2 * flag(guards)
    )
    rule -= flag(exposed) * (1.0 + flag(takes)) * bill / 50 + 2 * short + 3 * stranded
    rule -= 2 * flag(stops_start and purse.presidencies == 0)
    rule -= 4 * flag(purse.unfloated is not None and not presides)
    menu.offer(BUY, corporation.charter.index, move, clip(rule, -6.0, 6.0))


def _add_forced_sales(state: State, menu: Menu, purse: Purse, times: Timetable) -> None:
    """Only a sale that brings the player nearer to the limits, if there is one."""
    player = purse.player
    for helpful in (True, False):
        for corporation in state.corporations:
            cell, most = corporation.cell, most_for_sale(state, player, corporation)
            over = corporation.shares[player.seat] - HOLDING_LIMIT if cell.limits_holding else 0
            if most and (not helpful or over > 0 or (purse.room < 0 and cell.counts_certificates)):
                # Where a corporation is sold only once in a turn, one share might not be enough.
                needed = max(1, over, -purse.room if state.title.one_sale_per_corporation else 1)
                _offer_sale(state, menu, purse, corporation, min(most, needed), times, _Missed())
        if menu.count:
            return


def _add_sales(
    state: State,
    menu: Menu,
    purse: Purse,
    corporation: Corporation,
    times: Timetable,
    missed: _Missed,
) -> None:
    """One share, all but one, all that can be spared, or all that can go."""
    player = purse.player
    if is_committed(state, player, corporation):
        return
    held, most = corporation.shares[player.seat], most_for_sale(state, player, corporation)
    middle = held - 1
    if corporation.president == player.seat:
        rival = largest_rival_holding(corporation)
        middle = held - max(rival, corporation.president_shares)
        if not corporation.floated:
            middle = 0
        if held - most >= rival:
            most = min(most, middle)
    least = 1
    if stock_round.has_sold(player, corporation):  # bit by bit fetches less, so only to get out
        least = max(1, most, held - corporation.president_shares + 1)
    for shares in range(least, most + 1):
        if shares in (middle, most) or (shares == 1 and middle > 0) or menu.wide:
            _offer_sale(state, menu, purse, corporation, shares, times, missed)


def _offer_sale(
    state: State,
    menu: Menu,
    purse: Purse,
    corporation: Corporation,
    shares: int,
    times: Timetable,
    missed: _Missed,
) -> None:
    player, cell, prospect = purse.player, corporation.cell, prospect_of(state, corporation)
    held, presides = corporation.shares[player.seat], corporation.president == player.seat
    kept, rival, proceeds = held - shares, largest_rival_holding(corporation), shares * cell.price
    bill = prospect.rust * prospect.lack
    dumps = presides and kept < rival
    escapes = not presides and held >= corporation.president_shares > kept
    loosens = (
        presides and not dumps and kept < rival + corporation.ipo + corporation.market + shares
    )
    after = below(state.title, cell, shares)
    fall = cell.price - after.price
    harm = fall * (kept - rival_average(state, corporation, player.seat))
    frees = (purse.room > 0 or cell.counts_certificates) and player.cash + proceeds >= missed.price
    swaps = frees and missed.corporation is not None and missed.corporation is not corporation
    better = missed.gain - prospect.gain if swaps else 0.0
    cheaper = missed.gain / missed.price - prospect.gain / cell.price if swaps else 0.0
    rescues = clip(purse.burden - player.cash, 0.0, proceeds)
    _put_share(menu, corporation, prospect, times)
    menu.put(shares / 3, shares * prospect.gain / 150, harm / 40, flag(presides))
    menu.put(
        flag(dumps),
        flag(dumps) * bill / 400,
        flag(dumps) * prospect.funds / 500,
        flag(dumps) * prospect.run / 25,
    )
    menu.put(
        flag(escapes) * bill / 400,
        flag(loosens) / (1.0 + kept - rival) if loosens else 0.0,
        bill / 400,
        kept / 4,
    )
    menu.put(
        flag(swaps),
        clip(better / 40, -2.0, 2.0),
        clip(2 * cheaper, -2.0, 2.0),
        flag(swaps) * (shares - 1) / 2,
    )
    menu.put(
        min(player.cash, 800) / 400,
        clip(purse.room, -1, 6) / 4,
        rescues / 200,
        flag(state.has_traded),
    )
    menu.put(
        flag(not corporation.trains),
        flag(not cell.counts_certificates),
        kept * flag(cell.counts_certificates and not after.counts_certificates) / 4,
        flag(corporation.market + shares >= MARKET_LIMIT),
    )
    menu.put(
        flag(not corporation.ipo and not corporation.market),
        flag(not corporation.floated),
        shares * prospect.fragile / 30,
        shares * prospect.rise / 100,
    )
    rule = -3.0 - harm / 25 - 0.7 * (shares - 1) - flag(presides) + better / 15
    rule += (
        flag(escapes) * bill / 40
        + flag(dumps) * (bill - 350) / 70
        - (0.0 if swaps else prospect.gain / 30)
    )
    subject = corporation.charter.index + 8 * min(shares - 1, 3)
    menu.offer(SELL, subject, sale(state, corporation, shares), clip(rule, -7.0, 6.0))
