"""Standing orders at a table. They are public, and each stop is announced with its reason."""

import time
from bisect import bisect_left
from typing import Any

from kaido.core.definition import StandingOrders
from kaido.core.record import MOST_MOVES
from kaido.tables.model.errors import NotFound, Refused
from kaido.tables.model.schemas import StandingOrder
from kaido.tables.model.sheet import Seat
from kaido.tables.model.table import Table


def give(table: Table, player: str | None, seat: int, terms: dict[str, Any]) -> None:
    place = table.own_seat(player, seat)
    table.unfinished()
    history, rules = table.begun(), _rules(table)
    place.order, place.order_since = rules.given(history.engine, seat, terms), len(history.moves)
    table.announce(f"{place.name}'s standing order: {rules.in_words(place.order)}.", seat)


def cancel(table: Table, player: str | None, seat: int) -> None:
    place = table.own_seat(player, seat)
    if place.order is None:
        raise NotFound("That seat has no standing order.")
    place.order = None
    table.announce(f"{place.name} cancels the standing order.", seat)


def shown(table: Table, seat: Seat) -> StandingOrder | None:
    if seat.order is None:
        return None
    return {"kind": seat.order["kind"], "text": _rules(table).in_words(seat.order)}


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
    first = bisect_left(history.decisions, place.order_since, key=lambda decision: decision.at)
    since = [
        (d.seat, history.engine.parse(history.moves[d.at]))
        for d in history.decisions[first:]
        if d.seat is not None
    ]
    place.order, move, reason = _rules(table).follow(history.engine, seat, place.order, since)
    if place.order is None:
        _stop(table, seat, reason)
        return False
    if reason:
        table.announce(f"{place.name}'s standing order turns to passing: {reason}.", seat)
    if move is not None:
        history.play(move, time.time())
        place.order_since = len(history.moves)
    return move is not None or bool(reason)


def _stop(table: Table, seat: int, reason: str) -> None:
    table.sheet.seats[seat].order = None
    table.announce(f"{table.name(seat)}'s standing order stops: {reason}.", seat)


def _rules(table: Table) -> StandingOrders:
    if table.definition.standing_orders is None:
        raise Refused(f"{table.definition.title} has no standing orders.")
    return table.definition.standing_orders
