"""A player's finished games. A table's outcome is kept, so that no list replays it twice."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, select

from kaido.review.schemas import Estimate
from kaido.tables.storage.database import upsert
from kaido.tables.storage.schema import members, outcomes, pad_members, pads, reviews, tables


class Outcome(NamedTuple):
    """It is stored as a JSON object, so a new field needs a default."""

    scores: list[int]
    ranks: list[int]
    finished: float
    stopped: bool
    losses: list[Estimate | None] | None = None  # by seat, once there is a whole review


class FinishedTable(NamedTuple):
    id: str
    game: str
    number: int
    sheet: str
    is_reviewed: bool
    outcome: Outcome | None  # None if it has yet to be worked out


def finished_tables(connection: Connection, player: str) -> list[FinishedTable]:
    kept = (outcomes.c.table_id == tables.c.id) & (outcomes.c.number == tables.c.number)
    whole = (reviews.c.table_id == tables.c.id) & (reviews.c.number == tables.c.number)
    whole &= reviews.c.due.is_(None) & reviews.c.failure.is_(None)
    columns = tables.c["id", "game", "number", "sheet"]
    query = (
        select(*columns, reviews.c.table_id.is_not(None), outcomes.c.outcome)
        .select_from(members.join(tables).outerjoin(outcomes, kept).outerjoin(reviews, whole))
        .where(members.c.player == player, tables.c.is_over)
    )
    return [
        FinishedTable._make([*head, text and Outcome(**json.loads(text))])
        for *head, text in connection.execute(query)
    ]


def keep(connection: Connection, table: FinishedTable, outcome: Outcome) -> None:
    there = select(tables.c.id).filter_by(id=table.id).with_for_update(read=True, key_share=True)
    if connection.scalar(there):
        values = {"number": table.number, "outcome": json.dumps(outcome._asdict())}
        adding = upsert(connection, outcomes).values(table_id=table.id, **values)
        connection.execute(adding.on_conflict_do_update(index_elements=["table_id"], set_=values))


def pad_summaries(connection: Connection, player: str) -> list[tuple[str, str | None, str, float]]:
    """Each pad's id, name, standings and time of its last change."""
    query = select(*pads.c["id", "name", "summary", "updated"]).join_from(pad_members, pads)
    rows = connection.execute(query.where(pad_members.c.player == player))
    return [(row.id, row.name, row.summary, row.updated) for row in rows]
