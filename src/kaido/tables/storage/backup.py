"""Backups: every row, as gzipped JSON lines that either database can take back.

The first line names the format and the schema's revision. Then each table has a line with its
name and columns, and a list for each row. The last line counts the rows.
"""

import gzip
import json
import os
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import groupby, islice
from pathlib import Path
from typing import Any, TextIO

from sqlalchemy import Connection, MetaData, Table, exc, select

from kaido.core.errors import KaidoError, quoted
from kaido.tables.storage import migrating, sqlite_file
from kaido.tables.storage.database import Database
from kaido.tables.storage.schema import metadata

FORMAT = "kaido-backup/1"
BATCH = 2000
_DAMAGED = "The backup is damaged or cut off. Nothing was restored."


def back_up(database: Database, path: Path) -> int:
    """Write one moment of the database to a new file, and say how many tables it holds."""
    database.must_exist()
    try:
        _check_is_new(path)
        with sqlite_file.written_whole(path) as partial:
            with _gzipped(partial) as file, _snapshot(database) as connection:
                count = _write(connection, file)
            _check_is_new(path)
    except OSError as error:
        raise KaidoError(f"Cannot write {quoted(str(path), 200)}: {error.strerror}.") from None
    return count


def _check_is_new(path: Path) -> None:
    if os.path.lexists(path):
        raise KaidoError(f"{quoted(str(path), 200)} exists, and a backup never overwrites.")


@contextmanager
def _gzipped(path: Path) -> Iterator[TextIO]:
    with open(path, "wb") as raw:
        with gzip.open(raw, "wt", compresslevel=6, encoding="utf-8", newline="\n") as file:
            yield file
        raw.flush()
        os.fsync(raw.fileno())


@contextmanager
def _snapshot(database: Database) -> Iterator[Connection]:
    with database.explained(), database.engine.connect() as connection:
        if database.file:
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def _tables(connection: Connection) -> dict[str, Table]:
    """kaido's own, as the database has them at its revision; those referred to come first."""
    found = MetaData()
    found.reflect(connection)
    return {t.name: t for t in found.sorted_tables if t.name in metadata.tables}


def _write(connection: Connection, file: TextIO) -> int:
    revision = migrating.revision_of(connection)
    if revision not in migrating.revisions():
        raise KaidoError("That database is a newer release's, or not kaido's at all.")
    print(json.dumps({"format": FORMAT, "revision": revision}), file=file)
    counts = {}
    for name, table in _tables(connection).items():
        print(json.dumps({"table": name, "columns": table.columns.keys()}), file=file)
        counts[name] = 0
        for row in connection.execute(select(table).execution_options(yield_per=BATCH)):
            print(json.dumps(list(row)), file=file)
            counts[name] += 1
    print(json.dumps({"rows": sum(counts.values())}), file=file)
    return counts["tables"]


def restore(database: Database, path: Path) -> int:
    """Fill an empty database, wholly or not at all, and say how many tables it now holds."""
    with closing(_lines(path)) as lines:
        head = next(lines, None)
        if not isinstance(head, dict) or head.get("format") != FORMAT:
            raise KaidoError(f"{quoted(str(path), 200)} is not a backup that this kaido can read.")
        if head.get("revision") not in migrating.revisions():
            raise KaidoError("That backup is from a newer release. Upgrade kaido to restore it.")
        with database.explained(), database.engine.begin() as connection:
            migrating.lock(connection)
            _clear_if_unused(connection)
            migrating.upgrade(connection, head["revision"])
            try:
                counts = _read(connection, lines)
            except (exc.IntegrityError, exc.DataError, LookupError, TypeError, ValueError) as error:
                raise error if isinstance(error, KaidoError) else KaidoError(_DAMAGED) from None
            migrating.upgrade(connection, "head")
            if database.file:
                sqlite_file.make_private(database.file)
    return counts.get("tables", 0)


def _clear_if_unused(connection: Connection) -> None:
    """A server that was started once has left a schema, and no player."""
    revision, tables = migrating.revision_of(connection), _tables(connection)
    if revision is None and not tables:
        return
    ours = revision in migrating.revisions()
    kept = [table for name, table in tables.items() if name != "uptime"]
    if not ours or any(connection.execute(select(table).limit(1)).first() for table in kept):
        raise KaidoError("That database is not empty, and a restore never overwrites.")
    for table in reversed(tables.values()):
        table.drop(connection)
    connection.exec_driver_sql("DROP TABLE alembic_version")


def _read(connection: Connection, lines: Iterator[Any]) -> dict[str, int]:
    tables = _tables(connection)
    counts: dict[str, int] = {}
    heading: dict[str, Any] = {}
    for are_rows, group in groupby(lines, lambda line: isinstance(line, list)):
        if not are_rows:
            *_, heading = group
            continue
        name, columns = heading["table"], heading["columns"]
        while batch := [dict(zip(columns, row, strict=True)) for row in islice(group, BATCH)]:
            connection.execute(tables[name].insert(), batch)
            counts[name] = counts.get(name, 0) + len(batch)
    if heading != {"rows": sum(counts.values())}:
        raise KaidoError(_DAMAGED)
    return counts


def _lines(path: Path) -> Generator[Any, None, None]:
    """A backup's lines, also if it has been unzipped on its way."""
    try:
        with open(path, "rb") as raw:
            zipped = raw.peek(2).startswith(b"\x1f\x8b")
            for count, line in enumerate(gzip.GzipFile(fileobj=raw) if zipped else raw):
                try:
                    if line.strip():
                        yield json.loads(line)
                except (ValueError, RecursionError):
                    if count:
                        raise KaidoError(_DAMAGED) from None
                    return
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise KaidoError(_DAMAGED) from None
    except OSError as error:
        raise KaidoError(f"Cannot read {quoted(str(path), 200)}: {error.strerror}.") from None
