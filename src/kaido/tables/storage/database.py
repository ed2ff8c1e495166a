"""Opening SQLite or PostgreSQL, and running queries away from the server's loop."""

import asyncio
import logging
import os
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple, cast

import platformdirs
from filelock import BaseFileLock
from sqlalchemy import URL, Connection, QueuePool, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from kaido.core.errors import KaidoError
from kaido.tables.model.errors import Unavailable
from kaido.tables.storage import sqlite_file
from kaido.tables.storage.migrating import migrate, revision_of

T = TypeVar("T")
Args = TypeVarTuple("Args")
THREADS = 4
# Between commits, once moves come faster than they do. Committing without a pause took so much of
# the GIL that at 200 moves a second the 99th percentile was 268 ms.
BUSY_COMMIT_SECONDS = 0.02
BUSY_SECONDS = 1.0  # for how long after a commit of several moves
# The timeouts give an error within seconds if the database has vanished without a word.
POSTGRESQL_ARGUMENTS = {
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "tcp_user_timeout": 15_000,
    "keepalives_idle": 15,
}
# How long a call waits for another program's lock. Once a write has failed, those that follow
# hardly wait, so that refusals do not queue and no table's readers are held up behind them.
LOCK_MS = 1000
LOCK_MS_WHILE_FAILING = 10
_FAILED = (
    "The server cannot use its database just now: it may be away or locked, or its disk full. "
    "Nothing that was acknowledged is lost. Try again soon."
)
_MISSING = "The server's database is missing. Try again when it is back."

log = logging.getLogger("kaido")


def read_url(text: str | None) -> URL:
    """A database's URL, or a SQLite file's path. With neither, the user's data folder."""
    text = (text or "").strip() or str(platformdirs.user_data_path("kaido", False) / "kaido.db")
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (exc.ArgumentError, ValueError):
        raise KaidoError("The database's URL cannot be read.") from None
    backend = url.get_backend_name().lower()
    if backend == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise KaidoError("A SQLite database is a file: sqlite:///path/to/kaido.db.")
        return URL.create("sqlite", database=str(Path(str(url.database)).expanduser().absolute()))
    if backend not in ("postgres", "postgresql"):
        raise KaidoError("A database's URL begins with sqlite:/// or postgresql://.")
    if find_spec("psycopg") is None:
        raise KaidoError('PostgreSQL needs an extra: pip install ".[postgresql]".')
    return url.set(drivername="postgresql+psycopg")


