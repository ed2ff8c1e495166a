"""A rematch: the same players at a new table, to which all who ask for it come."""

from kaido.tables.actions import seating
from kaido.tables.actions.create import admission, new_table, store_table
from kaido.tables.model import tokens
from kaido.tables.model.errors import Conflict, NotFound
from kaido.tables.model.schemas import Admission
from kaido.tables.model.sheet import Seat, Sheet
from kaido.tables.model.table import Table
from kaido.tables.runtime.service import TableService


async def rematch(tables: TableService, id: str, token: str | None) -> Admission:
    player = tables.players.of(token) if token else None
    next_table = await tables.read(id, _next_table, player)
    assert token is not None
    if isinstance(next_table, Table):
        await store_table(tables, next_table, token)
        chosen = await tables.change(id, _name_rematch, player, next_table.id)
        if chosen != next_table.id:  # another player was quicker
            await tables.remove(next_table.id, lambda table: None)
        next_table = chosen
    try:
        await tables.change(next_table, seating.arrive, player)
        return await tables.read(next_table, admission, token)
    except NotFound:  # it was deleted, so there can be another
        await tables.change(id, _forget_rematch, next_table)
        return await rematch(tables, id, token)


def _next_table(table: Table, player: str | None) -> Table | str:
    """The rematch's id if there is one, or else a table for it."""
    table.member(player)
    old = table.sheet
    if old.status != "over":
        raise Conflict("A rematch comes after the game's end.")
    if old.rematch:
        return old.rematch
    own = old.seats_of(player)
    others = [index for index, seat in enumerate(old.seats) if seat.player and index not in own]
    seats = [
        Seat(seat.name, seat.player, None if seat.resigned else seat.bot, absent=index in others)
        for index, seat in enumerate(old.seats)
    ]
    sheet = Sheet(
        old.creator,
        tokens.new_token(),
        [*seats[1:], seats[0]],
        name=old.name,
        pace=old.pace,
        clock=old.clock,
        night=old.night,
        hurry=old.hurry,
        hints=old.hints,
        links=old.links.copy(),
    )
    return new_table(table.origin.game, table.origin.options, sheet, table.settings)


def _name_rematch(table: Table, player: str | None, id: str) -> str:
    if table.sheet.rematch is None:
        table.sheet.rematch = id
        seats = table.sheet.seats_of(player)
        asker = table.name(seats[0]) if seats else "The table's creator"
        table.announce(f"{asker} asks for a rematch.")
        if others := [seat for seat in range(len(table.sheet.seats)) if seat not in seats]:
            table.notify(others, f"{asker} asks for a rematch.")
    return table.sheet.rematch


def _forget_rematch(table: Table, id: str) -> None:
    if table.sheet.rematch == id:
        table.sheet.rematch = None
