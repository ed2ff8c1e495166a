"""The clock that tables run on. It stops while no server is running, or none has its database."""

import time

from sqlalchemy import Connection, case, select

from kaido.tables.storage.database import Database, upsert
from kaido.tables.storage.schema import uptime

BEAT_SECONDS = 2.0
SILENCE_SECONDS = 10.0  # a longer wait between beats was downtime


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._beat = self._downtime = 0.0

    def now(self) -> float:
        """After a silence it stands at the last beat, until the next has measured the gap."""
        wall = time.time()
        return (self._beat if wall - self._beat > SILENCE_SECONDS else wall) - self._downtime

    def start(self) -> None:
        """A server's first write, so it raises a `KaidoError` that names the cause."""
        with self._database.explained(), self._database.engine.begin() as connection:
            self._beat, self._downtime = _beat(connection, 2 * BEAT_SECONDS)

    async def keep(self) -> None:
        if abs(time.time() - self._beat) >= BEAT_SECONDS:
            self._beat, self._downtime = await self._database.write(_beat, SILENCE_SECONDS)


def _beat(connection: Connection, silence: float) -> tuple[float, float]:
    now = time.time()
    gap = now - uptime.c.beat
    later = {"beat": now, "downtime": uptime.c.downtime + case((gap > silence, gap), else_=0)}
    first = upsert(connection, uptime).values(id=1, beat=now, downtime=0)
    connection.execute(first.on_conflict_do_update(index_elements=["id"], set_=later))
    return now, connection.execute(select(uptime.c.downtime)).scalar_one()
