"""Contacts, and the queue of notices for them."""

import secrets
import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, select

from kaido.tables.model.schemas import Service
from kaido.tables.storage.database import upsert
from kaido.tables.storage.rows import Notice
from kaido.tables.storage.schema import contacts, notices


class Queued(NamedTuple):
    """A notice on its way to one address."""

    id: str
    service: Service
    address: str
    title: str
    text: str
    link: str
    attempts: int
    due: float


def contact(connection: Connection, owner: str) -> tuple[Service, str, str | None] | None:
    row = connection.execute(select(contacts).where(contacts.c.owner == owner)).first()
    return None if row is None else (row.service, row.address, row.failure)


def set_contact(connection: Connection, owner: str, service: Service, address: str) -> None:
    values = {"service": service, "address": address, "failure": None}
    statement = upsert(connection, contacts).values(owner=owner, **values)
    connection.execute(statement.on_conflict_do_update(index_elements=["owner"], set_=values))


def clear_contact(connection: Connection, owner: str) -> None:
    connection.execute(contacts.delete().where(contacts.c.owner == owner))


def set_failure(connection: Connection, queued: Queued, cause: str | None) -> None:
    connection.execute(contacts.update().where(_same_address(contacts, queued)), {"failure": cause})


def move_contact(connection: Connection, queued: Queued, address: str) -> None:
    for table in (contacts, notices):
        connection.execute(table.update().where(_same_address(table, queued)), {"address": address})


def _same_address(table: Table, queued: Queued) -> ColumnElement[bool]:
    return (table.c.service == queued.service) & (table.c.address == queued.address)


def enqueue(connection: Connection, notice: Notice) -> None:
    query = select(contacts.c.service, contacts.c.address).distinct()
    for service, address in connection.execute(
        query.where(contacts.c.owner.in_(notice.owners))
    ).all():
        words = notice.title, notice.text, notice.link
        queued = Queued(secrets.token_hex(16), service, address, *words, 0, time.time())
        connection.execute(notices.insert(), queued._asdict())


def due(
    connection: Connection, services: tuple[Service, ...], busy: list[str], most: int
) -> list[Queued]:
    query = select(notices).where(notices.c.due <= time.time(), notices.c.service.in_(services))
    query = query.where(notices.c.address.not_in(busy))
    return [Queued(*row) for row in connection.execute(query.order_by(notices.c.due).limit(most))]


def claim(connection: Connection, queued: Queued, seconds: float) -> bool:
    """Take it for this long, unless another process has, or its address must now wait."""
    same = (notices.c.attempts == queued.attempts) & (notices.c.due <= time.time())
    taken = {"attempts": queued.attempts + 1, "due": time.time() + seconds}
    statement = notices.update().where(notices.c.id == queued.id, same)
    return connection.execute(statement, taken).rowcount == 1


def postpone(connection: Connection, queued: Queued, seconds: float) -> None:
    """Try it again later, and hold back all else for its address until then."""
    until = time.time() + seconds
    held = (notices.c.id == queued.id) | (_same_address(notices, queued) & (notices.c.due < until))
    connection.execute(notices.update().where(held), {"due": until})


def remove(connection: Connection, queued: Queued) -> None:
    connection.execute(notices.delete().where(notices.c.id == queued.id))
