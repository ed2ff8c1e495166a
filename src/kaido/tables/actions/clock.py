"""The players' clocks. Times are on the `Uptime` clock, as in `Sheet`."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count, groupby
from zoneinfo import ZoneInfo

from kaido.tables.model.schemas import Night
from kaido.tables.model.table import Table

DAY = 86_400


def spent(table: Table) -> float:
    """The seconds that the seat to move has used since the move came to it."""
    sheet = table.sheet
    if sheet.is_waiting_for_players():
        return 0.0
    seconds = max(0.0, table.now - sheet.since)
    for begins, ends in nights(table, sheet.since):
        if begins >= table.now:
            break
        seconds -= min(ends, table.now) - max(begins, sheet.since)
    return max(0.0, seconds)


def deadline(table: Table) -> float | None:
    """When the person to move runs out of time, if a clock is running for one."""
    sheet = table.sheet
    if not sheet.clock or sheet.to_move is None or sheet.is_waiting_for_players():
        return None
    seat = sheet.seats[sheet.to_move]
    if seat.bot or seat.out_of_time:
        return None
    due = sheet.since + seat.left
    for begins, ends in nights(table, sheet.since):
        if begins >= due:
            break
        due += ends - max(begins, sheet.since)
    return due


def check_time(table: Table) -> None:
    due, seat = deadline(table), table.sheet.to_move
    if due is not None and seat is not None and due <= table.now:
        table.sheet.seats[seat].out_of_time = True
        table.announce(f"{table.name(seat)} is out of time, and a bot stands in.", seat)


def pass_move(table: Table, to_move: int | None) -> None:
    """Stop the clock of the seat that was to move, and start this one's."""
    sheet = table.sheet
    if to_move == sheet.to_move:
        return
    if sheet.to_move is not None:
        seat, seconds = sheet.seats[sheet.to_move], spent(table)
        seat.used += seconds
        seat.left = max(0.0, seat.left - seconds)
        seat.out_of_time = False
    if to_move is not None and sheet.clock:
        _add_increment(table, to_move, sheet.clock["increment"])
    sheet.to_move, sheet.since = to_move, table.now


def _add_increment(table: Table, index: int, increment: int) -> None:
    """Once for each of the seat's turns, however often an undo brings that turn round again."""
    history, seat = table.begun(), table.sheet.seats[index]
    movers = [*(decision.seat for decision in history.decisions), index]
    turns = sum(mover == index for mover, _ in groupby(movers))
    if turns > seat.increments:
        seat.increments, seat.replaying = turns, False
        seat.left += increment
    elif seat.replaying and history.changes[-1].kind in ("move", "agreed undo"):
        seat.left = max(seat.left, increment)  # or a long undo would run everyone out of time


def nights(table: Table, after: float) -> Iterator[tuple[float, float]]:
    """When the clocks pause and when they go on, for each night that ends after this moment."""
    if table.sheet.night:
        downtime = time.time() - table.now
        for begins, ends in _nights(table.sheet.night, after + downtime):
            yield begins - downtime, ends - downtime


def _nights(night: Night, after: float) -> Iterator[tuple[float, float]]:
    """By the zone's own clocks, so that a night is an hour longer when summer time ends."""
    eve = datetime.fromtimestamp(after - DAY, UTC).astimezone(ZoneInfo(night["zone"]))
    first = eve.replace(hour=night["start"], minute=0, second=0, microsecond=0) - timedelta(days=1)
    length = timedelta(hours=(night["end"] - night["start"]) % 24)
    for day in count():
        begins = first + timedelta(days=day)
        if (ends := (begins + length).timestamp()) > after:
            yield begins.timestamp(), ends
