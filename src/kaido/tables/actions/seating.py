"""Taking, opening and giving up seats."""

import hmac
import time

from kaido.core.errors import quoted
from kaido.core.game import resign as resign_game
from kaido.core.moves import STOP
from kaido.core.rules import GAME_IS_OVER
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


def resign(table: Table, player: str | None, seat: int) -> None:
    sheet, place = table.sheet, table.own_seat(player, seat)
    if sheet.status == "over":
        raise Conflict(GAME_IS_OVER.text)
    handovers.vacate(table, seat)
    if table.history is None:
        table.announce(f"{place.name} leaves the table.")
        place.name = place.player = None
        return
    place.resigned, place.bot = True, STAND_IN
    resign_game(table.history.game, seat)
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
