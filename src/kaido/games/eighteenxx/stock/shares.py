"""Holding and selling shares, in any round: limits, presidencies and a player's worth."""

from typing import Final

from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import share_log
from kaido.games.eighteenxx.moves import IPO
from kaido.games.eighteenxx.state import Corporation, Player, State
from kaido.games.eighteenxx.stock.market import below, move_marker, place_marker
from kaido.games.eighteenxx.title import HOLDING_LIMIT, MARKET_LIMIT, SHARES, Charter

NOT_HELD: Final = Rule("shares.not-held", "A player sells only shares that they hold.")
MARKET_IS_FULL: Final = Rule(
    "shares.market-limit", "The market never holds more than 50% of a corporation."
)
NO_SUCCESSOR: Final = Rule(
    "shares.no-successor",
    "A president sells into the president's certificate only if another player holds enough "
    "shares to swap for it.",
)
SELL_IN_ONE_BLOCK: Final = Rule(
    "shares.one-sale", "A player sells shares of each corporation at most once in a turn."
)


def certificates(state: State, player: Player) -> int:
    """How many of the player's certificates count towards the limit."""
    count = len(player.privates)
    for corporation in state.corporations:
        if corporation.cell.counts_certificates:
            count += corporation.shares[player.seat]
            if corporation.president == player.seat:
                count -= corporation.president_shares - 1
    for seat, _ in state.early_shares:
        if seat == player.seat:
            count += 1
    return count


def holdings(state: State, player: Player) -> dict[str, int]:
    """By corporation, with no zeros, and with those that have no par price yet."""
    held = {c.name: c.shares[player.seat] for c in state.corporations if c.shares[player.seat]}
    for seat, charter in state.early_shares:
        if seat == player.seat:
            held[charter.id] = held.get(charter.id, 0) + 1
    return held


def in_ipo(state: State, charter: Charter) -> int:
    corporation = state.corporation(charter.id)
    if corporation is not None:
        return corporation.ipo
    return SHARES - len([seat for seat, held in state.early_shares if held is charter])


def holds_too_much(state: State, player: Player) -> bool:
    for corporation in state.corporations:
        if corporation.shares[player.seat] > HOLDING_LIMIT and corporation.cell.limits_holding:
            return True
    return certificates(state, player) > state.title.certificate_limit


def share_value(state: State, player: Player) -> int:
    return sum(c.shares[player.seat] * c.cell.price for c in state.corporations)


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


def why_not_part_with(
    state: State, player: Player, corporation: Corporation, shares: int
) -> Rule | None:
    """The limits on every sale."""
    kept = corporation.shares[player.seat] - shares
    if shares < 1 or kept < 0:
        return NOT_HELD
    if state.title.one_sale_per_corporation and state.just_sold >> corporation.charter.index & 1:
        return SELL_IN_ONE_BLOCK
    if corporation.market + shares > MARKET_LIMIT:
        return MARKET_IS_FULL
    if (
        corporation.president == player.seat
        and kept < corporation.president_shares
        and largest_rival_holding(corporation) < corporation.president_shares
    ):
        return NO_SUCCESSOR
    return None


def sell_to_market(state: State, player: Player, corporation: Corporation, shares: int) -> None:
    before = corporation.cell
    corporation.shares[player.seat] -= shares
    corporation.market += shares
    state.just_sold |= 1 << corporation.charter.index
    state.bank_pays(player, shares * before.price)
    move_marker(state, corporation, below(state.title, before, shares))
    share_log.sold(state, player, corporation, shares, before)
    settle_presidency(state, corporation)


def start(state: State, player: Player, charter: Charter, price: int, shares: int) -> Corporation:
    """Set the par price, and hand out a president's certificate of this many shares."""
    cell = state.title.par_cells[price]
    corporation = Corporation(charter, cell, player.seat, [0] * len(state.players))
    corporation.president_shares = corporation.shares[player.seat] = shares
    corporation.ipo = in_ipo(state, charter) - shares
    for seat, held in state.early_shares:
        if held is charter:
            corporation.shares[seat] += 1
    state.early_shares = tuple([share for share in state.early_shares if share[1] is not charter])
    earlier = [other for other in state.corporations if other.charter.index < charter.index]
    state.corporations.insert(len(earlier), corporation)
    state.unstarted = tuple([other for other in state.unstarted if other is not charter])
    place_marker(state, corporation, cell)
    return corporation


def give(state: State, player: Player, charter: Charter, source: str) -> None:
    """A share for nothing, even of a corporation with no par price."""
    corporation = state.corporation(charter.id)
    if corporation is None:
        state.early_shares = (*state.early_shares, (player.seat, charter))
    else:
        take(state, player, corporation, source)


def take(state: State, player: Player, corporation: Corporation, source: str) -> None:
    """One share from the IPO or the market, with what follows."""
    corporation.shares[player.seat] += 1
    if source == IPO:
        corporation.ipo -= 1
    else:
        corporation.market -= 1
    settle_presidency(state, corporation)
    float_if_due(state, corporation)


def float_if_due(state: State, corporation: Corporation) -> None:
    if not corporation.floated and SHARES - corporation.ipo >= state.title.float_shares:
        corporation.floated = True
        state.bank_pays(corporation, SHARES * corporation.par.price)
        share_log.floated(state, corporation)
        if state.title.ipo_to_market_on_float and corporation.ipo:
            share_log.ipo_to_market(state, corporation)
            corporation.market += corporation.ipo
            corporation.ipo = 0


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
