"""Handing a lost seat to a new link or a bot. Its holder has a stated time in which to refuse."""

from kaido.tables.model import tokens
from kaido.tables.model.catalogue import bot_level
from kaido.tables.model.errors import Conflict, Forbidden, NotFound
from kaido.tables.model.naming import bot_name
from kaido.tables.model.schemas import HandedOver
from kaido.tables.model.sheet import Handover
from kaido.tables.model.table import Table


def begin(table: Table, player: str | None, seat: int, bot: str | None) -> HandedOver:
    table.creator(player)
    sheet, place = table.sheet, table.seat(seat)
    level = None if bot is None else bot_level(bot)
    if place.resigned:
        raise Conflict(f"{table.name(seat)} has resigned.")
    if place.name is None and level is None:
        raise Conflict("That seat is open: send the invitation instead.")
    token = None if level else tokens.new_token()
    limits = table.settings.limits
    wait = limits.handover_seconds_live if sheet.pace == "live" else limits.handover_seconds_days
    handover = Handover(seat, token and tokens.player_of(token), level, table.now + wait)
    if place.person in (None, player):
        complete(table, handover)
        return {"token": token, "seconds_left": 0}
    _drop(table, seat)
    sheet.handovers.append(handover)
    name = table.name(seat)
    text = (
        f"The table's creator is handing {name}'s seat to {_heir(handover)}. "
        f"{name} has {_duration(wait)} in which to refuse."
    )
    table.announce(text, seat)
    table.notify([seat], text)
    return {"token": token, "seconds_left": wait}


def cancel(table: Table, player: str | None, seat: int) -> None:
    holds = table.seat(seat).person == player and player is not None
    if not holds and player != table.sheet.creator:
        raise Forbidden("Only the seat's holder or the table's creator may do that.")
    if not _drop(table, seat):
        raise NotFound("That seat is not being handed over.")
    table.announce(f"{table.name(seat)} keeps their seat.", seat)


def refuse_by_playing(table: Table, player: str | None) -> None:
    """Whoever moves has not lost their seat."""
    for handover in table.sheet.handovers.copy():
        if handover.seat in table.sheet.held_by(player):
            cancel(table, player, handover.seat)


def complete_due(table: Table) -> None:
    for handover in table.sheet.handovers.copy():
        if handover.due <= table.now:
            complete(table, handover)


def complete(table: Table, handover: Handover) -> None:
    place = table.sheet.seats[handover.seat]
    vacate(table, handover.seat)
    place.player, place.bot = handover.player, handover.bot
    place.name = place.name or bot_name([seat.name for seat in table.sheet.seats])
    table.announce(f"{place.name}'s seat has gone to {_heir(handover)}.", handover.seat)


def reissue(table: Table, seat: int) -> str:
    """For the host: a new token for this seat, at once. A creator's last seat takes the title."""
    sheet, place = table.sheet, table.seat(seat)
    if place.person is None:
        raise Conflict(f"No person plays {table.name(seat)} now.")
    token = tokens.new_token()
    if sheet.seats_of(sheet.creator) == [seat]:
        sheet.creator = tokens.player_of(token)
    vacate(table, seat)
    place.player = tokens.player_of(token)
    table.announce(f"The host has given {place.name}'s seat a new link.", seat)
    return token


def vacate(table: Table, seat: int) -> None:
    """Clear what the seat's holder had arranged, or was being asked."""
    _drop(table, seat)
    table.sheet.seats[seat].order = None
    table.drop_proposals(lambda proposal: True)  # who must consent has changed


def _drop(table: Table, seat: int) -> bool:
    before = table.sheet.handovers
    table.sheet.handovers = [handover for handover in before if handover.seat != seat]
    return len(before) > len(table.sheet.handovers)


def _heir(handover: Handover) -> str:
    return f"a bot ({handover.bot})" if handover.bot else "a new link"


def _duration(seconds: int) -> str:
    units = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
    name, count = next((name, seconds // size) for name, size in units if seconds % size == 0)
    return f"{count} {name}{'' if count == 1 else 's'}"
