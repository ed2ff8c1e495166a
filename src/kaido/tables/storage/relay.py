"""Word between the processes that share a PostgreSQL database, by LISTEN and NOTIFY.

Word may be lost, so nothing that is stored depends on it: it only keeps sockets prompt.
"""

import json
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, text

from kaido.tables.storage.database import PATIENCE, Database

Word = dict[str, Any]
_NOTIFY = text("SELECT pg_notify('kaido', :word)")


def send(connection: Connection, word: Word) -> None:
    """It is delivered if the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"word": json.dumps(word)})


class Listener(threading.Thread):
    """Calls `hear` with each word, and with None whenever some may have been missed.

    It is a thread because psycopg's asyncio connections do not work in Windows' default loop.
    """

    def __init__(self, database: Database, hear: Callable[[Word | None], object]) -> None:
        super().__init__(name="listen", daemon=True)
        self._arguments = database.engine.dialect.create_connect_args(database.url)[1]
        self._hear = hear
        self._stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            try:
                arguments: dict[str, Any] = {**PATIENCE, **self._arguments}
                with psycopg.connect(**arguments, autocommit=True) as connection:
                    connection.execute("LISTEN kaido")
                    self._hear(None)
                    while not self._stopping.is_set():
                        for notification in connection.notifies(timeout=0.2):
                            self._hear(json.loads(notification.payload))
            except psycopg.Error:
                self._stopping.wait(1)

    def stop(self) -> None:
        self._stopping.set()
        self.join()
