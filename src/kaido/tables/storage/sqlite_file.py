"""A SQLite database as files: who may read them, who serves them, and whether they are in place."""

import os
import sqlite3
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from kaido.core.errors import KaidoError

PRIVATE = 0o600  # it holds the order of the decks, and webhooks' tokens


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


class OpenFile:
    """A connection that stays with the file, also once the file is moved, deleted or replaced."""

    def __init__(self, path: Path) -> None:
        self._paths = str(path), f"{path}-wal"
        self._connection = sqlite3.connect(path, timeout=1, check_same_thread=False)
        self._connection.execute("PRAGMA checkpoint_fullfsync = ON")
        self._connection.execute("PRAGMA journal_mode = WAL")
        self._connection.execute("PRAGMA schema_version").fetchall()  # which opens the log
        self._identity = self._found()

    def _found(self) -> list[tuple[int, int]]:
        return [(found.st_dev, found.st_ino) for found in map(os.stat, self._paths)]

    def is_in_place(self) -> bool:
        try:
            return self._found() == self._identity
        except OSError:
            return False

    def close(self) -> None:
        """Empty the log into the file, which is then whole alone.

        A log left at the path would otherwise be replayed on any copy that is put there.
        """
        with suppress(sqlite3.Error):  # on a full disk the log stays, and loses nothing
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._connection.close()
