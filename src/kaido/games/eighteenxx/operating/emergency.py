"""When a corporation must buy a train that it cannot pay for: its president's sales, or ruin."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import train_log
from kaido.games.eighteenxx.moves import BANKRUPT
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.operating.trains import means, must_buy
from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.stock.market import operating_order
from kaido.games.eighteenxx.stock.shares import (
    largest_rival_holding,
    sell_to_market,
    why_not_part_with,
)

NO_EMERGENCY: Final = Rule(
    "emergency.none",
    "In an operating round a president sells shares, or goes bankrupt, only while the corporation "
    "must buy a train.",
)
MORE_THAN_NEEDED: Final = Rule(
    "emergency.no-more-than-needed", "A president sells no more than the cheapest train calls for."
)
KEEP_THE_PRESIDENCY: Final = Rule(
    "emergency.presidency", "A sale for a train may not change the president of its buyer."
)
KEEP_ALL_PRESIDENCIES: Final = Rule(
    "emergency.presidencies", "A sale for a train may not change the president of any corporation."
)
CAN_STILL_PAY: Final = Rule(
    "emergency.bankruptcy",
    "A president goes bankrupt only if every allowed sale would not pay for the cheapest train.",
)


def gap(state: State, corporation: Corporation) -> int:
    """The cheapest train's price, less the treasury and the president's cash."""
    cheapest = depot.cheapest_train(state)
    return (0 if cheapest is None else cheapest.price) - means(state, corporation)


def why_not_sell(state: State, buyer: Corporation, sold: Corporation, shares: int) -> Rule | None:
    return _why_not_raise(state, buyer, sold, shares) if must_buy(state, buyer) else NO_EMERGENCY


def _why_not_raise(state: State, buyer: Corporation, sold: Corporation, shares: int) -> Rule | None:
    seat = buyer.president
    held = sold.shares[seat]
    rule = why_not_part_with(state, state.players[seat], sold, shares)
    if rule is not None:
        return rule
    if sold.president == seat and held - shares < largest_rival_holding(sold):
        if not state.title.emergency_may_change_presidents:
            return KEEP_ALL_PRESIDENCIES
        if sold is buyer:
            return KEEP_THE_PRESIDENCY
    # Ordinary shares go first, so the president's certificate is the smallest only when alone.
    smallest = held if sold.president == seat and held == sold.president_shares else 1
    return None if (shares - smallest) * sold.cell.price < gap(state, buyer) else MORE_THAN_NEEDED


def largest_sale(state: State, buyer: Corporation, sold: Corporation) -> int:
    """While the buyer must buy: how many shares may be sold at once. Any fewer may be too."""
    shares = 0
    while _why_not_raise(state, buyer, sold, shares + 1) is None:
        shares += 1
    return shares


def why_not_go_bankrupt(state: State, buyer: Corporation) -> Rule | None:
    if not must_buy(state, buyer):
        return NO_EMERGENCY
    raised = sum([largest_sale(state, buyer, c) * c.cell.price for c in state.corporations])
    return None if raised < gap(state, buyer) else CAN_STILL_PAY


def add_moves(state: State, buyer: Corporation, moves: list[Move]) -> None:
    """While the buyer must buy."""
    for sold in state.corporations:
        for shares in range(1, largest_sale(state, buyer, sold) + 1):
            moves.append(state.moves.sales[sold.charter.index][shares])
    if why_not_go_bankrupt(state, buyer) is None:
        moves.append(BANKRUPT)


def sell(state: State, buyer: Corporation, sold: Corporation, shares: int) -> None:
    state.last_sale_price = sold.cell.price
    sell_to_market(state, state.players[buyer.president], sold, shares)
    done, waiting = state.queue[: state.place + 1], state.queue[state.place + 1 :]
    queue = done + tuple([c.charter for c in operating_order(state) if c.charter in waiting])
    if queue != state.queue:
        state.queue = queue
        train_log.order_changed(state)


def go_bankrupt(state: State, buyer: Corporation) -> None:
    president = state.players[buyer.president]
    for sold in state.corporations:
        shares = largest_sale(state, buyer, sold)
        if shares:
            sell_to_market(state, president, sold, shares)
    train_log.bankrupt(state, buyer)
    state.bank_takes(president, president.cash)
