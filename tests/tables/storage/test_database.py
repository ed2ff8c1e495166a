import asyncio
import threading
from contextlib import closing

import pytest
from sqlalchemy import event, select, text

from kaido.tables.model.errors import Unavailable
from kaido.tables.storage.database import Database
from kaido.tables.storage.schema import players


def add(connection, name):
    connection.execute(players.insert(), {"id": name, "created": 0})
    return name


@pytest.fixture
def database(tmp_path):
    with closing(Database(str(tmp_path / "kaido.db"))) as opened:
        opened.open()
        yield opened


def together(database, *writes):
    """Their outcomes, when they all come while SQLite's writer is busy."""

    async def story():
        go = threading.Event()
        busy = asyncio.create_task(database.write(lambda _: go.wait()))
        tasks = [asyncio.create_task(database.write_together(*write)) for write in writes]
        await asyncio.sleep(0)
        go.set()
        await busy
        return await asyncio.gather(*tasks, return_exceptions=True)

    return asyncio.run(story())


def test_writes_that_wait_together_share_one_commit(database):
    commits = []
    event.listen(database.engine, "commit", commits.append)
    assert together(database, *[(add, name) for name in "abc"]) == list("abc")
    assert len(commits) == 2


def test_if_that_fails_none_is_acknowledged_or_stored(database):
    outcomes = together(database, (add, "a"), (lambda c: c.execute(text("oops")),))
    assert [type(outcome) for outcome in outcomes] == [Unavailable] * 2
    assert database.run(lambda connection: connection.execute(select(players)).all()) == []
