"""The pads that a process has open. The database is the truth, and memory only spares a replay."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import TypeVar

from kaido.pads.live.ledger import Touch
from kaido.pads.live.pad import Origin, Pad
from kaido.tables.model import tokens
from kaido.tables.model.errors import NotFound
from kaido.tables.pads import schemas
from kaido.tables.runtime.cache import Cache
from kaido.tables.storage import pads as store
from kaido.tables.storage.database import Database

T = TypeVar("T")


@dataclass
class OpenPad:
    head: store.Head
    pad: Pad
    following: store.Head | None = None  # a rematch, to be stored with this change
    _shown: schemas.PadState | None = field(default=None, repr=False)

    def state(self) -> schemas.PadState:
        if self._shown is None or self._shown["version"] != self.head.version:
            self._shown = schemas.state(self.head, self.pad)
        return self._shown


class PadStore:
    def __init__(self, database: Database, cache: Cache) -> None:
        self._database, self._cache = database, cache
        self._watchers: dict[str, set[asyncio.Event]] = {}

    async def use(self, id: str, action: Callable[[OpenPad], T]) -> T:
        """Run the action on the pad as stored, in a thread, and store whatever it changes.

        If another process writes first, the action is run again on what that one wrote.
        """
        async with self._cache.lock(id):
            while True:
                if cached := self._cache.get(id, OpenPad):
                    self._cache.drop(id)  # until it is known to match the database again
                opened = await self._current(id, cached)
                head, known = opened.head, len(opened.pad.touches)
                outcome = await asyncio.to_thread(action, opened)
                unchanged = opened.head == head and len(opened.pad.touches) == known
                if unchanged or await self._save(opened, known):
                    self._cache.put(id, opened, 30_000 + 1500 * len(opened.pad.touches))  # in bytes
                    return outcome

    async def _current(self, id: str, opened: OpenPad | None) -> OpenPad:
        known = len(opened.pad.touches) if opened else 0
        stored = (
            await self._database.read(store.load, id, known) if tokens.is_table_id(id) else None
        )
        if stored is None:
            raise NotFound("There is no such pad. Its creator may have deleted it.")
        head, new = stored
        if opened and head.version < opened.head.version:  # the database was put back
            return await self._current(id, None)
        opened = opened or OpenPad(head, Pad(Origin(**json.loads(head.origin))))
        opened.head = head
        if new:
            await asyncio.to_thread(opened.pad.catch_up, (Touch(**json.loads(t)) for t in new))
        return opened

    async def _save(self, opened: OpenPad, known: int) -> bool:
        opened.head = opened.head._replace(
            summary=json.dumps(schemas.standings(opened.pad)),
            version=opened.head.version + 1,
            updated=time.time(),
        )
        new = [json.dumps(asdict(touch)) for touch in list(opened.pad.touches.values())[known:]]
        following, opened.following = opened.following, None
        saved = await self._database.write(store.save, opened.head, known, new, following)
        self.wake(opened.head.id)
        return saved

    @contextmanager
    def watching(self, id: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever the pad may have changed."""
        changed = asyncio.Event()
        self._watchers.setdefault(id, set()).add(changed)
        try:
            yield changed
        finally:
            self._watchers[id].remove(changed)
            if not self._watchers[id]:
                del self._watchers[id]

    def wake(self, id: str | None) -> None:
        """With None, the watchers of every pad."""
        for watched in list(self._watchers) if id is None else [id]:
            for changed in self._watchers.get(watched, ()):
                changed.set()
