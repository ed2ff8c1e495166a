"""A SQLite database as files: who may read them, who serves them, and whether they are in place."""

import os
import secrets
import sqlite3
import stat
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from kaido.core.errors import KaidoError

PRIVATE = 0o600  # it holds the order of the decks, and webhooks' tokens
COUNTS = 2**31  # after so many commits, their count starts again


def create(path: Path) -> None:
    """If it is missing. SQLite gives its `-wal` and `-shm` files the same mode."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(PRIVATE, exist_ok=False)


def make_private(path: Path) -> None:
    """Unless its owner has already chosen who else may read it."""
    for file in path.parent.iterdir():
        suffix = file.name.removeprefix(path.name)
        if suffix != file.name and (suffix in ("", "-wal", "-shm") or suffix.startswith(".at-")):
            with suppress(PermissionError, FileNotFoundError):
                if file.stat().st_mode & stat.S_IROTH:
                    file.chmod(PRIVATE)


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """A new private file to write a copy to, which takes the path's name only once it is whole."""
    handle, name = tempfile.mkstemp(".partial", "kaido-", path.parent)
    os.close(handle)
    try:
        yield Path(name)
        os.replace(name, path)
    finally:
        Path(name).unlink(missing_ok=True)


def claim(path: Path) -> BaseFileLock:
    """The lock that a server holds, until it is released or the process ends."""
    lock = FileLock(f"{path}.lock", timeout=0, mode=PRIVATE, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise KaidoError(
            f"Another kaido is serving {path}. Stop it, or give another --database. "
            "Several servers can share only a PostgreSQL database."
        ) from None
    return lock


def count_commit(connection: sqlite3.Connection) -> None:
    """In the file's header. The count starts anywhere, so that two databases' counts differ."""
    count = _pragma(connection, "user_version") or secrets.randbelow(COUNTS)
    connection.execute(f"PRAGMA user_version = {(count + 1) % COUNTS or 1}")


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchall()[0][0])


class OpenFile:
    """A connection that stays with the file, also once the file is moved, deleted or replaced."""

    def __init__(self, path: Path) -> None:
        self._paths = str(path), f"{path}-wal"
        self._connection = sqlite3.connect(path, timeout=1, check_same_thread=False)
        self._connection.execute("PRAGMA checkpoint_fullfsync = ON")
        self._connection.execute("PRAGMA journal_mode = WAL")
        self._connection.execute("BEGIN IMMEDIATE")
        count_commit(self._connection)
        self._connection.commit()
        _pragma(self._connection, "wal_checkpoint")
        # Closing any handle of a file drops the process's locks on it, so this one is closed last.
        self._file = path.open("rb", buffering=0)
        self._checking = threading.Lock()
        self._identity, self._header = self._found(), self._read_header()

    def _found(self) -> list[tuple[int, int]]:
        return [(found.st_dev, found.st_ino) for found in map(os.stat, self._paths)]

    def _read_header(self) -> tuple[int, int]:
        """The schema's version and the count of commits, in the file without its log."""
        self._file.seek(0)
        header = self._file.read(64)
        return int.from_bytes(header[40:44]), int.from_bytes(header[60:64])

    def _is_overwritten(self) -> bool:
        """As by `cp`. A checkpoint only brings the header nearer to the one in the log."""
        with self._checking:
            (old_schema, old_count), (schema, count) = self._header, self._read_header()
            if (schema, count) == self._header:
                return False
            try:
                schemas = old_schema, _pragma(self._connection, "schema_version")
                logged = (_pragma(self._connection, "user_version") - old_count) % COUNTS
            except sqlite3.DatabaseError as error:
                return not isinstance(error, sqlite3.OperationalError)  # unless it is only busy
            if schema not in schemas or not (count - old_count) % COUNTS <= logged < COUNTS // 2:
                return True
            self._header = schema, count
            return False

    def is_in_place(self) -> bool:
        try:
            return self._found() == self._identity and not self._is_overwritten()
        except (OSError, ValueError):  # the latter once another thread has closed it
            return False

    def close(self) -> None:
        """Empty the log into the file, which is then whole alone.

        A log left at the path would otherwise be replayed on any copy that is put there.
        """
        with suppress(OSError):
            if self._found() == self._identity and self._is_overwritten():
                os.truncate(self._paths[1], 0)  # its pages belong to the database that is gone
        with suppress(sqlite3.Error):  # on a full disk the log stays, and loses nothing
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with self._checking:
            self._connection.close()
            self._file.close()
