"""Bringing a database up to this release: by one process, in one transaction, after a copy."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect, text

from kaido.core.errors import KaidoError
from kaido.tables.storage import sqlite_file
from kaido.tables.storage.schema import metadata

SCRIPTS = Path(__file__).with_name("migrations")
_LOCK = 0x6B6169646F  # "kaido"


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def revisions(scripts: Path = SCRIPTS) -> list[str]:
    """Those that this release knows, newest first."""
    return [script.revision for script in ScriptDirectory(scripts).walk_revisions()]


def lock(connection: Connection) -> None:
    """Keep other migrations and restores waiting until this transaction ends."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return
    if (encoding := connection.scalar(text("SHOW server_encoding"))) != "UTF8":
        raise KaidoError(
            f"That database's encoding is {encoding}, and players' names need UTF8. Make one with "
            "`createdb --encoding=UTF8 --template=template0 NAME`. `kaido backup` and "
            "`kaido restore` move any games over."
        )
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})


def migrate(connection: Connection, scripts: Path = SCRIPTS) -> None:
    known = revisions(scripts)
    lock(connection)
    revision = revision_of(connection)
    if revision == known[0]:
        return
    if revision is None:
        if set(inspect(connection).get_table_names()) & set(metadata.tables):
            raise KaidoError("That database holds another program's tables. It was not touched.")
    elif revision not in known:
        raise KaidoError(
            "That database was written by a newer release of kaido, or by another program. "
            "It was not touched: upgrade kaido, or give another --database."
        )
    else:
        _copy(connection, revision)
    upgrade(connection, "head", scripts)


def upgrade(connection: Connection, revision: str, scripts: Path = SCRIPTS) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    command.upgrade(config, revision)


def _copy(connection: Connection, revision: str) -> None:
    """SQLite's copy is a file beside it. PostgreSQL's is tables, which take no further right."""
    if connection.dialect.name == "sqlite":
        path = Path(str(connection.engine.url.database))
        with (
            sqlite_file.written_whole(Path(f"{path}.at-{revision}")) as partial,
            closing(sqlite3.connect(path)) as source,
            closing(sqlite3.connect(partial)) as copy,
        ):
            source.backup(copy)
        return
    for name in {"alembic_version", *metadata.tables} & set(inspect(connection).get_table_names()):
        connection.exec_driver_sql(f"DROP TABLE IF EXISTS at_{revision}_{name}")
        connection.exec_driver_sql(f"CREATE TABLE at_{revision}_{name} AS TABLE {name}")
