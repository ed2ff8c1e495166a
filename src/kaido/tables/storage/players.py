"""Players, and the merging of two into one."""

import time

from sqlalchemy import Connection, or_, select

from kaido.tables.model.sheet import read_sheet
from kaido.tables.storage import relay
from kaido.tables.storage.database import upsert
from kaido.tables.storage.schema import contacts, members, pad_members, pads, players, tables


def add(connection: Connection, player: str) -> None:
    adding = upsert(connection, players).on_conflict_do_nothing()
    connection.execute(adding, {"id": player, "created": time.time()})


def knows(connection: Connection, player: str) -> bool:
    return connection.scalar(select(players.c.id).where(players.c.id == player)) is not None


def merged(connection: Connection) -> dict[str, str]:
    """For each token that was merged, the player whom it names."""
    query = select(players.c.id, players.c.merged_into).where(players.c.merged_into.is_not(None))
    return {row.id: row.merged_into for row in connection.execute(query)}


def tables_missed(connection: Connection, player: str, other: str) -> list[str]:
    """The other's tables that are not among this player's."""
    theirs, own = (select(members.c.table_id).where(members.c.player == p) for p in (other, player))
    return list(connection.scalars(theirs.except_(own)))


def succeed(connection: Connection, table: str, old: str, new: str) -> None:
    """Give a reissued token what the old one had at this table, and its contact."""
    row = (members.c.table_id == table) & (members.c.player == old)
    notes = connection.scalar(select(members.c.notes).where(row)) or ""
    row = (members.c.table_id == table) & (members.c.player == new)
    connection.execute(members.update().where(row), {"notes": notes})
    _copy_contact(connection, old, new)


def merge(connection: Connection, one: str, other: str) -> None:
    """Make `other`, and each token that named them, name `one`, with all that they had."""
    both = select(players).where(players.c.id.in_([one, other])).order_by(players.c.id)
    rows = connection.execute(both.with_for_update()).all()
    named = {row.id: row.merged_into or row.id for row in rows}  # a merge may have come between
    new, old = named[one], named[other]
    if new == old:
        return
    renamed = or_(players.c.id == old, players.c.merged_into == old)
    connection.execute(players.update().where(renamed), {"merged_into": new})
    _merge_tables(connection, old, new)
    _merge_pads(connection, old, new)
    _copy_contact(connection, old, new)
    connection.execute(contacts.delete().where(contacts.c.owner == old))
    relay.send(connection, {"merged": new})


def _merge_tables(connection: Connection, old: str, new: str) -> None:
    query = select(tables, members.c.hidden, members.c.notes).join_from(tables, members)
    theirs = query.where(members.c.player == old).order_by(tables.c.id).with_for_update()
    for row in connection.execute(theirs).all():
        sheet = read_sheet(row.sheet)
        sheet.rename(old, new)
        head = {"sheet": sheet.dumped(), "version": row.version + 1}
        connection.execute(tables.update().where(tables.c.id == row.id), head)
        own = (members.c.table_id == row.id) & (members.c.player == new)
        notes = [connection.scalar(select(members.c.notes).where(own)), row.notes]
        connection.execute(members.delete().where(own))
        moved = members.update().where(members.c.table_id == row.id, members.c.player == old)
        connection.execute(moved, {"player": new, "notes": "\n\n".join(filter(None, notes))})


def _merge_pads(connection: Connection, old: str, new: str) -> None:
    made = pads.update().where(pads.c.creator == old)
    connection.execute(made.values(creator=new, version=pads.c.version + 1))
    shared = select(pad_members.c.pad_id).where(pad_members.c.player == new)
    theirs = pad_members.c.player == old
    connection.execute(pad_members.delete().where(theirs, pad_members.c.pad_id.in_(shared)))
    connection.execute(pad_members.update().where(theirs), {"player": new})


def _copy_contact(connection: Connection, old: str, new: str) -> None:
    """Unless the new owner has one already."""
    if row := connection.execute(select(contacts).where(contacts.c.owner == old)).first():
        adding = upsert(connection, contacts).on_conflict_do_nothing()
        connection.execute(adding, {**row._mapping, "owner": new})
