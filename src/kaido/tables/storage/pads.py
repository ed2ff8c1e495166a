"""The queries of shared pads."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from kaido.tables.storage import players, relay
from kaido.tables.storage.database import upsert
from kaido.tables.storage.schema import pad_members, pads, touches


class Head(NamedTuple):
    """A pad's row. `summary` is what a list shows, so that no list replays a pad."""

    id: str
    creator: str
    origin: str
    name: str | None
    rematch: str | None
    summary: str
    version: int
    created: float
    updated: float


_HEAD = [pads.c[name] for name in Head._fields]


def create(connection: Connection, head: Head) -> None:
    players.add(connection, head.creator)
    connection.execute(insert(pads), head._asdict())
    join(connection, head.id, head.creator)


def join(connection: Connection, id: str, player: str) -> None:
    if connection.scalar(select(pads.c.id).where(pads.c.id == id).with_for_update(read=True)):
        players.add(connection, player)
        adding = upsert(connection, pad_members).on_conflict_do_nothing()
        connection.execute(adding, {"pad_id": id, "player": player, "hidden": False})


def load(connection: Connection, id: str, known: int) -> tuple[Head, list[str]] | None:
    """The row, and the touches after the first `known` that its version covers."""
    row = connection.execute(select(*_HEAD).where(pads.c.id == id)).first()
    if row is None:
        return None
    head = Head._make(row)
    later = (touches.c.pad_id == id, touches.c.number >= known, touches.c.version <= head.version)
    query = select(touches.c.touch).where(*later).order_by(touches.c.number)
    return head, list(connection.scalars(query))


def save(
    connection: Connection, head: Head, first: int, new: list[str], rematch: Head | None
) -> bool:
    """False if another process has written the version first."""
    unchanged = (pads.c.id == head.id, pads.c.version == head.version - 1)
    if not connection.execute(update(pads).where(*unchanged).values(head._asdict())).rowcount:
        return False
    for number, touch in enumerate(new, first):
        row = {"pad_id": head.id, "number": number, "version": head.version, "touch": touch}
        connection.execute(insert(touches), row)
    if rematch:
        create(connection, rematch)
    relay.send(connection, {"pad": head.id})
    return True


def remove(connection: Connection, id: str) -> None:
    connection.execute(delete(pads).where(pads.c.id == id))
    relay.send(connection, {"pad": id})


def hide(connection: Connection, id: str, player: str, hidden: bool) -> bool:
    mine = (pad_members.c.pad_id == id, pad_members.c.player == player)
    return bool(connection.execute(update(pad_members).where(*mine).values(hidden=hidden)).rowcount)


def pads_of(connection: Connection, player: str, most: int) -> list[tuple[Head, bool]]:
    """The latest first, each with whether the player has hidden it."""
    query = (
        select(*_HEAD, pad_members.c.hidden)
        .join_from(pad_members, pads)
        .where(pad_members.c.player == player)
        .order_by(pads.c.updated.desc())
        .limit(most)
    )
    return [(Head._make(row[:-1]), row[-1]) for row in connection.execute(query)]
