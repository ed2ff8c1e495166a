"""Worker processes. Compiled code holds the GIL, so no search ever runs in the server's own."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import pickle
import signal
from collections import defaultdict
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessPool

from kaido.core.errors import KaidoError
from kaido.tables.model.errors import Refused, TooMany, Unavailable

T = TypeVar("T")
Args = TypeVarTuple("Args")
NICENESS = 5  # a quarter of a busy core, so that a job still ends in time

log = logging.getLogger("kaido")


class _Job(NamedTuple):
    function: Hashable
    table: str | None
    task: asyncio.Task[Any]


class Workers:
    """Processes that start when first needed. One that overruns is killed.

    Jobs take turns by kind, and within a kind by table, so that a flood of hints delays nobody's
    run, and one table's flood no other table's hint. Identical jobs share one answer.

    Each process is a Pebble pool of one, since a larger pool starts all its processes at once, and
    fails all its jobs if an idle one is killed.
    """

    def __init__(
        self, count: int, seconds: float, most_waiting: int | None = None, niceness: int = 0
    ) -> None:
        self._seconds, self._niceness = seconds, niceness
        self._count, self._most_waiting = count, most_waiting
        self._jobs: dict[bytes, _Job] = {}  # waiting or at work, by their pickled calls
        self._free = asyncio.Semaphore(count)
        self._free_by_kind = defaultdict[Hashable, asyncio.Semaphore](
            lambda: asyncio.Semaphore(count)
        )
        self._all: set[ProcessPool] = set()
        self._idle: list[ProcessPool] = []  # the last one used goes first, as its caches are warm

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """`job` is a module-level function. A `KaidoError` that it raises is raised here."""
        try:
            call = pickle.dumps((job, args))
        except RecursionError:  # which would end the thread in which Pebble pickles
            raise Refused("That is nested too deeply.") from None
        if call not in self._jobs:
            table = getattr(args[0], "table", None) if args else None  # a `jobs.Spot` has one
            alike = [other for other in self._jobs.values() if other.function is job]
            own = [other.task for other in alike if other.table == table]
            most = self._most_waiting
            if most is not None and (len(alike) >= self._count + most or len(own) > most // 2 + 1):
                raise TooMany("The server has too much to work out just now. Try again soon.")
            task = asyncio.create_task(self._in_turn(job, call, own[-1:]))
            self._jobs[call] = _Job(job, table, task)
        result: T = await asyncio.shield(self._jobs[call].task)
        return result

    async def _in_turn(self, job: Hashable, call: bytes, before: list[asyncio.Task[Any]]) -> Any:
        try:
            if before:
                await asyncio.wait(before)
            async with self._free_by_kind[job], self._free:
                with suppress(BrokenExecutor):  # no job changes anything, so it can be run again
                    return await self._attempt(call)
                return await self._attempt(call)
        except BrokenExecutor:
            raise Unavailable("A worker process stopped. Try again.") from None
        finally:
            del self._jobs[call]

    async def _attempt(self, call: bytes) -> Any:
        pool = self._idle.pop() if self._idle else self._start()
        try:
            if not pool.active:
                raise BrokenExecutor
            seconds = self._seconds
            return await asyncio.wrap_future(pool.submit(_call, seconds, call, seconds))
        except (ProcessExpired, BrokenExecutor):
            log.warning("A worker process was killed or crashed, and another takes its place.")
            self._all.remove(pool)
            await asyncio.to_thread(_stop, pool)
            raise BrokenExecutor from None
        except TimeoutError:
            limit = f"this server's limit of {self._seconds:g} seconds"
            raise Refused(f"That took longer than {limit}.") from None
        except KaidoError:
            raise
        except Exception:
            log.exception("A worker failed.")
            raise Unavailable("The server failed to work that out.") from None
        finally:
            if pool in self._all:
                self._idle.append(pool)

    def _start(self) -> ProcessPool:
        context = multiprocessing.get_context("spawn")
        pool = ProcessPool(1, initializer=_prepare, initargs=[self._niceness], context=context)
        self._all.add(pool)
        return pool

    def close(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()
        while self._all:
            _stop(self._all.pop())


def _stop(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def _prepare(niceness: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Pebble's handler would wait for the GIL
    if hasattr(os, "nice"):
        os.nice(niceness)


def _call(call: bytes, seconds: float) -> object:
    # If the server is killed, nothing else would end a job that never does.
    faulthandler.dump_traceback_later(seconds + 5, exit=True, file=2)
    try:
        job, args = pickle.loads(call)
        return job(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()
