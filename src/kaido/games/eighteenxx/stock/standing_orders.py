"""Standing orders for stock rounds: "pass" and "buy until". Each stops when its owner should look.

They are no part of a game's record: a table keeps them, and plays the moves that they ask for.
"""

from dataclasses import dataclass, replace
from typing import Final

from kaido.core.errors import KaidoError, quoted
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx.moves import IPO, BuyPrivate, BuyShare, Exchange, Par, Sell
from kaido.games.eighteenxx.play import legal_moves
from kaido.games.eighteenxx.powers.exchange import ShareExchange
from kaido.games.eighteenxx.state import OPERATING, STOCK, Corporation, State
from kaido.games.eighteenxx.stock.stock_round import (
    NOT_STARTED,
    removes_share,
    why_not_buy,
    why_only_sell,
)
from kaido.games.eighteenxx.title import SHARES

SAFE_SHARES: Final = SHARES // 2  # with these, a president cannot be overtaken


@dataclass(frozen=True)
class Order:
    """Tables store these fields by name."""

    kind: str  # "pass" or "buy"
    unconditionally: bool = False
    forever: bool = False
    corporation: str = ""
    source: str = IPO
    until: int | None = None  # shares to hold; None for until it floats
    then_pass: bool = False
    round: int = 0  # the stock round that it is for
    bought: bool = False
    # The presidencies that could be lost when it last looked, with spaces between.
    exposed: str = ""


@dataclass(frozen=True)
class Outcome:
    order: Order | None  # as it stands afterwards; None once it has stopped
    move: Move | None = None
    reason: str = ""  # why it stopped or turned into a pass


def given(state: State, seat: int, wish: Order) -> Order:
    """The order for this stock round, or between them for the next; or `KaidoError`."""
    if state.round == OPERATING and (state.last_set or state.break_noticed):
        raise KaidoError("No stock round is left.")
    due = state.stock_round if state.round == STOCK else state.stock_round + 1
    order = replace(wish, round=due, exposed=_exposed(state, seat))
    if order.kind == "pass":
        return order
    name = order.corporation.strip().upper()
    corporation = state.corporation(name)
    if corporation is None:
        raise KaidoError(f"{quoted(name)} has not started. {NOT_STARTED.text}")
    if order.until is None and order.source != IPO:
        raise KaidoError("Only shares from the IPO float a corporation.")
    if order.until is not None and order.until > SHARES:
        raise KaidoError(f"A corporation has only {SHARES} shares.")
    if goal := _goal_met(state, seat, order, corporation):
        raise KaidoError(f"There is nothing to buy: {goal}.")
    return replace(order, corporation=name)


def in_words(order: Order) -> str:
    if order.kind == "pass":
        when = "in every stock round" if order.forever else f"in SR {order.round}"
        return f"Pass {when}, whatever rivals do" if order.unconditionally else f"Pass {when}"
    source = "the IPO" if order.source == IPO else "the market"
    goal = "it floats" if order.until is None else f"holding {100 * order.until // SHARES}%"
    after = ", then pass" if order.then_pass else ""
    return f"Buy {order.corporation} from {source} until {goal}{after}"


def follow(state: State, seat: int, order: Order, since: list[tuple[int, Move]]) -> Outcome:
    """What the order does now. `since` holds each seat's moves since its owner's last turn."""
    on_turn = state.step == STOCK and state.seat == seat
    corporation = state.corporation(order.corporation)
    if corporation is not None and (on_turn or order.bought):
        goal = _goal_met(state, seat, order, corporation)
        # Floating may change its owner's plans, so only then is the turn left open.
        if on_turn and state.has_bought and not (goal and order.until is None):
            return Outcome(
                order, PASS if why_only_sell(state, state.players[seat]) is None else None
            )
        if goal and order.then_pass and order.bought and not _is_over(state, order):
            return Outcome(Order("pass", round=order.round, exposed=order.exposed), None, goal)
        if goal:
            return Outcome(None, None, goal)
    if _is_over(state, order):
        return Outcome(None, None, "the stock round has ended")
    if not on_turn:
        return Outcome(order)
    for rival, move in since:
        if rival != seat and (alarm := _alarm(state, seat, order, move)):
            return Outcome(None, None, f"{state.players[rival].name} {alarm}")
    order = replace(order, exposed=_exposed(state, seat))
    if why_only_sell(state, state.players[seat]) is not None:
        return Outcome(order)
    return Outcome(order, PASS) if corporation is None else _buy(state, seat, order, corporation)


def _buy(state: State, seat: int, order: Order, corporation: Corporation) -> Outcome:
    rule = why_not_buy(state, state.players[seat], corporation, order.source)
    if rule is None:
        is_last = order.source != IPO and corporation.market == 1
        if is_last and removes_share(state, state.players[seat], corporation):
            return Outcome(None, None, f"the market's last {corporation.name} would leave the game")
        return Outcome(replace(order, bought=True), BuyShare(corporation.name, order.source))
    if not any(isinstance(move, (BuyShare, Par, BuyPrivate)) for move in legal_moves(state)):
        return Outcome(order)  # its owner may yet sell, and so be able to buy
    return Outcome(None, None, f"no share of {corporation.name} can be bought. {rule.text[:-1]}")


def _is_over(state: State, order: Order) -> bool:
    ended = state.stock_round > order.round or (
        state.stock_round == order.round and state.round != STOCK
    )
    return ended and not order.forever


def _goal_met(state: State, seat: int, order: Order, corporation: Corporation) -> str:
    if order.until is None:
        return f"{corporation.name} has floated" if corporation.floated else ""
    held = corporation.shares[seat]
    holds = f"{state.players[seat].name} holds {100 * held // SHARES}% of {corporation.name}"
    return holds if held >= order.until else ""


def _alarm(state: State, seat: int, order: Order, move: Move) -> str:
    """What a rival did that the order's owner should see, if anything."""
    if order.unconditionally:
        return ""
    if isinstance(move, Sell):
        return f"sold shares of {move.corporation}"
    if isinstance(move, Par):
        return f"started {move.corporation}"
    bought = move.corporation if isinstance(move, BuyShare) else ""
    if isinstance(move, Exchange):
        power = state.title.private_named[move.private].power
        bought = power.corporation if isinstance(power, ShareExchange) else ""
    # As it was, too, since that very purchase may have taken the presidency.
    exposed = f"{order.exposed} {_exposed(state, seat)}".split()
    return f"bought into {bought}" if bought in exposed else ""


def _exposed(state: State, seat: int) -> str:
    presided = [c for c in state.corporations if c.president == seat]
    return " ".join([c.name for c in presided if c.shares[seat] < SAFE_SHARES])
