"""The tables that this process serves, and the one way in which any of them changes.

An action is a plain function of a `Table`. It runs under the table's lock, and what it did is
stored before anyone sees it. If another process has written first, the table catches up and the
action runs again, so that of two racing moves the second finds its `number` old.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from kaido.core.errors import KaidoError
from kaido.tables.actions.advance import advance, check_growth
from kaido.tables.model import tokens
from kaido.tables.model.errors import NotFound, Unavailable, no_such_table
from kaido.tables.model.schemas import TableState
from kaido.tables.model.table import Table, read_table
from kaido.tables.model.view import Snapshot
from kaido.tables.runtime.background import Background
from kaido.tables.runtime.cache import Cache
from kaido.tables.runtime.pad_store import PadStore
from kaido.tables.runtime.players import Players
from kaido.tables.runtime.presence import Presence
from kaido.tables.runtime.workers import Workers
from kaido.tables.settings import Settings
from kaido.tables.storage import store
from kaido.tables.storage.database import Database
from kaido.tables.storage.uptime import Uptime

T = TypeVar("T")
Args = TypeVarTuple("Args")
LONG_GAME = 1000  # moves; 18Tokaido replays so many in about 10 ms


class TableService:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database, self.settings = database, settings
        limits = settings.limits
        self.workers = Workers(limits.workers, limits.job_seconds, limits.waiting_jobs)
        self.uptime = Uptime(database)
        self.uptime.start()
        self.players = Players(database)
        self.presence = Presence()
        self.background = Background()
        self.cache = Cache(limits.live_tables, limits.cache_megabytes * 10**6)
        self.pads = PadStore(database, self.cache)
        self.after_action: Callable[[Table], None] = lambda table: None
        self.bots_at_work: dict[str, bool] = {}  # by table: whether they are alone at it

    def has_room_for_bots(self) -> bool:
        """Whether another table of bots alone may run."""
        return sum(self.bots_at_work.values()) < self.settings.limits.bot_tables

    # Reading

    async def read(self, id: str, look: Callable[[Table, *Args], T], *args: *Args) -> T:
        """Look at a table as it is stored now."""
        async with self._lock(id):
            return look(await self._current(id), *args)

    async def peek(self, id: str, look: Callable[[Table, *Args], T], *args: *Args) -> T:
        """Like `read` without asking the database, unless the table in memory refuses."""
        async with self._lock(id):
            if table := self._in_memory(id):
                with suppress(KaidoError):
                    return look(table, *args)
            return look(await self._current(id), *args)

    async def state(self, id: str, player: str | None) -> TableState:
        return await self.read(id, lambda table: self.presence.snapshot(table).state(player))

    async def catch_up(self, id: str, version: int) -> None:
        """Read a version that another process has stored, and show it to the sockets."""
        async with self._lock(id):
            table = self._in_memory(id)
            if table is None or table.version < version:
                await self._current(id)

    # Changing

    async def add(self, table: Table) -> None:
        table.now = self.uptime.now()
        advance(table)
        update = table.unsaved()
        assert update is not None
        await self.database.write(store.create, table.origin.game, table.origin.dumped(), update)
        table.mark_stored(update.version, update.sheet)
        self._keep(table)
        self.after_action(table)

    async def change(self, id: str, action: Callable[[Table, *Args], T], *args: *Args) -> T:
        async with self._lock(id):
            return (await self._apply(id, action, *args))[0]

    async def act(
        self,
        id: str,
        player: str | None,
        action: Callable[[Table, str | None, *Args], object],
        *args: *Args,
    ) -> TableState:
        """A player's action, answered with their new state."""
        async with self._lock(id):
            return (await self._apply(id, action, player, *args))[1].state(player)

    async def remove(self, id: str, check: Callable[[Table], None]) -> None:
        async with self._lock(id):
            while True:
                table = await self._current(id)
                check(table)
                if await self.database.write(store.delete, id, table.version):
                    return self._forget(id)

    async def _apply(
        self, id: str, action: Callable[[Table, *Args], T], *args: *Args
    ) -> tuple[T, Snapshot]:
        table = self._in_memory(id) or await self._current(id)
        while True:
            version = table.version
            try:
                result = await self._work_on(table, action, *args)
                advance(table)
                update = table.unsaved()
                check_growth(table, update)
                if update is not None and await self.database.write_together(store.save, update):
                    table.mark_stored(update.version, update.sheet)
                    self._keep(table)
                    self.after_action(table)
                    return result, self.presence.publish(table)
            except Unavailable:  # it may have been stored even so, so it is not tried again
                await self._work_on(table, Table.roll_back)
                raise
            except KaidoError:
                await self._work_on(table, Table.roll_back)
                table = await self._current(id)
                if table.version == version:
                    raise
                continue
            except BaseException:
                self.cache.drop(id)  # it may be half changed
                raise
            await self._work_on(table, Table.roll_back)
            table = await self._current(id)
            if update is None and table.version == version:
                self.after_action(table)
                return result, self.presence.snapshot(table)

    async def _work_on(self, table: Table, step: Callable[[Table, *Args], T], *args: *Args) -> T:
        """Going back replays the game, which for a long one is left to a thread that gives way."""
        if table.history is None or table.history.longest < LONG_GAME:
            return step(table, *args)
        try:
            return await asyncio.to_thread(step, table, *args)
        except asyncio.CancelledError:
            self.cache.drop(table.id)  # the thread is still at it
            raise

    # Keeping tables in memory

    def _lock(self, id: str) -> asyncio.Lock:
        if not tokens.is_table_id(id):
            raise no_such_table()
        return self.cache.lock(id)

    def _in_memory(self, id: str) -> Table | None:
        if table := self.cache.get(id, Table):
            table.now = self.uptime.now()
        return table

    async def _current(self, id: str) -> Table:
        """The table, caught up with the database. Its lock must be held."""
        table = self._in_memory(id)
        known = (table.version, table.number) if table else (0, 0)
        try:
            stored = await self.database.read(store.load, id, *known)
        except NotFound:
            self._forget(id)
            raise
        if stored is None:
            assert table is not None
            return table
        self.cache.drop(id)
        if table is None:
            # Between moves the thread gives way, so a long game does not hold up the others.
            table = await asyncio.to_thread(read_table, id, stored, self.settings)
        elif stored.version < table.version:  # the database was put back to an older copy
            return await self._current(id)
        else:
            await self._work_on(table, Table.catch_up, stored)
        table.now = self.uptime.now()
        self._keep(table)
        self.presence.publish(table)
        return table

    def _keep(self, table: Table) -> None:
        """Its size is an estimate in bytes, from tracemalloc's counts for each of the games."""
        moves = table.history.longest if table.history else 0
        self.cache.put(table.id, table, 30_000 + 700 * moves + 400 * table.number)

    def _forget(self, id: str) -> None:
        self.cache.drop(id)
        for watcher in self.presence.watchers.get(id, ()):
            watcher.end(no_such_table())
