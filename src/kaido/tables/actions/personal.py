"""What is one player's alone: their list of tables, their notes, and where their notices go."""

from kaido.core.wording import listed
from kaido.tables.model.errors import Forbidden, NotFound
from kaido.tables.model.notice_services import reminder
from kaido.tables.model.schemas import Contact, Private, Service, TableSummary
from kaido.tables.model.sheet import Sheet, read_sheet
from kaido.tables.model.table import Table
from kaido.tables.runtime import broadcast
from kaido.tables.runtime.service import TableService
from kaido.tables.settings import within
from kaido.tables.storage import outbox, players, store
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
        "site_number": sheet.site_number,
        "status": sheet.status,
        "players": [seat.name for seat in sheet.seats],
        "seats": sheet.seats_of(player),
        "to_move": sheet.to_move,
        "prompt": _prompt(sheet),
        "awaits_you": sheet.awaits(player),
        "creator": sheet.is_creator(player),
        "hidden": row.hidden,
        "winners": sheet.winners,
        "created": row.created,
        "updated": row.updated,
    }


def _prompt(sheet: Sheet) -> str:
    """Release 0.1 stored a last prompt that named the winner without regard to resignations."""
    if sheet.status == "over" and sheet.resignations():
        return f"First place: {listed([str(sheet.seats[seat].name) for seat in sheet.winners])}."
    return sheet.prompt


async def private(
    tables: TableService,
    id: str,
    player: str | None,
    notes: str | None = None,
    hidden: bool | None = None,
) -> Private:
    """A player's notes and whether they hide the table, after changing those that are given."""
    member, author = await tables.read(id, _keepers, player)
    if notes is not None:
        within(notes, tables.settings.limits.notes_length, "A page of notes")
    run = tables.database.read if notes is None and hidden is None else tables.database.write
    written = await run(store.private, id, author, {} if notes is None else {"notes": notes})
    own = await run(store.private, id, member, {} if hidden is None else {"hidden": hidden})
    return {"notes": written[0], "hidden": own[1]}


def _keepers(table: Table, player: str | None) -> tuple[str, str]:
    """Whose list the table is in, and whose notes: a seat gained by a link brings the link's."""
    member, sheet = table.member(player), table.sheet
    authors = sheet.participants().intersection(sheet.identities(member))
    return member, member if member in authors else min(authors)


async def first_known(tables: TableService, *candidates: str | None) -> str | None:
    """The first of these tokens that this server gave out."""
    for token in filter(None, candidates):
        if await tables.database.read(players.knows, tables.players.of(token)):
            return token
    return None


async def merge(tables: TableService, player: str | None, token: str) -> None:
    player = await _owner(tables, player, None)
    if not await first_known(tables, token):
        raise NotFound("That link is not one of this server's.")
    await tables.database.write(players.merge, player, tables.players.of(token))
    await broadcast.follow_merges(tables)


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
    if player is None or not await tables.database.read(players.knows, player):
        raise Forbidden("Take a seat at a table first.")
    return player
