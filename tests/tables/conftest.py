from contextlib import closing

import pytest

from kaido.tables.storage.database import Database


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with closing(Database(str(tmp_path_factory.mktemp("offline") / "kaido.db"))) as opened:
        opened.open()
        yield opened
