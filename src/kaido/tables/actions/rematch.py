"""A rematch: the same players at a new table, to which all who ask for it come."""

from kaido.tables.actions.create import admission, dealt, opened
from kaido.tables.model import tokens
from kaido.tables.model.errors import Conflict, NotFound
from kaido.tables.model.schemas import Admission
from kaido.tables.model.sheet import Seat, Sheet
from kaido.tables.model.table import Table
from kaido.tables.runtime.service import TableService


async def rematch(tables: TableService, id: str, token: str | None) -> Admission:
    player = tokens.player_of(token) if token else None
    following = await tables.read(id, _following, player)
    assert token is not None
    if isinstance(following, Table):
        await opened(tables, following, token)
        chosen = await tables.change(id, _name_rematch, following.id)
        if chosen != following.id:  # another player was quicker
            await tables.remove(following.id, lambda table: None)
        following = chosen
    try:
        return await tables.read(following, admission, token)
    except NotFound:  # it was deleted, so there can be another
        await tables.change(id, _forget_rematch, following)
        return await rematch(tables, id, token)


def _following(table: Table, player: str | None) -> Table | str:
    """The rematch's id if there is one, or else a table for it."""
    table.member(player)
    old = table.sheet
    if old.status != "over":
        raise Conflict("A rematch comes after the game's end.")
    if old.rematch:
        return old.rematch
    seats = [
        Seat(seat.name, seat.player, None if seat.resigned else seat.bot) for seat in old.seats
    ]
    rotated = [*seats[1:], seats[0]]
    sheet = Sheet(
        old.creator,
        tokens.new_token(),
        rotated,
        old.name,
        old.pace,
        old.clock,
        old.hurry,
        old.hints,
    )
    return dealt(table.origin.game, table.origin.options, sheet, table.settings)


def _name_rematch(table: Table, id: str) -> str:
    if table.sheet.rematch is None:
        table.sheet.rematch = id
        table.announce("A rematch is ready.")
    return table.sheet.rematch


def _forget_rematch(table: Table, id: str) -> None:
    if table.sheet.rematch == id:
        table.sheet.rematch = None
