"""Paying out or withholding what the trains earned."""

from kaido.dividends.house import borrowed_move
from kaido.games.eighteenxx.log import turn_log
from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.stock.market import above, left_of, move_marker, right_of
from kaido.games.eighteenxx.title import SHARES, Cell


def cell_after_dividend(state: State, corporation: Corporation, paid: int) -> Cell:
    """Where the marker goes when this much is paid out in all; 0 for withholding."""
    title, cell = state.title, corporation.cell
    if not paid:
        return left_of(title, cell)
    if title.plain_dividends:
        return right_of(title, cell)
    move = borrowed_move(title.dividend_rule, paid, cell.price)
    if not move.covered:
        return left_of(title, cell)
    for direction in move.path:
        cell = above(title, cell) if direction == "up" else right_of(title, cell)
    return cell


def pay_out(state: State, corporation: Corporation, revenue: int) -> None:
    """Shares in the market pay the corporation, and those in the IPO pay nobody."""
    each = revenue // SHARES
    for player in state.players:
        state.bank_pays(player, each * corporation.shares[player.seat])
    state.bank_pays(corporation, each * corporation.market)
    turn_log.paid_out(state, corporation, revenue, _settle(state, corporation, revenue, True))


def withhold(state: State, corporation: Corporation, revenue: int) -> None:
    state.bank_pays(corporation, revenue)
    turn_log.withheld(state, corporation, revenue, _settle(state, corporation, revenue, False))


def _settle(state: State, corporation: Corporation, revenue: int, pays: bool) -> Cell:
    """Move the marker, and return the cell that it was in."""
    before = corporation.cell
    corporation.last_revenue = revenue
    corporation.last_paid = pays
    move_marker(state, corporation, cell_after_dividend(state, corporation, revenue if pays else 0))
    return before
