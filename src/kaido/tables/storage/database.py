"""Opening SQLite or PostgreSQL, and running queries away from the server's loop."""

import asyncio
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

import platformdirs
from sqlalchemy import URL, Connection, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from kaido.core.errors import KaidoError
from kaido.tables.model.errors import Unavailable
from kaido.tables.storage.migrating import migrate

T = TypeVar("T")
Args = TypeVarTuple("Args")
THREADS = 4
# Between commits, once moves come faster than they do. Committing without a pause took so much of
# the GIL that at 200 moves a second the 99th percentile was 268 ms.
BUSY_COMMIT_SECONDS = 0.02
BUSY_SECONDS = 1.0  # for how long after a commit of several moves
# So that a database that has vanished without a word gives an error within seconds.
PATIENCE = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "keepalives_idle": 15}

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
        self.file = Path(str(self.url.database)) if self.url.drivername == "sqlite" else None
        self._readers = ThreadPoolExecutor(THREADS, "read")
        # SQLite has one writer at a time, and a queue is quicker than its lock.
        self._writers = ThreadPoolExecutor(1 if self.file else THREADS, "write")
        self._waiting: deque[tuple[Callable[[Connection], Any], Future[Any]]] = deque()
        self._next_commit = self._busy_until = 0.0
        self._opened = False
        if self.file:
            self.engine = create_engine(self.url, hide_parameters=True, pool_size=THREADS + 2)
            event.listen(self.engine, "connect", _prepare_sqlite)
        else:
            self.engine = create_engine(
                self.url,
                hide_parameters=True,
                pool_size=2 * THREADS,
                pool_pre_ping=True,
                connect_args=PATIENCE,
            )

    def __str__(self) -> str:
        bare = self.url.set(drivername="postgresql", query={})
        return str(self.file) if self.file else bare.render_as_string(hide_password=True)

    def open(self) -> None:
        """Create or migrate it, or raise `KaidoError`."""
        with self.explained(), self.engine.connect() as connection:
            migrate(connection)
            connection.commit()
            if self.file:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        self._opened = True

    def must_exist(self) -> None:
        """For commands that only read, so that a mistyped path makes no new file."""
        if self.file and not self.file.is_file():
            raise KaidoError(f"There is no database at {self}.")

    @contextmanager
    def explained(self) -> Iterator[None]:
        """For commands, which may tell their user where the database is and why it failed."""
        try:
            if self.file:
                self.file.parent.mkdir(parents=True, exist_ok=True)
            yield
        except (exc.DBAPIError, sqlite3.Error, OSError) as error:
            raise KaidoError(f"Cannot use the database {self}: {_cause(error)}") from None

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        # An open connection would go on writing to a deleted file, and acknowledge what is lost.
        if self.file and self._opened and not self.file.exists():
            raise Unavailable("The server's database is missing. Try again when it is back.")
        try:
            with self.engine.begin() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            log.warning("The database failed: %s", _cause(error))
            raise Unavailable(
                "The server cannot use its database just now: it may be away, or its disk full. "
                "Nothing that was acknowledged is lost. Try again soon."
            ) from None

    def run(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        with self.transaction() as connection:
            return query(connection, *args)

    async def read(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        return await asyncio.wrap_future(self._readers.submit(lambda: self.run(query, *args)))

    async def write(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        """Returns once the transaction is on the disk."""
        return await asyncio.wrap_future(self._writers.submit(lambda: self.run(query, *args)))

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
            with self.transaction() as connection:
                results = [query(connection) for query, _ in batch]
        except Exception as error:
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # a commit outlives a power cut too


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