class Database:
    def __init__(self, url: str | None) -> None:
        self.url = read_url(url)
        self.file = (
            Path(os.path.realpath(str(self.url.database)))
            if self.url.drivername == "sqlite"
            else None
        )
        self._readers = ThreadPoolExecutor(THREADS, "read")
        # SQLite has one writer at a time, and a queue is quicker than its lock.
        self._writers = ThreadPoolExecutor(1 if self.file else THREADS, "write")
        self._waiting: deque[tuple[Callable[[Connection], Any], Future[Any]]] = deque()
        self._next_commit = self._busy_until = 0.0
        self._opened = self._writes_fail = False
        self._failed_at = 0.0
        self._claim: BaseFileLock | None = None
        self._open_file: sqlite_file.OpenFile | None = None
        self._reopening = threading.Lock()
        self.on_reopen: Callable[[], object] = lambda: None  # called in any thread
        if self.file:
            self.engine = create_engine(self.url, hide_parameters=True, pool_size=THREADS + 2)
        else:
            self.engine = create_engine(
                self.url,
                hide_parameters=True,
                pool_size=2 * THREADS,
                pool_pre_ping=True,
                connect_args=POSTGRESQL_ARGUMENTS,
            )
        event.listen(self.engine, "connect", self._prepare)

    def _prepare(self, connection: Any, _: object) -> None:
        if self.file:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA synchronous = FULL")  # a commit outlives a power cut too
            connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync leaves it in a cache
        if self._opened:
            setting = "PRAGMA busy_timeout" if self.file else "SET lock_timeout"
            connection.execute(f"{setting} = {LOCK_MS}")
            connection.commit()

    def __str__(self) -> str:
        bare = self.url.set(drivername="postgresql", query={})
        return str(self.file) if self.file else bare.render_as_string(hide_password=True)

    def claim(self) -> None:
        """For a server, before `open`. Two on one SQLite file would miss each other's moves."""
        if self.file:
            with self.explained():
                self._claim = sqlite_file.claim(self.file)

    def open(self) -> None:
        """Create or migrate it, or raise `KaidoError`."""
        with self.explained():
            with self.engine.begin() as connection:
                migrate(connection)
            self._opened = True
            self.engine.dispose()  # so that every connection has the time limit on locks
            if self.file:
                sqlite_file.make_private(self.file)
                self._open_file = sqlite_file.OpenFile(self.file)

    def must_exist(self) -> None:
        """For commands that only read, so that a mistyped path makes no new file."""
        if self.file and not self.file.is_file():
            raise KaidoError(f"There is no database at {self}.")

    @contextmanager
    def explained(self) -> Iterator[None]:
        """For commands, which may tell their user where the database is and why it failed."""
        try:
            if self.file:
                sqlite_file.create(self.file)
            yield
        except (exc.DBAPIError, sqlite3.Error, OSError) as error:
            raise KaidoError(f"Cannot use the database {self}: {_cause(error)}") from None

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self._disconnect()
        if self._claim:
            self._claim.release()

    def _disconnect(self) -> None:
        open_file, self._open_file = self._open_file, None
        while cast(QueuePool, self.engine.pool).checkedout():
            time.sleep(0.01)
        self.engine.dispose()
        if open_file:
            open_file.close()

    def _is_in_place(self) -> bool:
        """Open connections would go on writing to a deleted file, and acknowledge what is lost."""
        open_file = self._open_file
        return not (self.file and self._opened) or bool(open_file and open_file.is_in_place())

    def _reopen(self) -> None:
        """Let go of a SQLite file that has gone, and take up the database now at its path."""
        assert self.file
        with self._reopening:
            if self._is_in_place():
                return
            if self._open_file:
                log.warning("The database %s was moved, deleted or overwritten.", self)
                self._disconnect()
            try:
                self.must_exist()
                with self.explained(), self.engine.connect() as connection:
                    if revision_of(connection) is None:  # a restore has yet to fill it
                        raise Unavailable(_MISSING)
                if self._claim:  # its file may have been deleted too
                    self._claim.release()
                    self.claim()
                self.open()
            except KaidoError:
                self.engine.dispose()
                raise Unavailable(_MISSING) from None
            log.warning("The database %s is in use again.", self)
            self.on_reopen()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        if not self._is_in_place():
            self._reopen()
        try:
            with self.engine.begin() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
            log.warning("The database failed: %s", _cause(error))
            self._failed_at = time.monotonic()
            raise Unavailable(_FAILED) from None

    def run(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        with self.transaction() as connection:
            return query(connection, *args)

    def _commit(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        try:
            with self.transaction() as connection:
                open_file = self._open_file
                with _hardly_waiting(connection) if self._writes_fail else nullcontext():
                    result = query(connection, *args)
                    driver = connection.connection.driver_connection
                    if isinstance(driver, sqlite3.Connection) and driver.in_transaction:
                        sqlite_file.count_commit(driver)
        except Unavailable:
            self._writes_fail = True
            raise
        self._writes_fail = False
        if open_file and not open_file.is_in_place():
            raise Unavailable(_MISSING)
        return result

    async def _in_thread(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        def unless_failing() -> T:
            if self._failed_at > queued + LOCK_MS / 2000:  # it has waited behind a slow failure
                raise Unavailable(_FAILED)
            return work()

        queued = time.monotonic()
        return await asyncio.wrap_future(threads.submit(unless_failing))

    async def read(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        return await self._in_thread(self._readers, lambda: self.run(query, *args))

    async def write(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        """Returns once the transaction is on the disk."""
        return await self._in_thread(self._writers, lambda: self._commit(query, *args))

    async def write_together(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        """Like `write`, for a query that raises nothing of its own.

        SQLite waits some milliseconds for the disk at each commit, so all such writes that have
        come meanwhile share the next one. PostgreSQL does that by itself.
        """
        if self.file is None:
            return await self.write(query, *args)
        future: Future[T] = Future()
        self._waiting.append((lambda connection: query(connection, *args), future))
        self._writers.submit(self._write_waiting)
        return await asyncio.wrap_future(future)

    def _write_waiting(self) -> None:
        if not self._waiting:
            return
        time.sleep(max(0.0, self._next_commit - time.monotonic()))
        now = time.monotonic()
        if len(self._waiting) > 1:
            self._busy_until = now + BUSY_SECONDS
        if now < self._busy_until:
            self._next_commit = now + BUSY_COMMIT_SECONDS
        waiting = [self._waiting.popleft() for _ in range(len(self._waiting))]
        batch = [(query, due) for query, due in waiting if due.set_running_or_notify_cancel()]
        if not batch:
            return
        try:
            results = self._commit(lambda connection: [query(connection) for query, _ in batch])
        except Exception as error:
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


@contextmanager
def _hardly_waiting(connection: Connection) -> Iterator[None]:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {LOCK_MS_WHILE_FAILING}")
        yield
        return
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {LOCK_MS_WHILE_FAILING}")
    try:
        yield
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {LOCK_MS}")


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
