import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from kaido import KaidoError
from kaido.tables.storage import migrating
from kaido.tables.storage.database import Database
from kaido.tables.storage.schema import metadata


@pytest.fixture
def database(url):
    with closing(Database(url)) as opened:
        opened.open()
        opened.run(lambda c: c.execute(text("INSERT INTO players (id, created) VALUES ('aki', 0)")))
        yield opened


def next_release(folder, *steps):
    scripts = shutil.copytree(migrating.SCRIPTS, folder / "scripts")
    head = f"revision = 'next'\ndown_revision = {migrating.revisions()[0]!r}\n"
    body = "".join(f"    op.execute({step!r})\n" for step in steps)
    script = f"from alembic import op\n{head}def upgrade():\n{body}"
    (scripts / "versions" / "next.py").write_text(script, encoding="utf-8")
    return scripts


def players(connection, table="players"):
    return connection.scalars(text(f"SELECT id FROM {table}")).all()


def differences(connection):
    options = {"include_name": lambda name, *_: not (name or "").startswith("at_")}  # the copy
    return compare_metadata(MigrationContext.configure(connection, opts=options), metadata)


def test_the_migrations_build_the_schema(database):
    assert database.run(differences) == []


@pytest.mark.parametrize("revision", migrating.revisions()[1:])
def test_each_earlier_schema_is_brought_up_to_date_with_its_rows(url, revision):
    with closing(Database(url)) as old:
        old.run(migrating.upgrade, revision)
        old.run(lambda c: c.execute(text("INSERT INTO players (id, created) VALUES ('aki', 0)")))
        old.open()
        assert (old.run(differences), old.run(players)) == ([], ["aki"])


def test_a_database_is_copied_before_a_migration_which_one_process_runs(database, tmp_path):
    scripts, old = (
        next_release(tmp_path, "UPDATE players SET id = id || '!'"),
        migrating.revisions()[0],
    )
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: database.run(migrating.migrate, scripts), range(3)))
    assert database.run(players) == ["aki!"]
    if database.file:
        with closing(Database(f"{database.file}.at-{old}")) as copy:
            assert copy.run(players) == ["aki"]
    else:
        assert database.run(players, f"at_{old}_players") == ["aki"]


def test_a_failed_migration_leaves_nothing_behind(database, tmp_path):
    scripts = next_release(
        tmp_path, "CREATE TABLE half (id INTEGER)", "DELETE FROM players", "oops"
    )
    with pytest.raises(KaidoError):
        database.run(migrating.migrate, scripts)
    assert database.run(players) == ["aki"]
    assert not database.run(lambda connection: inspect(connection).has_table("half"))


def test_a_newer_release_s_database_is_refused_untouched(database, url, tmp_path):
    database.run(migrating.migrate, next_release(tmp_path, "SELECT 1"))
    database.close()
    before = database.file and database.file.read_bytes()
    with closing(Database(url)) as again:
        with pytest.raises(KaidoError, match="newer release"):
            again.open()
        assert again.run(migrating.revision_of) == "next"
    assert before == (database.file and database.file.read_bytes())


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("mysql://127.0.0.1/kaido", "sqlite:/// or postgresql://"),
        ("sqlite://", "is a file"),
        ("postgresql://127.0.0.1:port/kaido", "cannot be read"),
        ("{folder}", "Cannot use the database"),
        ("{folder}/notes.txt", "not a database"),
    ],
)
def test_what_is_no_database_is_refused_with_the_cause(address, cause, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy tea\n" * 100, encoding="utf-8")
    with pytest.raises(KaidoError, match=cause):
        Database(address.format(folder=tmp_path)).open()
