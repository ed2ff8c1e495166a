"""Worker processes. Compiled code holds the GIL, so no search ever runs in the server's own."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar, TypeVarTuple

from kaido.core.errors import KaidoError
from kaido.tables.model.errors import Refused, TooMany, Unavailable

T = TypeVar("T")
Args = TypeVarTuple("Args")
START_SECONDS = 60
NICENESS = 5  # a quarter of a busy core, so that a job still ends in time

log = logging.getLogger("kaido")


class Workers:
    """A pool whose processes start when first needed. One that overruns is killed.

    `humble` ones give way to other processes when the cores are busy, where the system has `nice`.
    """

    def __init__(
        self, count: int, seconds: float, most_waiting: int | None = None, humble: bool = False
    ) -> None:
        self._seconds = seconds
        self._room = None if most_waiting is None else count + most_waiting
        self._jobs = 0
        self._all = [_Worker(humble) for _ in range(count)]
        self._idle = self._all.copy()  # the last one used comes first, as its caches are warm
        self._threads = ThreadPoolExecutor(count, "worker")

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """`job` is a module-level function. A `KaidoError` that it raises is raised here."""
        if self._room is not None and self._jobs >= self._room:
            raise TooMany("The server has too much to work out just now. Try again in a moment.")
        self._jobs += 1
        try:
            result: T = await asyncio.wrap_future(self._threads.submit(self._run, job, args))
        finally:
            self._jobs -= 1
        return result

    def _run(self, job: Callable[..., Any], args: tuple[object, ...]) -> Any:
        worker = self._idle.pop()
        try:
            return worker.run(job, args, self._seconds)
        finally:
            self._idle.append(worker)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._all:
            worker.kill()
        self._threads.shutdown()


class _Worker:
    def __init__(self, humble: bool) -> None:
        self._humble = humble
        self._process: multiprocessing.process.BaseProcess | None = None

    def run(self, job: Callable[..., Any], args: tuple[object, ...], seconds: float) -> Any:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((job, args, seconds))
            if not self._pipe.poll(seconds):
                self.kill()
                raise Refused(f"That took longer than this server's limit of {seconds:g} seconds.")
            outcome, value = self._pipe.recv()
        except RecursionError:
            raise Refused("That is nested too deeply.") from None
        except (EOFError, OSError):
            self.kill()
            raise Unavailable("A worker process stopped. Try again.") from None
        if outcome == "failed":
            log.error("A worker failed:\n%s", value)
            raise Unavailable("The server failed to work that out.")
        if outcome == "refused":
            raise value
        return value

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs, self._humble), daemon=True)
        process.start()
        self._process = process
        theirs.close()
        if not self._pipe.poll(START_SECONDS):  # starting is not counted against a job
            raise EOFError
        self._pipe.recv()

    def kill(self) -> None:
        if (process := self._process) is not None:
            process.kill()
            process.join()


def _work(pipe: Connection, humble: bool) -> None:
    if humble and hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        pipe.send("ready")
        while True:
            job, args, seconds = pipe.recv()
            # A search that holds the GIL starves the thread above, but not this watchdog.
            faulthandler.dump_traceback_later(seconds + 1, exit=True, file=2)
            pipe.send(_outcome(job, args))
            faulthandler.cancel_dump_traceback_later()
    except (EOFError, OSError):
        return


def _outcome(job: Callable[..., Any], args: tuple[object, ...]) -> tuple[str, object]:
    try:
        return "done", job(*args)
    except KaidoError as error:
        return "refused", error
    except Exception:
        return "failed", traceback.format_exc()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
