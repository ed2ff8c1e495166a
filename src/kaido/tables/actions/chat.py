"""Chat. It is stored apart from the game, so no undo touches it."""

from kaido.tables.model.errors import Refused, TooMany
from kaido.tables.model.naming import printable
from kaido.tables.model.schemas import Message
from kaido.tables.model.table import Table
from kaido.tables.runtime.service import TableService
from kaido.tables.settings import within
from kaido.tables.storage import store


def say(table: Table, player: str | None, text: str) -> None:
    sheet, limits = table.sheet, table.settings.limits
    seats = sheet.seats_of(table.member(player))
    text = printable(within(text.strip(), limits.chat_length, "A message")).strip()
    if not text:
        raise Refused("The message is empty.")
    if sheet.chat_lines >= limits.chat_messages:
        raise TooMany(f"A table's chat holds at most {limits.chat_messages:,} messages here.")
    seat = sheet.to_move if sheet.to_move in seats else next(iter(seats), None)
    sheet.chat_lines += 1
    table.post("chat", "The table's creator" if seat is None else table.name(seat), seat, text)


async def older(tables: TableService, id: str, before: int | None, most: int) -> list[Message]:
    count = await tables.read(id, lambda table: table.sheet.messages)
    return await tables.database.read(
        store.messages_before, id, count if before is None else before, most
    )
