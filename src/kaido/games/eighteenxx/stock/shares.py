"""Holding and selling shares, in any round: limits, presidencies and a player's worth."""

from typing import Final

from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import share_log
from kaido.games.eighteenxx.state import Corporation, Player, State
from kaido.games.eighteenxx.stock.market import below, move_marker
from kaido.games.eighteenxx.title import HOLDING_LIMIT, MARKET_LIMIT, PRESIDENTS_SHARES

NOT_HELD: Final = Rule("shares.not-held", "A player sells only shares that they hold.")
MARKET_IS_FULL: Final = Rule(
    "shares.market-limit", "The market never holds more than 50% of a corporation."
)
NO_SUCCESSOR: Final = Rule(
    "shares.no-successor",
    "A president may sell below 20% only if another player holds 20% or more.",
)


def certificates(state: State, player: Player) -> int:
    """How many of the player's certificates count towards the limit."""
    count = len(player.privates)
    for corporation in state.corporations:
        if corporation.cell.counts_certificates:
            count += corporation.shares[player.seat]
            if corporation.president == player.seat:
                count -= PRESIDENTS_SHARES - 1
    return count


def holds_too_much(state: State, player: Player) -> bool:
    for corporation in state.corporations:
        if corporation.shares[player.seat] > HOLDING_LIMIT and corporation.cell.limits_holding:
            return True
    return certificates(state, player) > state.title.certificate_limit


def share_value(state: State, player: Player) -> int:
    return sum([c.shares[player.seat] * c.cell.price for c in state.corporations])


def private_value(player: Player) -> int:
    return sum([private.price for private in player.privates])


def worth(state: State, player: Player) -> int:
    return player.cash + share_value(state, player) + private_value(player)


def largest_rival_holding(corporation: Corporation) -> int:
    """The most shares that a player other than the president holds."""
    most = 0
    for seat, held in enumerate(corporation.shares):
        if seat != corporation.president and held > most:
            most = held
    return most


def why_not_part_with(player: Player, corporation: Corporation, shares: int) -> Rule | None:
    """The limits on every sale."""
    kept = corporation.shares[player.seat] - shares
    if shares < 1 or kept < 0:
        return NOT_HELD
    if corporation.market + shares > MARKET_LIMIT:
        return MARKET_IS_FULL
    if (
        corporation.president == player.seat
        and kept < PRESIDENTS_SHARES
        and largest_rival_holding(corporation) < PRESIDENTS_SHARES
    ):
        return NO_SUCCESSOR
    return None


def sell_to_market(state: State, player: Player, corporation: Corporation, shares: int) -> None:
    before = corporation.cell
    corporation.shares[player.seat] -= shares
    corporation.market += shares
    state.bank_pays(player, shares * before.price)
    move_marker(state, corporation, below(state.title, before, shares))
    share_log.sold(state, player, corporation, shares, before)
    settle_presidency(state, corporation)


def president_of(state: State, corporation: Corporation, shares: list[int]) -> int:
    """Who would preside if the seats held these shares."""
    president = corporation.president
    seat = state.seat_after(president)
    while seat != corporation.president:
        if shares[seat] > shares[president]:
            president = seat
        seat = state.seat_after(seat)
    return president


def settle_presidency(state: State, corporation: Corporation) -> None:
    old = corporation.president
    corporation.president = president_of(state, corporation, corporation.shares)
    if corporation.president != old:
        share_log.took_over(state, corporation, state.players[old])
