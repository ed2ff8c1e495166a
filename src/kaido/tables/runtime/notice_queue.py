"""Delivering the queue of notices, apart from the moves that fill it."""

import logging

from kaido.tables.model.errors import Refused
from kaido.tables.model.notice_services import Services
from kaido.tables.runtime import notice_sender
from kaido.tables.runtime.workers import Workers
from kaido.tables.storage import outbox
from kaido.tables.storage.database import Database

SEND_SECONDS = 20
CLAIM_SECONDS = 120  # after which a notice whose sender died is sent by another
MOST_ATTEMPTS = 12  # over about six hours
LONGEST_WAIT = 24 * 3600

log = logging.getLogger("kaido")


def retry_in(reply: notice_sender.Reply, attempts: int) -> float | None:
    """Seconds until the next attempt, or None for never: a deleted webhook is not to be retried."""
    refused = reply.status is not None and reply.status < 500 and reply.status not in (408, 429)
    if reply.delivered or refused or attempts >= MOST_ATTEMPTS:
        return None
    return min(reply.wait, LONGEST_WAIT) if reply.wait > 0 else 5 * 2.0**attempts


class NoticeQueue:
    def __init__(self, database: Database, services: Services) -> None:
        self._database, self._services = database, services
        self.workers = Workers(1, SEND_SECONDS)

    async def deliver(self) -> None:
        """All that is due now."""
        while letters := await self._database.read(outbox.due, self._services.names, 50):
            for letter in letters:
                if await self._database.write(outbox.claim, letter, CLAIM_SECONDS):
                    await self._send(letter)

    async def _send(self, letter: outbox.Letter) -> None:
        where, what = (letter.service, letter.address), (letter.title, letter.text, letter.link)
        try:
            reply = await self.workers.run(notice_sender.send, self._services, *where, *what)
        except Refused:
            reply = notice_sender.Reply(False)
        wait = retry_in(reply, letter.attempts + 1)
        if wait is not None:
            return await self._database.write(outbox.postpone, letter, wait)
        if not reply.delivered:
            log.warning("A notice by %s was given up (status %s).", letter.service, reply.status)
        return await self._database.write(outbox.remove, letter)
