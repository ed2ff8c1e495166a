"""What happens to the database under a server: it is deleted, replaced, locked, full or unfit."""

import secrets
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import create_engine, event, make_url

from kaido import KaidoError
from kaido.server.app import application
from kaido.tables.settings import Settings
from kaido.tables.storage import migrating
from kaido.tables.storage.backup import back_up, restore
from kaido.tables.storage.database import LOCK_MS, Database, read_url
from tests.hosting import create, empty_database, frame, serving

unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other rules for files")


def by_restore(path, folder):
    with closing(Database(str(path))) as database:
        restore(database, folder / "backup.gz")


def by_copy(path, folder):
    shutil.copy(folder / "copy.db", path)


@unix
@pytest.mark.parametrize(
    ("deleted", "put_back"), [("kaido.db*", by_restore), ("kaido.db", by_copy)]
)
def test_a_file_put_in_place_of_a_deleted_one_is_the_one_written(tmp_path, deleted, put_back):
    path = tmp_path / "kaido.db"
    with serving(str(path)) as client:
        aki = create(client, "18tokaido", "Aki", "Ben")
        back_up(client.database, tmp_path / "backup.gz")
        with (
            closing(sqlite3.connect(path)) as live,
            closing(sqlite3.connect(tmp_path / "copy.db")) as copy,
        ):
            live.backup(copy)
        aki.play("par YSL 80")
        with aki.watching() as socket:
            socket.receive_json()
            for file in tmp_path.glob(deleted):
                file.unlink()
            put_back(path, tmp_path)
            frame(socket, lambda state: state["number"] == 1)
        aki.play("par YSL 70")
    with serving(str(path)) as client:
        assert aki.through(client).moves[1:] == ["par YSL 70"]


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


@unix
@pytest.mark.parametrize("copied", ["when stopped", "by VACUUM INTO", "before a checkpoint"])
def test_a_copy_written_over_the_file_is_the_one_written(tmp_path, copied):
    path, copy = tmp_path / "kaido.db", tmp_path / "copy.db"
    with serving(str(path)) as client:
        aki = create(client, "18tokaido", "Aki", "Ben")
    shutil.copy(path, copy)
    with serving(str(path)) as client:
        aki = aki.through(client)
        if copied == "by VACUUM INTO":
            copy.unlink()
            execute(path, f"VACUUM INTO '{copy}'")
        elif copied == "before a checkpoint":
            subprocess.run(["cp", path, copy], check=True)
        aki.play("par YSL 80")
        create(client, "yokohama", "Cho", "Dai")
        if copied == "before a checkpoint":
            execute(path, "PRAGMA wal_checkpoint")
            create(client, "tokaido", "Cho", "Dai")
        with aki.watching() as socket:
            socket.receive_json()
            subprocess.run(["cp", copy, path], check=True)
            frame(socket, lambda state: state["number"] == 1)
        aki.play("par YSL 70")
    assert execute(path, "PRAGMA integrity_check") == [("ok",)]
    with serving(str(path)) as client:
        assert aki.through(client).moves[1:] == ["par YSL 70"]


@unix
@pytest.mark.parametrize("upkeep", ["PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM", "ANALYZE"])
def test_another_program_s_upkeep_is_not_taken_for_a_copy(tmp_path, upkeep, caplog):
    path = tmp_path / "kaido.db"
    with serving(str(path)) as client:
        aki = create(client, "18tokaido", "Aki", "Ben")
        for _ in range(3):
            aki.play()
            execute(path, upkeep)
            aki.play()
            execute(path, "PRAGMA wal_checkpoint")
            path.touch()
        moves = aki.moves
    with serving(str(path)) as client:
        assert aki.through(client).moves == moves
    assert "overwritten" not in caplog.text


@unix
def test_moves_are_not_written_to_a_deleted_log(tmp_path):
    with serving(str(tmp_path / "kaido.db")) as client:
        aki = create(client, "18tokaido", "Aki", "Ben")
        (tmp_path / "kaido.db-wal").unlink()
        aki.play("par YSL 80")
        (tmp_path / "crash").mkdir()
        for file in tmp_path.glob("kaido.db*"):
            shutil.copy(file, tmp_path / "crash")
    with serving(str(tmp_path / "crash" / "kaido.db")) as client:
        assert aki.through(client).moves[1:] == ["par YSL 80"]


