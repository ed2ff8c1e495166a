"""Asking for a table's review, and reading it. `runtime/review_queue.py` does the work."""

import json
from collections.abc import Callable
from typing import NamedTuple

from kaido.core.errors import quoted
from kaido.review.schemas import Attempt
from kaido.review.sheets import as_csv, sheets
from kaido.tables.model.access import may_review
from kaido.tables.model.errors import Forbidden, NotFound, TooLarge
from kaido.tables.model.schemas import ReviewState
from kaido.tables.model.table import Table
from kaido.tables.runtime import jobs
from kaido.tables.runtime.service import TableService
from kaido.tables.storage import reviews


class _Subject(NamedTuple):
    number: int
    spot: jobs.Spot
    stops: list[int]
    ranks: list[int]


async def ask(
    tables: TableService, id: str, player: str | None, spend: Callable[[], None]
) -> ReviewState:
    """The review as it stands, begun now if need be. Only then is `spend` called, to count it."""
    subject, limits = await tables.read(id, _subject, player), tables.settings.limits
    kept = await tables.database.read(reviews.load, id, subject.number)
    if kept and kept.failure is None:
        return _state(subject, kept)
    if len(subject.spot.moves) > limits.review_moves:
        raise TooLarge(f"This server reviews games of up to {limits.review_moves:,} moves.")
    spend()
    draft = await tables.workers.run(jobs.begin_review, subject.spot, limits.review_effort / 100)
    await tables.database.write(reviews.begin, id, subject.number, draft, limits.waiting_reviews)
    return _state(subject, reviews.Kept(draft.review, None))


async def look(tables: TableService, id: str, player: str | None) -> ReviewState:
    subject = await tables.read(id, _subject, player)
    kept = await tables.database.read(reviews.load, id, subject.number)
    if kept is None:
        raise NotFound("Nobody has asked for a review of this game as it now stands.")
    return _state(subject, kept)


async def spreadsheet(tables: TableService, id: str, player: str | None, name: str) -> str:
    found = sheets((await look(tables, id, player))["review"])
    if name not in found:
        raise NotFound(f"This review has no table {quoted(name)}. Its tables: {', '.join(found)}.")
    return as_csv(found[name])


async def try_again(
    tables: TableService, id: str, player: str | None, at: int, moves: list[str]
) -> Attempt | None:
    review = (await look(tables, id, player))["review"]
    found = [m for verdict in review["verdicts"] for m in verdict["mistakes"] if m["at"] == at]
    if not found:
        raise NotFound(f"The review lists no mistake at move {at}.")
    spot = (await tables.read(id, _subject, player)).spot
    return await tables.workers.run(jobs.judge_attempt, spot, found[0], moves, review["effort"])


def _subject(table: Table, player: str | None) -> _Subject:
    history = table.begun()
    if not may_review(table, player):
        raise Forbidden("This game can be reviewed once it is over.")
    stops = [*(decision.at for decision in history.decisions), len(history.moves)]
    return _Subject(table.number, jobs.spot(table.id, history), stops, history.game.ranks())


def _state(subject: _Subject, kept: reviews.Kept) -> ReviewState:
    return {
        "number": subject.number,
        "stops": subject.stops,
        "failure": kept.failure,
        # Release 0.1 stored the ranks without regard to resignations.
        "review": json.loads(kept.review) | {"ranks": subject.ranks},
    }
