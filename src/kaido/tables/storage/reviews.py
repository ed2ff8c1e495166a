"""Reviews, and the queue of those that are not yet whole. Each is of its table at one `number`."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from kaido.tables.model.errors import TooMany
from kaido.tables.storage.database import upsert
from kaido.tables.storage.rows import Drafted
from kaido.tables.storage.schema import reviews, tables


class Kept(NamedTuple):
    review: str
    failure: str | None


class Claim(NamedTuple):
    """The right to add a review's next piece."""

    table: str
    number: int
    pieces: int
    draft: Drafted


def load(connection: Connection, table: str, number: int) -> Kept | None:
    query = select(reviews.c.review, reviews.c.failure)
    row = connection.execute(query.filter_by(table_id=table, number=number)).first()
    return None if row is None else Kept(*row)


def begin(connection: Connection, table: str, number: int, draft: Drafted, most: int) -> None:
    """Queue it in place of one that is older or has failed, if the table is still there."""
    others = reviews.c.due.is_not(None) & (reviews.c.table_id != table)
    if connection.execute(select(func.count()).where(others)).scalar_one() >= most:
        raise TooMany("The server has as many reviews under way as it allows. Try again later.")
    there = select(tables.c.id).filter_by(id=table).with_for_update(read=True, key_share=True)
    if connection.scalar(there) is None:
        return
    values = {"number": number, "pieces": 0, "failure": None, **_progress(draft)}
    statement = upsert(connection, reviews).values(table_id=table, **values)
    failed = (reviews.c.number == number) & reviews.c.failure.is_not(None)
    void = failed | (reviews.c.number < number)
    connection.execute(
        statement.on_conflict_do_update(index_elements=["table_id"], set_=values, where=void)
    )


def longest_waiting(connection: Connection, by: float) -> Claim | None:
    query = select(reviews).where(reviews.c.due <= by).order_by(reviews.c.due).limit(1)
    row = connection.execute(query).first()
    if row is None:
        return None
    return Claim(row.table_id, row.number, row.pieces, Drafted(row.review, row.notes, False))


def take(connection: Connection, claim: Claim, by: float, seconds: float) -> bool:
    """Keep other processes off it for so long, unless one of them was quicker."""
    statement = reviews.update().where(_claimed(claim), reviews.c.due <= by)
    return connection.execute(statement, {"due": time.time() + seconds}).rowcount == 1


def add_piece(connection: Connection, claim: Claim, draft: Drafted) -> None:
    """It goes to the back of the queue. Of two processes with the same piece, the first counts."""
    values = {"pieces": claim.pieces + 1, **_progress(draft)}
    connection.execute(reviews.update().where(_claimed(claim)), values)


def give_up(connection: Connection, claim: Claim, cause: str) -> None:
    connection.execute(reviews.update().where(_claimed(claim)), {"due": None, "failure": cause})


def drop(connection: Connection, claim: Claim) -> None:
    connection.execute(reviews.delete().where(_claimed(claim)))


def _claimed(claim: Claim) -> ColumnElement[bool]:
    row = reviews.c
    same = (row.number == claim.number) & (row.pieces == claim.pieces) & row.failure.is_(None)
    return (row.table_id == claim.table) & same


def _progress(draft: Drafted) -> dict[str, object]:
    due = None if draft.is_whole else time.time()
    return {"review": draft.review, "notes": draft.notes, "due": due}
