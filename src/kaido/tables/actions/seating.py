"""Taking, opening and giving up seats."""

import hmac
import time

from kaido.core.errors import quoted
from kaido.core.moves import STOP
from kaido.tables.actions import handovers
from kaido.tables.actions.advance import STAND_IN
from kaido.tables.model import naming
from kaido.tables.model.errors import Conflict, Forbidden, Refused
from kaido.tables.model.table import Table


def claim(table: Table, player: str, name: str, invitation: str) -> int:
    sheet = table.sheet
    if not hmac.compare_digest(invitation.strip().encode(), sheet.invitation.encode()):
        raise Forbidden("That is not this table's invitation.")
    name = naming.seat_name(name, table.settings.limits)
    vacant = [index for index, seat in enumerate(sheet.seats) if seat.is_open]
    if not vacant:
        raise Conflict("Every seat is taken. You can still watch.")
    named = naming.seats_named([seat.name for seat in sheet.seats], name)
    if named and named[0] not in vacant:
        raise Conflict(f"{quoted(name)} already has a seat here. Choose another name.")
    fitting = named or [index for index in vacant if sheet.seats[index].name is None]
    if not fitting:
        raise Conflict(f"The open seats are for {table.names(vacant)}. Give one of those names.")
    seat = sheet.seats[fitting[0]]
    seat.name, seat.player = seat.name or name, player
    naming.trial_start(
        table.definition, [other.name for other in sheet.seats], table.origin.options
    )
    handovers.drop(table, fitting[0])
    table.announce(f"{seat.name} takes a seat.", fitting[0])
    return fitting[0]


def open_seats(table: Table, player: str | None, seats: list[int]) -> None:
    table.creator(player)
    if table.sheet.status == "over":
        raise Conflict("The game is over.")
    opened = sorted(set(seats))
    places = [table.own_seat(player, seat) for seat in opened]
    if len(opened) == len(table.sheet.held_by(player)):
        raise Refused("Keep one seat for yourself.")
    for seat, place in zip(opened, places, strict=True):
        handovers.vacate(table, seat)
        place.player = None
    table.announce(f"Play waits for {table.names(opened)} to join by the invitation.")


def arrive(table: Table, player: str | None) -> None:
    """Come to a rematch. The clocks start with the last to do so."""
    sheet = table.sheet
    for index in sheet.held_by(player):
        if sheet.seats[index].absent:
            sheet.seats[index].absent, sheet.since = False, table.now
            table.announce(f"{table.name(index)} joins the rematch.", index)


def may_leave(table: Table) -> bool:
    """Play waits for an open seat, so nobody may stop a running clock by leaving."""
    sheet = table.sheet
    clock_runs = sheet.clock and sheet.status == "playing" and not sheet.is_waiting_for_players()
    return sheet.status != "over" and not clock_runs


def is_borrowed(table: Table, player: str | None, seat: int) -> bool:
    """Whether it came by a link opened beside another seat. Its own player keeps it regardless."""
    return table.sheet.seats[seat].player != player and len(table.sheet.seats_of(player)) > 1


def leave(table: Table, player: str | None, seat: int) -> None:
    """Give a seat back, for someone else to claim by the invitation."""
    sheet, place = table.sheet, table.own_seat(player, seat)
    if player and is_borrowed(table, player, seat):
        sheet.links[player] = [id for id in sheet.links[player] if id != place.player]
        return
    if not may_leave(table):
        raise Conflict("The seat cannot be given back now. You can resign, or hand it over.")
    handovers.vacate(table, seat)
    table.announce(f"{place.name} leaves the table, and the seat is open.")
    place.player = None
    if table.history is None:
        place.name = None


def resign(table: Table, player: str | None, seat: int) -> None:
    sheet, place = table.sheet, table.own_seat(player, seat)
    table.unfinished()
    if table.history is None or sheet.status == "open":
        leave(table, player, seat)
        return
    handovers.vacate(table, seat)
    place.resigned, place.bot = True, STAND_IN
    resigned = table.history.resignations | {seat: len(table.history.moves)}
    table.history.follow([], dict(sorted(resigned.items())))  # in seat order, as a reload has them
    playing = [other for other in sheet.seats if not other.resigned]
    if len(playing) < 2 or all(other.bot for other in playing):
        table.history.play(STOP, time.time())
        table.announce(f"{place.name} resigns, and the game ends.", seat)
    else:
        table.announce(f"{place.name} resigns. A bot plays the seat out.", seat)


def adjust(table: Table, player: str | None, name: str | None, hurry: bool | None) -> None:
    table.member(player)
    if name is not None:
        table.creator(player)
        table.sheet.name = naming.table_name(name, table.settings.limits)
    if hurry is not None:
        table.sheet.hurry = hurry
