"""Tasks that nobody waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from kaido.tables.model.errors import Refused

log = logging.getLogger("kaido")


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(_logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)
        task.add_done_callback(lambda _: work.close())  # if it was cancelled before it began

    def repeat(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        async def forever() -> None:
            while True:
                await asyncio.sleep(seconds)
                await _logged(work(), pause=2)

        self.spawn(forever())

    async def close(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)


async def _logged(work: Awaitable[object], pause: float = 0) -> None:
    try:
        await work
    except Refused:  # a lost database has said so in the log, and what is due is found again
        await asyncio.sleep(pause)
    except Exception:
        log.exception("Work in the background failed.")
