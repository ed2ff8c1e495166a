"""Reading and writing tables. The statements of a move are built once, since that takes time."""

import time
from collections.abc import Mapping
from typing import cast

from sqlalchemy import Connection, Executable, bindparam, false, select

from kaido.tables.model.errors import no_such_table
from kaido.tables.model.history import Change
from kaido.tables.model.schemas import Message
from kaido.tables.model.sheet import read_sheet
from kaido.tables.storage import outbox, players, relay
from kaido.tables.storage.rows import RECENT_MESSAGES, Listed, Stored, Update
from kaido.tables.storage.schema import (
    changes,
    contacts,
    members,
    messages,
    origins,
    tables,
)

_ID = tables.c.id == bindparam("table")
_HEAD = select(tables.c.version, tables.c.number, tables.c.sheet).where(_ID)
_ORIGIN = select(origins.c.origin).where(origins.c.table_id == bindparam("table"))
_CHANGES = (
    select(*(changes.c[name] for name in Change._fields))
    .where(changes.c.table_id == bindparam("table"))
    .where(changes.c.number > bindparam("after"), changes.c.number <= bindparam("last"))
    .order_by(changes.c.number)
)
_ADVANCE = tables.update().where(_ID, tables.c.version == bindparam("expected"))
_ADD_CHANGES = changes.insert()
_MESSAGES = select(*(messages.c[name] for name in Message.__annotations__))
_LISTED = [tables.c[name] for name in ("id", "game", "sheet", "created", "updated")]


def load(connection: Connection, id: str, version: int, number: int) -> Stored | None:
    """What a reader at this version and number lacks, or None if nothing."""
    head = connection.execute(_HEAD, {"table": id}).first()
    if head is None:
        raise no_such_table()
    if head.version == version:
        return None
    # Later rows may be committed meanwhile, so each query is bounded by what the head says.
    rows = connection.execute(_CHANGES, {"table": id, "after": number, "last": head.number})
    later = [
        Change(n, kind, seat, kept, text.splitlines(), at) for n, kind, seat, kept, text, at in rows
    ]
    recent = messages_before(connection, id, read_sheet(head.sheet).messages, RECENT_MESSAGES)
    origin = connection.scalar(_ORIGIN, {"table": id})
    if origin is None:
        raise no_such_table()
    return Stored(head.version, origin, head.sheet, later, recent)


def create(connection: Connection, game: str, origin: str, update: Update) -> None:
    head = _head(update)
    connection.execute(
        tables.insert(), {"id": update.id, "game": game, "created": head["updated"], **head}
    )
    connection.execute(origins.insert(), {"table_id": update.id, "origin": origin})
    _add_rows(connection, update)


def save(connection: Connection, update: Update) -> bool:
    """Store it, unless another process has written to the table first."""
    condition = {"table": update.id, "expected": update.version - 1}
    if connection.execute(_ADVANCE, condition | _head(update)).rowcount != 1:
        return False
    _add_rows(connection, update)
    relay.send(connection, {"table": update.id, "version": update.version})
    return True


def _head(update: Update) -> dict[str, object]:
    return {
        "version": update.version,
        "number": update.number,
        "sheet": update.sheet,
        "is_over": update.is_over,
        "due": update.due,
        "updated": time.time(),
    }


def _add_rows(connection: Connection, update: Update) -> None:
    key = {"table_id": update.id}
    if update.changes:
        rows = [key | c._asdict() | {"moves": "\n".join(c.moves)} for c in update.changes]
        connection.execute(_ADD_CHANGES, rows)
    if update.messages:
        connection.execute(messages.insert(), [{**key, **message} for message in update.messages])
    for player in sorted(update.joined):
        players.add(connection, player)
        connection.execute(
            members.insert(), {**key, "player": player, "hidden": False, "notes": ""}
        )
    for new, old in update.successors.items():
        players.succeed(connection, update.id, old, new)
    if update.left:
        gone = members.c.player.in_(update.left)
        connection.execute(members.delete().where(members.c.table_id == update.id, gone))
    for notice in update.notices:
        outbox.enqueue(connection, notice)


def delete(connection: Connection, id: str, version: int) -> bool:
    """Delete it, unless it has changed since this version."""
    doomed = tables.delete().where(tables.c.id == id, tables.c.version == version)
    if connection.execute(doomed).rowcount != 1:
        return False
    connection.execute(contacts.delete().where(contacts.c.owner == id))
    relay.send(connection, {"table": id, "version": version + 1})
    return True


def due_by(connection: Connection, moment: float) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(tables.c.due <= moment)))


def messages_before(connection: Connection, id: str, before: int, most: int) -> list[Message]:
    if before == 0:
        return []
    query = _MESSAGES.where(messages.c.table_id == id, messages.c["index"] < before)
    return _messages(connection, query.order_by(messages.c["index"].desc()).limit(most))[::-1]


def comments(connection: Connection, id: str) -> list[Message]:
    query = _MESSAGES.where(messages.c.table_id == id, messages.c.kind == "comment")
    return _messages(connection, query.order_by(messages.c["index"]))


def _messages(connection: Connection, query: Executable) -> list[Message]:
    # A row's own keys are a subclass of str, which the sockets' encoder refuses.
    rows = connection.execute(query)
    return [cast(Message, dict(zip(Message.__annotations__, row, strict=True))) for row in rows]


def tables_of(connection: Connection, player: str, hidden: bool, most: int) -> list[Listed]:
    """Running games first, and then the latest: so many, and all others that await the player."""
    query = (
        select(*_LISTED, members.c.hidden)
        .join_from(members, tables)
        .where(members.c.player == player)
        .order_by(tables.c.is_over, tables.c.updated.desc())
    )
    query = query if hidden else query.where(~members.c.hidden)
    rows = connection.execute(query.limit(most)).all()
    if len(rows) == most:
        older = connection.execute(query.where(~tables.c.is_over).offset(most))
        rows = [*rows, *(row for row in older if read_sheet(row.sheet).awaits(player))]
    return [Listed._make(row) for row in rows]


def imports_of(connection: Connection, player: str, site_number: int) -> list[str]:
    """The player's tables of this game from 18xx.games, the latest first."""
    query = select(tables.c.id, tables.c.sheet).join_from(members, tables)
    query = query.where(members.c.player == player, tables.c.sheet.contains(f":{site_number},"))
    rows = connection.execute(query.order_by(tables.c.updated.desc()))
    return [row.id for row in rows if read_sheet(row.sheet).site_number == site_number]


def latest_tables(connection: Connection, most: int) -> list[Listed]:
    query = select(*_LISTED, false()).order_by(tables.c.updated.desc()).limit(most)
    return [Listed._make(row) for row in connection.execute(query)]


def private(
    connection: Connection, id: str, player: str, changed: Mapping[str, object]
) -> tuple[str, bool]:
    """A member's notes and whether they hide the table, after changing either."""
    row = (members.c.table_id == id) & (members.c.player == player)
    if changed:
        connection.execute(members.update().where(row), dict(changed))
    found = connection.execute(select(members.c.notes, members.c.hidden).where(row)).first()
    if found is None:
        raise no_such_table()
    return found.notes, found.hidden
