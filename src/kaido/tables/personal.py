"""What is one player's alone: their list of tables, their notes, and where their notices go."""

from kaido.tables.errors import Forbidden
from kaido.tables.hall import Hall
from kaido.tables.services import reminder
from kaido.tables.settings import within
from kaido.tables.shapes import Contact, Private, Service, TableSummary
from kaido.tables.sheet import read_sheet
from kaido.tables.storage import outbox, store
from kaido.tables.storage.rows import Listed
from kaido.tables.table import Table

MOST_LISTED = 500


async def tables_of(hall: Hall, player: str | None, hidden: bool) -> list[TableSummary]:
    if player is None:
        return []
    rows = await hall.database.read(store.tables_of, player, hidden, MOST_LISTED)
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
    hall: Hall, id: str, player: str | None, notes: str | None = None, hidden: bool | None = None
) -> Private:
    """A player's notes and whether they hide the table, after changing those that are given."""
    member = await hall.read(id, Table.member, player)
    changed: dict[str, object] = {}
    if notes is not None:
        changed["notes"] = within(notes, hall.settings.limits.notes_length, "A page of notes")
    if hidden is not None:
        changed["hidden"] = hidden
    run = hall.database.write if changed else hall.database.read
    notes, hidden = await run(store.private, id, member, changed)
    return {"notes": notes, "hidden": hidden}


async def contact(hall: Hall, player: str | None, table: str | None) -> Contact | None:
    found = await hall.database.read(outbox.contact, await _owner(hall, player, table))
    return None if found is None else reminder(*found)


async def set_contact(
    hall: Hall, player: str | None, table: str | None, service: Service, address: str
) -> Contact:
    owner = await _owner(hall, player, table)
    address = hall.settings.services.read_address(service, address)
    await hall.database.write(outbox.set_contact, owner, service, address)
    return reminder(service, address)


async def clear_contact(hall: Hall, player: str | None, table: str | None) -> None:
    await hall.database.write(outbox.clear_contact, await _owner(hall, player, table))


async def _owner(hall: Hall, player: str | None, table: str | None) -> str:
    if table is not None:
        await hall.read(table, Table.creator, player)
        return table
    if player is None or not await hall.database.read(store.knows, player):
        raise Forbidden("Take a seat at a table first.")
    return player
