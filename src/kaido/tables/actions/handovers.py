"""Handing a lost seat to a new link or a bot. Its holder has a stated time in which to refuse."""

from kaido.core.wording import counted
from kaido.tables.model import tokens
from kaido.tables.model.catalogue import bot_level
from kaido.tables.model.errors import Conflict, Forbidden, NotFound
from kaido.tables.model.naming import bot_name
from kaido.tables.model.schemas import HandedOver
from kaido.tables.model.sheet import Handover
from kaido.tables.model.table import Table

_CREATOR = "The table's creator"


def begin(table: Table, player: str | None, seat: int, bot: str | None) -> HandedOver:
    """For the creator, and for any player, so that a game can outlast its creator."""
    sheet = table.sheet
    by = None if sheet.is_creator(player) else table.seated(player)[0]
    place, level = table.seat(seat), None if bot is None else bot_level(bot, table.settings)
    table.unfinished()
    if place.resigned:
        raise Conflict(f"{table.name(seat)} has resigned.")
    if place.name is None and level is None:
        raise Conflict("That seat is open: send the invitation instead.")
    token = None if level else tokens.new_token()
    limits = table.settings.limits
    wait = limits.handover_seconds_live if sheet.pace == "live" else limits.handover_seconds_days
    handover = Handover(seat, token and tokens.player_of(token), level, table.now + wait, by)
    if seat in sheet.held_by(player) or (by is None and place.person is None):
        complete(table, handover)
        return {"token": token, "seconds_left": 0}
    if any(other.seat == seat and other.by != by for other in sheet.handovers):
        raise Conflict("Someone else is already handing that seat over.")
    drop(table, seat)
    sheet.handovers.append(handover)
    judge = table.name(seat) if place.person else _CREATOR
    text = (
        f"{_CREATOR if by is None else table.name(by)} is handing {_whose(table, seat)} to "
        f"{_recipient(handover)}. {judge} has {_duration(wait)} in which to refuse."
    )
    table.announce(text, seat)
    table.notify([seat] if place.person else sheet.seats_of(sheet.creator), text)
    return {"token": token, "seconds_left": wait}


def may_cancel(table: Table, player: str | None, handover: Handover) -> bool:
    """The seat's holder may, and so may whoever began it, and the creator."""
    held = table.sheet.held_by(player)
    return handover.seat in held or handover.by in held or table.sheet.is_creator(player)


def cancel(table: Table, player: str | None, seat: int) -> None:
    table.member(player)
    place = table.seat(seat)
    handover = next((each for each in table.sheet.handovers if each.seat == seat), None)
    if handover is None:
        raise NotFound("That seat is not being handed over.")
    if not may_cancel(table, player, handover):
        raise Forbidden("Only the seat's holder, whoever began it or the creator may stop that.")
    drop(table, seat)
    kept = f"{place.name} keeps their seat." if place.person else "The hand-over is called off."
    table.announce(kept, seat)


def refuse_by_playing(table: Table, player: str | None) -> None:
    """Whoever moves has not lost their seat."""
    for handover in table.sheet.handovers.copy():
        if handover.seat in table.sheet.held_by(player):
            cancel(table, player, handover.seat)


def complete_due(table: Table) -> None:
    sheet = table.sheet
    if sheet.status == "over":  # release 0.1 stored finished tables with hand-overs pending
        return
    while handover := next((each for each in sheet.handovers if each.due <= table.now), None):
        complete(table, handover)


def complete(table: Table, handover: Handover) -> None:
    sheet, place = table.sheet, table.sheet.seats[handover.seat]
    if handover.by is not None and sheet.seats_of(sheet.creator) == [handover.seat]:
        # The creator has dropped out, so the table needs another.
        sheet.creator = handover.player or sheet.seats[handover.by].player or sheet.creator
    vacate(table, handover.seat)
    place.player, place.bot = handover.player, handover.bot
    place.name = place.name or bot_name([seat.name for seat in sheet.seats])
    table.announce(f"{place.name}'s seat has gone to {_recipient(handover)}.", handover.seat)


def reissue(table: Table, seat: int) -> str:
    """For the host: a new token for the same person, with their notes and their notices."""
    sheet, place = table.sheet, table.seat(seat)
    if place.player is None:
        raise Conflict(f"No person plays {table.name(seat)} now.")
    token = tokens.new_token()
    player = tokens.player_of(token)
    if sheet.seats_of(sheet.creator) == [seat]:
        sheet.creator = player
    vacate(table, seat)
    table.successors[player], place.player = place.player, player
    table.announce(f"The host has given {place.name}'s seat a new link.", seat)
    return token


def vacate(table: Table, seat: int) -> None:
    """Clear what the seat's holder had arranged, or was being asked."""
    sheet = table.sheet
    sheet.handovers = [each for each in sheet.handovers if seat not in (each.seat, each.by)]
    sheet.seats[seat].order = None
    if sheet.seats[seat].absent:
        sheet.seats[seat].absent, sheet.since = False, table.now
    table.drop_proposals("the seats have changed")


def drop(table: Table, seat: int) -> None:
    table.sheet.handovers = [each for each in table.sheet.handovers if each.seat != seat]


def _whose(table: Table, seat: int) -> str:
    name = table.sheet.seats[seat].name
    return f"{name}'s seat" if name else "an open seat"


def _recipient(handover: Handover) -> str:
    return f"a bot ({handover.bot})" if handover.bot else "a new link"


def _duration(seconds: int) -> str:
    units = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
    return next(counted(seconds // size, name) for name, size in units if seconds % size == 0)
