"""Reviews in the background. They take turns, a piece each, and every piece is stored.

The one worker is the reviewer's own and gives way to all others, so no bot or hint waits for it.
"""

import asyncio
import time
from contextlib import suppress

from kaido.core.errors import KaidoError
from kaido.tables.model.errors import NotFound, Unavailable
from kaido.tables.model.table import Table
from kaido.tables.runtime import jobs
from kaido.tables.runtime.service import TableService
from kaido.tables.runtime.workers import NICENESS, Workers
from kaido.tables.storage import reviews
from kaido.tables.storage.rows import Drafted

LEASE_SECONDS = 15  # after which any process may work out the same piece
RETRY_SECONDS = 1


class ReviewQueue:
    def __init__(self, tables: TableService) -> None:
        self.tables = tables
        self.workers = Workers(1, tables.settings.limits.job_seconds, niceness=NICENESS)
        self._ahead = LEASE_SECONDS  # the piece that a restart cut short goes on at once

    async def work(self) -> None:
        """Until no review waits."""
        database = self.tables.database
        while True:
            by, self._ahead = time.time() + self._ahead, 0
            claim = await database.read(reviews.longest_waiting, by)
            if claim is None:
                return
            if await database.write(reviews.take, claim, by, LEASE_SECONDS):
                await self._add_piece(claim)

    async def _add_piece(self, claim: reviews.Claim) -> None:
        database = self.tables.database
        try:
            spot = await self.tables.read(claim.table, _unchanged, claim.number)
        except NotFound:  # deleted, and its review with it
            return None
        if spot is None:
            return await database.write(reviews.drop, claim)
        try:
            draft = await self._advance(spot, claim.draft)
        except KaidoError as error:
            return await database.write(reviews.give_up, claim, str(error))
        return await database.write(reviews.add_piece, claim, draft)

    async def _advance(self, spot: jobs.Spot, draft: Drafted) -> Drafted:
        # A service manager stops the worker just before the server, and that is no failure.
        with suppress(Unavailable):
            return await self.workers.run(jobs.advance_review, spot, draft)
        await asyncio.sleep(RETRY_SECONDS)
        return await self.workers.run(jobs.advance_review, spot, draft)


def _unchanged(table: Table, number: int) -> jobs.Spot | None:
    return jobs.spot(table.id, table.begun()) if table.number == number else None
