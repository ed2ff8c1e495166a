"""Opening a file at a table. A game from 18xx.games that is imported again keeps its table."""

import asyncio
import time
from contextlib import suppress

from kaido.tables.actions import create, personal, standing_orders
from kaido.tables.actions.advance import STAND_IN, most_moves
from kaido.tables.model import naming, tokens
from kaido.tables.model.errors import NotFound
from kaido.tables.model.history import shared_length
from kaido.tables.model.schemas import Admission
from kaido.tables.model.sheet import Seat, Sheet
from kaido.tables.model.table import Table
from kaido.tables.runtime import jobs
from kaido.tables.runtime.service import TableService
from kaido.tables.settings import Settings
from kaido.tables.storage import store


async def import_file(
    tables: TableService, token: str | None, raw: bytes, encoding: str | None, partial: bool
) -> Admission:
    upload = await tables.workers.run(jobs.read_upload, raw, encoding, partial)
    token = await create.valid_token(tables, token)
    player, number = tables.players.of(token), upload.site_number
    earlier = await tables.database.read(store.imports_of, player, number) if number else []
    for id in earlier:
        with suppress(NotFound):
            if await tables.change(id, _bring_up_to_date, player, upload):
                await personal.private(tables, id, player, hidden=False)
                return await tables.read(id, create.admission, token)
    table = await asyncio.to_thread(_imported_table, upload, player, tables.settings)
    return await create.store_table(tables, table, token)


def _imported_table(upload: jobs.Upload, creator: str, settings: Settings) -> Table:
    seats = [Seat(name, creator) for name in upload.players]
    for index, at in upload.resignations.items():
        seats[index].resigned, seats[index].resigned_at, seats[index].bot = True, at, STAND_IN
    sheet = Sheet(creator, tokens.new_token(), seats, site_number=upload.site_number)
    limits = settings.limits
    sheet.name = naming.table_name(upload.site_name.strip()[: limits.name_length], limits)
    table = create.new_table(upload.game, upload.options, sheet, settings)
    create.begin_after(table, upload.moves)
    _add_chat(table, upload)
    return table


def _bring_up_to_date(table: Table, player: str, upload: jobs.Upload) -> bool:
    """Whether the table now holds all of the file. One that others play at is never changed."""
    history, setup = table.begun(), table.begun().setup
    if (table.origin.game, [*setup.players], [*setup.options]) != upload[:3]:
        return False
    kept = shared_length(history.moves, upload.moves)
    if kept < len(upload.moves):
        if table.sheet.held_by(player) != [*range(len(setup.players))]:
            return False
        if len(upload.moves) > most_moves(table):
            return False  # so that a new table refuses it
        replaced = kept < len(history.moves)
        standing_orders.before_rewind(table, kept)
        history.stand_after(upload.moves, "import", None, time.time())
        restorable = " The moves that were played here can be restored." if replaced else ""
        table.announce(f"The game is brought up to date from its file.{restorable}")
    _add_chat(table, upload)
    return True


def _add_chat(table: Table, upload: jobs.Upload) -> None:
    sheet, limits = table.sheet, table.settings.limits
    for name, text in upload.chat[sheet.imported_lines :][-limits.chat_messages :]:
        seat = upload.players.index(name) if name in upload.players else None
        who = naming.printable(name)[: limits.name_length]
        table.post("chat", who, seat, naming.printable(text)[: limits.chat_length])
    sheet.imported_lines = max(sheet.imported_lines, len(upload.chat))
