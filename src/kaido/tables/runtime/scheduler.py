"""What a server does unasked: bots' moves, clocks, hand-overs, notices and reviews.

What must happen is always in the database, as a table's `due`, so a restart or another process
picks it up. Two processes may both think for one bot, but only one move takes the `number`.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from kaido.core.errors import KaidoError
from kaido.tables.actions.advance import BOT_LEASE_SECONDS, apply_deadlines, bot_to_move
from kaido.tables.model.errors import Conflict
from kaido.tables.model.table import Table
from kaido.tables.runtime import bot_turns, broadcast, host_bots, jobs, presence
from kaido.tables.runtime.notice_queue import NoticeQueue
from kaido.tables.runtime.review_queue import ReviewQueue
from kaido.tables.runtime.service import TableService
from kaido.tables.runtime.workers import Workers
from kaido.tables.storage import relay, store

SWEEP_SECONDS = 0.5

log = logging.getLogger("kaido")


@asynccontextmanager
async def running(tables: TableService) -> AsyncIterator[None]:
    """Do a table service's work in the background."""

    def reload() -> None:
        tables.cache.clear()
        broadcast.receive(tables, None)

    database, settings, loop = tables.database, tables.settings, asyncio.get_running_loop()
    database.on_reopen = lambda: loop.call_soon_threadsafe(reload)
    scheduler = Scheduler(tables)
    tables.background.spawn(scheduler.sweep(BOT_LEASE_SECONDS))  # after a restart, at once
    tables.background.repeat(SWEEP_SECONDS, scheduler.sweep)
    notices = NoticeQueue(database, settings.services, tables.background)
    if settings.services.names:
        tables.background.repeat(SWEEP_SECONDS, notices.deliver)
    reviewer = ReviewQueue(tables)
    tables.background.repeat(SWEEP_SECONDS, reviewer.work)
    listener = None
    if database.file is None:
        listener = relay.Listener(
            database, lambda message: loop.call_soon_threadsafe(broadcast.receive, tables, message)
        )
        listener.start()
        tables.background.repeat(presence.REPEAT_SECONDS, lambda: broadcast.repeat_presence(tables))
    try:
        yield
    finally:
        if listener:
            await asyncio.to_thread(listener.stop)
        await tables.background.close()
        tables.workers.close()
        scheduler.workers.close()
        reviewer.workers.close()


class Scheduler:
    def __init__(self, tables: TableService) -> None:
        self.tables = tables
        # A pool of their own, so that no person's question waits behind a bot's thought.
        self.workers = Workers(tables.settings.limits.workers, tables.settings.limits.job_seconds)
        self._checking: set[str] = set()
        tables.after_action = self.wake_bots

    async def sweep(self, ahead: float = 0) -> None:
        tables = self.tables
        await tables.uptime.keep()
        for id in await tables.database.read(store.due_by, tables.uptime.now() + ahead):
            if id not in self._checking:
                self._checking.add(id)
                tables.background.spawn(self._check(id))

    async def _check(self, id: str) -> None:
        try:
            await self.tables.change(id, apply_deadlines)
        finally:
            self._checking.remove(id)

    def wake_bots(self, table: Table) -> None:
        """A table that hand-overs have left to bots may be one too many: a sweep tries it again."""
        tables = self.tables
        if bot_to_move(table.sheet) and table.id not in tables.bots_at_work:
            alone = not table.sheet.people()
            if not alone or tables.has_room_for_bots():
                tables.bots_at_work[table.id] = alone
                tables.background.spawn(self._play_bots(table.id))

    async def _play_bots(self, id: str) -> None:
        tables = self.tables
        earlier: bot_turns.Intent | None = None
        try:
            while task := await tables.peek(id, bot_turns.next_task, earlier):
                began, intent, earlier = time.monotonic(), task.intent, None
                failed = False
                if not intent.moves:
                    moves, failed = await self._think(task)
                    intent = intent._replace(moves=moves)
                await self._pause(id, intent.number, began + task.seconds)
                with suppress(Conflict):
                    await tables.change(id, bot_turns.play, intent, failed)
                    earlier = intent.rest()
        finally:
            del tables.bots_at_work[id]

    async def _think(self, task: bot_turns.Task) -> tuple[list[str], bool]:
        """The bot's moves and False; or, if it fails, a simpler bot's one move and True."""
        settings, run = self.tables.settings, self.workers.run
        try:
            if own := settings.bots.get(task.level):
                seconds = settings.limits.job_seconds / 2
                return await run(host_bots.think, task.spot, own, seconds), False
            return await run(jobs.think, task.spot, task.level), False
        except KaidoError as error:
            log.warning("The bot %s failed at table %s: %s", task.level, task.spot.table, error)
        with suppress(KaidoError):
            return (await run(jobs.think, task.spot, "easy"))[:1], True
        return await run(jobs.think, task.spot, "random"), True

    async def _pause(self, id: str, number: int, until: float) -> None:
        """A hurry or an undo cuts it short."""
        while (left := until - time.monotonic()) > 0:
            await asyncio.sleep(min(left, 0.2))
            if await self.tables.peek(
                id, lambda table: table.sheet.hurry or table.number != number
            ):
                return
