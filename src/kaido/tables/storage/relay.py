"""Messages between the processes that share a PostgreSQL database, by LISTEN and NOTIFY.

They may be lost, so nothing that is stored depends on them: they only keep sockets prompt.
"""

import json
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, text

from kaido.tables.storage.database import POSTGRESQL_ARGUMENTS, Database

Message = dict[str, Any]
_NOTIFY = text("SELECT pg_notify('kaido', :message)")


def send(connection: Connection, message: Message) -> None:
    """It is delivered if the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"message": json.dumps(message)})


class Listener(threading.Thread):
    """Calls `receive` with each message, and with None whenever some may have been missed.

    It is a thread because psycopg's asyncio connections do not work in Windows' default loop.
    """

    def __init__(self, database: Database, receive: Callable[[Message | None], object]) -> None:
        super().__init__(name="listen", daemon=True)
        self._arguments = database.engine.dialect.create_connect_args(database.url)[1]
        self._receive = receive
        self._stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            try:
                arguments: dict[str, Any] = {**POSTGRESQL_ARGUMENTS, **self._arguments}
                with psycopg.connect(**arguments, autocommit=True) as connection:
                    connection.execute("LISTEN kaido")
                    self._receive(None)
                    while not self._stopping.is_set():
                        for notification in connection.notifies(timeout=0.2):
                            self._receive(json.loads(notification.payload))
            except psycopg.Error:
                self._stopping.wait(1)

    def stop(self) -> None:
        self._stopping.set()
        self.join()
