"""The tables that this process serves, and the one way in which any of them changes.

An action is a plain function of a `Table`. It runs under the table's lock, and what it did is
stored before anyone sees it. If another process has written first, the table catches up and the
action runs again, so that of two racing moves the second finds its `number` old.
"""

import asyncio
import logging
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from kaido.core.errors import KaidoError
from kaido.tables.actions.advance import settle
from kaido.tables.model import tokens
from kaido.tables.model.errors import NotFound, Refused, Unavailable, no_such_table
from kaido.tables.model.schemas import TableState
from kaido.tables.model.table import Table, read_table
from kaido.tables.model.view import Scene
from kaido.tables.runtime.pad_store import PadStore
from kaido.tables.runtime.presence import Audience, Presence, Watcher
from kaido.tables.runtime.workers import Workers
from kaido.tables.settings import Settings
from kaido.tables.storage import relay, store
from kaido.tables.storage.database import Database
from kaido.tables.storage.rows import Update
from kaido.tables.storage.uptime import Uptime

T = TypeVar("T")
Args = TypeVarTuple("Args")
LONG_GAME = 1000  # moves; 18Tokaido replays so many in about 10 ms

log = logging.getLogger("kaido")


class TableService:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database, self.settings = database, settings
        limits = settings.limits
        self.workers = Workers(limits.workers, limits.job_seconds, limits.waiting_jobs)
        self.uptime = Uptime(database)
        self.presence = Presence()
        self.pads = PadStore(database)
        self.after_action: Callable[[Table], None] = lambda table: None
        self.bots_at_work: dict[str, bool] = {}  # by table: whether they are alone at it
        self._process = secrets.token_hex(8)
        self._live: OrderedDict[str, Table] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[object]] = set()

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
        return await self.read(id, lambda table: self._scene(table).state(player))

    # Changing

    async def add(self, table: Table) -> None:
        table.now = self.uptime.now()
        settle(table)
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
    ) -> tuple[T, Scene]:
        table = self._in_memory(id) or await self._current(id)
        while True:
            version = table.version
            try:
                result = await self._work_on(table, action, *args)
                settle(table)
                update = table.unsaved()
                if update is not None and await self._save(update):
                    table.mark_stored(update.version, update.sheet)
                    self.after_action(table)
                    return result, self._publish(table)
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
                self._live.pop(id, None)  # it may be half changed
                raise
            await self._work_on(table, Table.roll_back)
            table = await self._current(id)
            if update is None and table.version == version:
                self.after_action(table)
                return result, self._scene(table)

    async def _work_on(self, table: Table, step: Callable[[Table, *Args], T], *args: *Args) -> T:
        """Going back replays the game, which for a long one is left to a thread that gives way."""
        if table.history is None or table.history.longest < LONG_GAME:
            return step(table, *args)
        try:
            return await asyncio.to_thread(step, table, *args)
        except asyncio.CancelledError:
            self._live.pop(table.id, None)  # the thread is still at it
            raise

    async def _save(self, update: Update) -> bool:
        return await self.database.write_together(store.save, update)

    # Keeping tables in memory

    def _lock(self, id: str) -> asyncio.Lock:
        if not tokens.is_table_id(id):
            raise no_such_table()
        return self._locks.get(id) or self._locks.setdefault(id, asyncio.Lock())

    def _in_memory(self, id: str) -> Table | None:
        if table := self._live.get(id):
            self._live.move_to_end(id)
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
        self._live.pop(id, None)
        if table is None:
            # Between moves the thread gives way, so a long game does not hold up the others.
            table = await asyncio.to_thread(read_table, id, stored, self.settings)
        elif stored.version < table.version:  # the database was put back to an older copy
            return await self._current(id)
        else:
            await self._work_on(table, Table.catch_up, stored)
        table.now = self.uptime.now()
        self._keep(table)
        self._publish(table)
        return table

    def _keep(self, table: Table) -> None:
        self._live[table.id] = table
        if len(self._live) > self.settings.limits.live_tables:
            unwatched = (id for id in self._live if id not in self.presence.watchers)
            del self._live[next(unwatched, next(iter(self._live)))]

    def _forget(self, id: str) -> None:
        self._live.pop(id, None)
        for watcher in self.presence.watchers.get(id, ()):
            watcher.end(no_such_table())

    # Sockets

    @asynccontextmanager
    async def watching(self, id: str, player: str | None) -> AsyncIterator[Watcher]:
        watcher = Watcher(player)
        self.presence.add(id, watcher)
        try:
            await self.read(id, self._greet)
            yield watcher
        finally:
            self.presence.remove(id, watcher)
            self.spawn(self.peek(id, self._farewell))

    async def show_again(self, id: str, watcher: Watcher) -> None:
        await self.read(id, lambda table: watcher.show(self._scene(table).state(watcher.player)))

    def _greet(self, table: Table) -> None:
        self._publish(table)
        self._tell_others(table, asking=True)

    def _farewell(self, table: Table) -> None:
        self._publish(table)
        self._tell_others(table)

    def _scene(self, table: Table) -> Scene:
        return Scene(table, self.presence.everywhere(table.id, table.sheet.members()))

    def _publish(self, table: Table) -> Scene:
        scene = self._scene(table)
        for watcher in self.presence.watchers.get(table.id, ()):
            watcher.show(scene.state(watcher.player))
        return scene

    # Other processes

    def hear(self, word: relay.Word | None) -> None:
        """Take word from another process. None means that some may have been missed."""
        if word is None:
            self.pads.wake(None)
            for id in self.presence.watchers:
                self.spawn(self.read(id, self._tell_others, True))
            return
        if "pad" in word:
            self.pads.wake(word["pad"])
            return
        id = word["table"]
        watched = id in self.presence.watchers
        if "version" in word:
            if watched:
                self.spawn(self._catch_up(id, word["version"]))
        elif word["process"] != self._process:
            if self.presence.hear(id, word["process"], Audience(*word["audience"])) and watched:
                self.spawn(self.peek(id, self._publish))
            if word["asking"] and watched:
                self.spawn(self.peek(id, self._tell_others))

    async def repeat_presence(self) -> None:
        for id in self.presence.watchers:
            self.spawn(self.peek(id, self._tell_others))
        for id in self.presence.forget_the_silent():
            if id in self.presence.watchers:
                self.spawn(self.peek(id, self._publish))

    async def _catch_up(self, id: str, version: int) -> None:
        async with self._lock(id):
            if id not in self._live or self._live[id].version < version:
                await self._current(id)

    def _tell_others(self, table: Table, asking: bool = False) -> None:
        if self.database.file is None:
            audience = self.presence.here(table.id, table.sheet.members())
            word = {"table": table.id, "process": self._process, "audience": audience}
            self.spawn(self.database.write(relay.send, word | {"asking": asking}))

    # Work in the background

    def has_room_for_bots(self) -> bool:
        """Whether another table of bots alone may run."""
        return sum(self.bots_at_work.values()) < self.settings.limits.bot_tables

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run it with nobody waiting. A refusal is dropped: what is due is found again later."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.remove(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refused):
            log.error("Work in the background failed.", exc_info=error)

    async def close(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
        self.workers.close()