@unix
@pytest.mark.parametrize("is_old", [False, True])
def test_only_its_owner_can_read_the_database_and_its_copies(tmp_path, is_old):
    path = tmp_path / "kaido.db"
    if is_old:
        with closing(Database(str(path))) as old:
            old.run(migrating.upgrade, "0002")
        path.chmod(0o644)
    with serving(str(path)) as client:
        modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
        assert client.database.run(lambda c: c.exec_driver_sql("PRAGMA fullfsync").scalar()) == 1
    suffixes = ["", "-wal", "-shm", *[".at-0002"] * is_old]
    assert modes == {f"kaido.db{suffix}": 0o600 for suffix in suffixes}


def test_a_server_that_cannot_write_as_it_starts_says_why(tmp_path):
    with closing(Database(str(tmp_path / "kaido.db"))) as database:
        database.open()
        event.listen(database.engine, "checkout", lambda c, *_: c.execute("PRAGMA query_only = 1"))
        with pytest.raises(KaidoError, match=r"Cannot use the database .*readonly"):
            application(database, Settings())


def test_while_it_is_locked_refusals_do_not_wait_for_each_other(url):
    with serving(url) as client, closing(Database(url)) as other, ThreadPoolExecutor(12) as pool:
        aki = create(client, "18tokaido", "Aki", "Ben")
        waits = []

        @event.listens_for(client.database.engine, "before_cursor_execute")
        def began(connection, *_):
            connection.info["began"] = time.monotonic()

        @event.listens_for(client.database.engine, "handle_error")
        def failed(context):
            waits.append(time.monotonic() - context.connection.info["began"])

        with other.engine.begin() as connection:
            lock = "BEGIN IMMEDIATE" if other.file else "LOCK tables, uptime IN EXCLUSIVE MODE"
            connection.exec_driver_sql(lock)
            list(
                pool.map(
                    lambda _: aki.call("POST", "/moves", 503, number=1, move="pass"), range(12)
                )
            )
            assert aki.state["number"] == 1
        aki.play("par YSL 80")
    assert 1 <= sum(wait > LOCK_MS / 1100 for wait in waits) <= 2  # a move, and the clock's beat


@pytest.fixture
def administrator(tmp_path):
    """A connection to PostgreSQL, its URL, and a name for a database and a role to make."""
    with empty_database("postgresql", tmp_path) as url:
        engine, name = (
            create_engine(read_url(url), isolation_level="AUTOCOMMIT"),
            secrets.token_hex(4),
        )
        with engine.connect() as connection:
            yield connection.exec_driver_sql, make_url(url), f"kaido_{name}"
            connection.exec_driver_sql(f"DROP DATABASE IF EXISTS kaido_{name}")
        engine.dispose()


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgresql_must_be_utf8(administrator, encoding):
    execute, url, name = administrator
    execute(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
    with (
        closing(Database(url.set(database=name, query={}).render_as_string(False))) as database,
        pytest.raises(KaidoError, match=f"encoding is {encoding}.*UTF8"),
    ):
        database.open()


def test_upgrading_on_postgresql_needs_no_right_that_installing_does_not(administrator):
    execute, url, name = administrator
    execute(f"CREATE ROLE {name} LOGIN PASSWORD 'secret'")
    try:
        execute(
            f"GRANT USAGE, CREATE ON SCHEMA {execute('SELECT current_schema').scalar()} TO {name}"
        )
        own = url.set(username=name, password="secret").render_as_string(False)
        with closing(Database(own)) as database:
            database.run(migrating.upgrade, "0001")
            database.open()
            assert database.run(migrating.revision_of) == migrating.revisions()[0]
    finally:
        execute(f"DROP OWNED BY {name} CASCADE")
        execute(f"DROP ROLE {name}")
