"""What a server does unasked: bots' moves, clocks, hand-overs, notices and reviews.

What must happen is always in the database, as a table's `due`, so a restart or another process
picks it up. Two processes may both think for one bot, but only one move takes the `number`.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from kaido.tables import botplay, handovers, jobs, moving, presence
from kaido.tables.courier import Courier
from kaido.tables.errors import Conflict, Refused
from kaido.tables.hall import Hall
from kaido.tables.reviewer import Reviewer
from kaido.tables.settings import Settings
from kaido.tables.settling import BOT_LEASE_SECONDS, bot_to_move
from kaido.tables.storage import relay, store
from kaido.tables.storage.database import Database
from kaido.tables.table import Table
from kaido.tables.workers import Workers

SWEEP_SECONDS = 0.5

log = logging.getLogger("kaido")


@asynccontextmanager
async def running(database: Database, settings: Settings) -> AsyncIterator[Hall]:
    """A hall on an open database, with all its work in the background."""
    hall = Hall(database, settings)
    keeper = Keeper(hall)
    await hall.uptime.start()
    await keeper.sweep(ahead=BOT_LEASE_SECONDS)  # bots go on at once after a restart
    hall.spawn(_every(SWEEP_SECONDS, keeper.sweep))
    courier = Courier(database, settings.services)
    if settings.services.names:
        hall.spawn(_every(SWEEP_SECONDS, courier.deliver))
    reviewer = Reviewer(hall)
    hall.spawn(_every(SWEEP_SECONDS, reviewer.work))
    listener = None
    if database.file is None:
        loop = asyncio.get_running_loop()
        listener = relay.Listener(database, lambda word: loop.call_soon_threadsafe(hall.hear, word))
        listener.start()
        hall.spawn(_every(presence.REPEAT_SECONDS, hall.repeat_presence))
    try:
        yield hall
    finally:
        if listener:
            await asyncio.to_thread(listener.stop)
        await hall.close()
        keeper.workers.close()
        courier.workers.close()
        reviewer.workers.close()


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await work()
        except Refused:  # the database is away, and has said so in the log
            await asyncio.sleep(2)
        except Exception:
            log.exception("Work in the background failed.")


class Keeper:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        # A pool of their own, so that no person's question waits behind a bot's thought.
        self.workers = Workers(hall.settings.limits.workers, hall.settings.limits.job_seconds)
        self._tending: set[str] = set()
        hall.after_action = self.wake_bots

    async def sweep(self, ahead: float = 0) -> None:
        hall = self.hall
        await hall.uptime.keep()
        for id in await hall.database.read(store.due_by, hall.uptime.now() + ahead):
            if id not in self._tending:
                self._tending.add(id)
                hall.spawn(self._tend(id))

    async def _tend(self, id: str) -> None:
        try:
            await self.hall.change(id, _mind_the_time)
        finally:
            self._tending.remove(id)

    def wake_bots(self, table: Table) -> None:
        """A table that hand-overs have left to bots may be one too many: a sweep tries it again."""
        hall = self.hall
        if bot_to_move(table.sheet) and table.id not in hall.bots_at_work:
            alone = not table.sheet.people()
            if not alone or hall.has_room_for_bots():
                hall.bots_at_work[table.id] = alone
                hall.spawn(self._play_bots(table.id))

    async def _play_bots(self, id: str) -> None:
        hall = self.hall
        earlier: botplay.Intent | None = None
        try:
            while task := await hall.peek(id, botplay.next_task, earlier):
                began, intent, earlier = time.monotonic(), task.intent, None
                if not intent.moves:
                    moves = await self.workers.run(jobs.think, task.spot, task.level)
                    intent = intent._replace(moves=moves)
                await self._pause(id, intent.number, began + task.seconds)
                with suppress(Conflict):
                    await hall.change(id, moving.play_for_bot, intent.number, intent.moves[0])
                    earlier = intent.rest()
        finally:
            del hall.bots_at_work[id]

    async def _pause(self, id: str, number: int, until: float) -> None:
        """A hurry or an undo cuts it short."""
        while (left := until - time.monotonic()) > 0:
            await asyncio.sleep(min(left, 0.2))
            if await self.hall.peek(id, lambda table: table.sheet.hurry or table.number != number):
                return


def _mind_the_time(table: Table) -> None:
    sheet = table.sheet
    handovers.complete_due(table)
    if sheet.clock and sheet.to_move is not None and not bot_to_move(sheet):
        seat = sheet.seats[sheet.to_move]
        if table.now >= sheet.since + seat.left:
            seat.out_of_time = True
            table.announce(f"{seat.name} is out of time, and a bot stands in.", sheet.to_move)
