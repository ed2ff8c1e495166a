"""Standing orders at a table. They are public, and each stop is announced with its reason."""

import time
from bisect import bisect_left
from dataclasses import asdict
from typing import Any

from kaido.core.record import MOST_MOVES
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.stock import standing_orders
from kaido.games.eighteenxx.stock.standing_orders import Order
from kaido.tables.model.errors import NotFound, Refused
from kaido.tables.model.schemas import StandingOrder
from kaido.tables.model.sheet import Seat
from kaido.tables.model.table import Table


def give(table: Table, player: str | None, seat: int, terms: dict[str, Any]) -> None:
    place = table.own_seat(player, seat)
    table.unfinished()
    order = standing_orders.given(_state(table), seat, Order(**terms))
    place.order, place.order_since = asdict(order), len(table.begun().moves)
    table.announce(f"{place.name}'s standing order: {standing_orders.in_words(order)}.", seat)


def cancel(table: Table, player: str | None, seat: int) -> None:
    place = table.own_seat(player, seat)
    if place.order is None:
        raise NotFound("That seat has no standing order.")
    place.order = None
    table.announce(f"{place.name} cancels the standing order.", seat)


def shown(seat: Seat) -> StandingOrder | None:
    if seat.order is None:
        return None
    return {"kind": seat.order["kind"], "text": standing_orders.in_words(Order(**seat.order))}


def carry_out(table: Table) -> None:
    """Follow the orders until none has anything more to do."""
    history, seats = table.begun(), range(len(table.sheet.seats))
    while not history.game.is_over and len(history.moves) < MOST_MOVES:
        if not any(_follow(table, seat) for seat in seats):
            return


def before_rewind(table: Table, kept: int) -> None:
    """An order would only make its moves again, or act on a position that its owner never saw."""
    movers = {decision.seat for decision in table.begun().decisions if decision.at >= kept}
    for index, seat in enumerate(table.sheet.seats):
        if seat.order and (index in movers or seat.order_since > kept):
            _stop(table, index, "moves were taken back")


def _follow(table: Table, seat: int) -> bool:
    """Whether the seat's order moved, or turned into another."""
    place, history = table.sheet.seats[seat], table.begun()
    if place.order is None:
        return False
    state, parse = _state(table), history.engine.parse
    first = bisect_left(history.decisions, place.order_since, key=lambda decision: decision.at)
    since = [
        (d.seat, parse(history.moves[d.at]))
        for d in history.decisions[first:]
        if d.seat is not None
    ]
    outcome = standing_orders.follow(state, seat, Order(**place.order), since)
    if outcome.order is None:
        _stop(table, seat, outcome.reason)
        return False
    place.order = asdict(outcome.order)
    if outcome.reason:
        table.announce(f"{place.name}'s standing order turns to passing: {outcome.reason}.", seat)
    if outcome.move is not None:
        history.play(outcome.move, time.time())
        place.order_since = len(history.moves)
    return outcome.move is not None or bool(outcome.reason)


def _stop(table: Table, seat: int, reason: str) -> None:
    table.sheet.seats[seat].order = None
    table.announce(f"{table.name(seat)}'s standing order stops: {reason}.", seat)


def _state(table: Table) -> State:
    engine = table.begun().engine
    if not isinstance(engine, RailEngine):
        raise Refused(f"{table.definition.title} has no standing orders.")
    return engine.state
