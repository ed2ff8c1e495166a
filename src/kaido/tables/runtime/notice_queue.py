"""Delivering the queue of notices, apart from the moves that fill it."""

import asyncio
import logging

from pebble import concurrent

from kaido.tables.model.notice_services import Services
from kaido.tables.runtime import notice_sender
from kaido.tables.runtime.background import Background
from kaido.tables.runtime.notice_sender import Reply
from kaido.tables.storage import outbox
from kaido.tables.storage.database import Database

MOST_AT_ONCE = 16
CLAIM_SECONDS = 600  # after which a notice whose sender died is sent by another
MOST_ATTEMPTS = 12  # over about six hours
QUIET_ATTEMPTS = 3  # about half a minute, after which the player is shown that it fails
LONGEST_WAIT = 24 * 3600

log = logging.getLogger("kaido")
_send = concurrent.thread(notice_sender.send)  # a daemon, so no slow service holds up an exit


def retry_in(reply: Reply, attempts: int) -> float | None:
    """Seconds until the next attempt, or None for never."""
    if reply.outcome != "retry" or attempts >= MOST_ATTEMPTS:
        return None
    if reply.moved_to:
        return 0
    return min(reply.wait, LONGEST_WAIT) if reply.wait > 0 else 5 * 2.0**attempts


class NoticeQueue:
    def __init__(self, database: Database, services: Services, background: Background) -> None:
        self._database, self._services, self._background = database, services, background
        self._sending: set[str] = set()  # addresses, each of which takes one notice at a time

    async def deliver(self) -> None:
        """Begin to send what is due now."""
        names, busy = self._services.names, list(self._sending)
        for notice in await self._database.read(outbox.due, names, busy, 200):
            if notice.address not in self._sending and len(self._sending) < MOST_AT_ONCE:
                self._sending.add(notice.address)
                self._background.spawn(self._attempt(notice))

    async def _attempt(self, notice: outbox.Queued) -> None:
        try:
            if await self._database.write(outbox.claim, notice, CLAIM_SECONDS):
                words = notice.title, notice.text, notice.link
                sending = _send(self._services, notice.service, notice.address, *words)
                await self._note(notice, await asyncio.wrap_future(sending))
        finally:
            self._sending.remove(notice.address)

    async def _note(self, notice: outbox.Queued, reply: Reply) -> None:
        write, attempts = self._database.write, notice.attempts + 1
        wait = retry_in(reply, attempts)
        if reply.moved_to:
            await write(outbox.move_contact, notice, reply.moved_to)
        elif reply.cause:
            log.warning("A notice by %s failed: %s.", notice.service, reply.cause)
        if wait is None or attempts >= QUIET_ATTEMPTS:
            await write(outbox.set_failure, notice, reply.cause or None)
        if wait is None:
            await write(outbox.remove, notice)
        else:
            await write(outbox.postpone, notice, wait)
