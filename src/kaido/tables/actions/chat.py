"""Chat, and comments on moves. They are stored apart from the game, so no undo removes one."""

from kaido.tables.model.errors import NotFound, Refused, TooMany
from kaido.tables.model.naming import printable
from kaido.tables.model.schemas import Comment, Message, MessageKind
from kaido.tables.model.table import Table
from kaido.tables.model.tokens import is_table_id
from kaido.tables.runtime.service import TableService
from kaido.tables.settings import within
from kaido.tables.storage import store


def say(table: Table, player: str | None, text: str) -> None:
    _post(table, player, "chat", text)


def comment(table: Table, player: str | None, at: int, text: str) -> None:
    """On the move that led to the position `at`."""
    table.member(player)
    if at > (played := len(table.begun().moves)):
        raise NotFound(f"The game has only {played} moves.")
    _post(table, player, "comment", text)["at"] = at
    table.sheet.comments += 1


def _post(table: Table, player: str | None, kind: MessageKind, text: str) -> Message:
    sheet, limits = table.sheet, table.settings.limits
    seats = sheet.seats_of(table.member(player))
    text = printable(within(text.strip(), limits.chat_length, "A message")).strip()
    if not text:
        raise Refused("The message is empty.")
    if sheet.chat_lines >= limits.chat_messages:
        raise TooMany(f"A table's chat holds at most {limits.chat_messages:,} messages here.")
    seat = sheet.to_move if sheet.to_move in seats else next(iter(seats), None)
    sheet.chat_lines += 1
    return table.post(kind, "The table's creator" if seat is None else table.name(seat), seat, text)


async def older(tables: TableService, id: str, before: int | None, most: int) -> list[Message]:
    count = await tables.read(id, lambda table: table.sheet.messages)
    return await tables.database.read(
        store.messages_before, id, count if before is None else before, most
    )


async def comments(tables: TableService, id: str) -> list[Comment]:
    def marked(table: Table) -> list[Comment]:
        return [Comment(**each, outdated=_is_outdated(table, each)) for each in stored]

    stored = await tables.database.read(store.comments, id) if is_table_id(id) else []
    return await tables.read(id, marked)


def _is_outdated(table: Table, comment: Message) -> bool:
    """Whether its move has gone, or the one in its place was made after it was written."""
    times, at = table.begun().times, comment["at"]
    return at > len(times) or (at > 0 and (times[at - 1] or 0) > comment["time"])
