"""The tables and pads that a process holds in memory. The database is the truth for both."""

import asyncio
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

T = TypeVar("T")


class Cache:
    """A lock for each id, and the items that were used last, up to a count and a size in bytes."""

    def __init__(self, count: int, size: int) -> None:
        self._least, self._most = size // count, size
        self._items = LRUCache[str, tuple[object, int]](size, lambda entry: entry[1])
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._items)

    def lock(self, id: str) -> asyncio.Lock:
        return self._locks.get(id) or self._locks.setdefault(id, asyncio.Lock())

    def get(self, id: str, kind: type[T]) -> T | None:
        item, _ = self._items.get(id, (None, 0))
        return item if isinstance(item, kind) else None

    def put(self, id: str, item: object, size: int) -> None:
        self._items[id] = item, min(max(size, self._least), self._most)

    def clear(self) -> None:
        self._items.clear()

    def drop(self, id: str) -> None:
        self._items.pop(id, None)
