"""What is one player's alone: their list of tables, their notes, and where their notices go."""

from kaido.tables.model.errors import Forbidden
from kaido.tables.model.notice_services import reminder
from kaido.tables.model.schemas import Contact, Private, Service, TableSummary
from kaido.tables.model.sheet import read_sheet
from kaido.tables.model.table import Table
from kaido.tables.runtime.service import TableService
from kaido.tables.settings import within
from kaido.tables.storage import outbox, store
from kaido.tables.storage.rows import Listed

MOST_LISTED = 500


async def tables_of(tables: TableService, player: str | None, hidden: bool) -> list[TableSummary]:
    if player is None:
        return []
    rows = await tables.database.read(store.tables_of, player, hidden, MOST_LISTED)
    return sorted((summary(row, player) for row in rows), key=lambda table: not table["awaits_you"])


def summary(row: Listed, player: str | None) -> TableSummary:
    sheet = read_sheet(row.sheet)
    return {
        "id": row.id,
        "game": row.game,
        "name": sheet.name,
        "status": sheet.status,
        "players": [seat.name for seat in sheet.seats],
        "seats": sheet.seats_of(player),
        "to_move": sheet.to_move,
        "prompt": sheet.prompt,
        "awaits_you": sheet.awaits(player),
        "creator": sheet.creator == player,
        "hidden": row.hidden,
        "winners": sheet.winners,
        "created": row.created,
        "updated": row.updated,
    }


async def private(
    tables: TableService,
    id: str,
    player: str | None,
    notes: str | None = None,
    hidden: bool | None = None,
) -> Private:
    """A player's notes and whether they hide the table, after changing those that are given."""
    member = await tables.read(id, Table.member, player)
    changed: dict[str, object] = {}
    if notes is not None:
        changed["notes"] = within(notes, tables.settings.limits.notes_length, "A page of notes")
    if hidden is not None:
        changed["hidden"] = hidden
    run = tables.database.write if changed else tables.database.read
    notes, hidden = await run(store.private, id, member, changed)
    return {"notes": notes, "hidden": hidden}


async def contact(tables: TableService, player: str | None, table: str | None) -> Contact | None:
    found = await tables.database.read(outbox.contact, await _owner(tables, player, table))
    return None if found is None else reminder(*found)


async def set_contact(
    tables: TableService, player: str | None, table: str | None, service: Service, address: str
) -> Contact:
    owner = await _owner(tables, player, table)
    address = tables.settings.services.read_address(service, address)
    await tables.database.write(outbox.set_contact, owner, service, address)
    return reminder(service, address)


async def clear_contact(tables: TableService, player: str | None, table: str | None) -> None:
    await tables.database.write(outbox.clear_contact, await _owner(tables, player, table))


async def _owner(tables: TableService, player: str | None, table: str | None) -> str:
    if table is not None:
        await tables.read(table, Table.creator, player)
        return table
    if player is None or not await tables.database.read(store.knows, player):
        raise Forbidden("Take a seat at a table first.")
    return player
