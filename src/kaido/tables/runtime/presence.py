"""Who is watching each table: through this process's sockets, and through other processes'."""

import asyncio
import secrets
import time

from kaido.tables.model.errors import Refused
from kaido.tables.model.schemas import TableState
from kaido.tables.model.table import Table
from kaido.tables.model.view import Audience, Snapshot

REPEAT_SECONDS = 20  # a process that falls silent for much longer has died, and its sockets too


class Watcher:
    """One socket. It holds only the latest state, so a slow reader skips ahead."""

    def __init__(self, player: str | None) -> None:
        self.player = player
        self._state: TableState | None = None
        self._ended = False
        self._refusal: Refused | None = None
        self._wake = asyncio.Event()

    def show(self, state: TableState) -> None:
        self._state = state
        self._wake.set()

    def end(self, refusal: Refused | None) -> None:
        self._ended, self._refusal = True, refusal
        self._wake.set()

    async def next_state(self) -> TableState | None:
        """None once the other end has gone."""
        await self._wake.wait()
        self._wake.clear()
        if self._refusal:
            raise self._refusal
        state, self._state = self._state, None
        return None if self._ended else state


class Presence:
    def __init__(self) -> None:
        self.process = secrets.token_hex(8)
        self.watchers: dict[str, set[Watcher]] = {}
        self._elsewhere: dict[str, dict[str, tuple[Audience, float]]] = {}

    def add(self, table: str, watcher: Watcher) -> None:
        self.watchers.setdefault(table, set()).add(watcher)

    def remove(self, table: str, watcher: Watcher) -> None:
        self.watchers[table].remove(watcher)
        if not self.watchers[table]:
            del self.watchers[table]

    def here(self, table: str, members: set[str]) -> Audience:
        players = [watcher.player for watcher in self.watchers.get(table, ())]
        known = [player for player in players if player is not None and player in members]
        return Audience(sorted(set(known)), len(players) - len(known))

    def snapshot(self, table: Table) -> Snapshot:
        players, spectators = self.here(table.id, table.sheet.members())
        for audience, _ in self._elsewhere.get(table.id, {}).values():
            players += audience.players
            spectators += audience.spectators
        return Snapshot(table, Audience(players, spectators))

    def publish(self, table: Table) -> Snapshot:
        """Send each socket its player's state."""
        snapshot = self.snapshot(table)
        for watcher in self.watchers.get(table.id, ()):
            watcher.show(snapshot.state(watcher.player))
        return snapshot

    def note(self, table: str, process: str, audience: Audience) -> bool:
        """Note another process's audience, and say whether it is news."""
        heard = self._elsewhere.setdefault(table, {})
        news = process not in heard or heard[process][0] != audience
        heard[process] = audience, time.monotonic()
        return news

    def expire(self) -> list[str]:
        """Forget processes that have fallen silent, and list the tables that this changes."""
        oldest = time.monotonic() - 2.5 * REPEAT_SECONDS
        changed = []
        for table, heard in list(self._elsewhere.items()):
            fresh = {process: last for process, last in heard.items() if last[1] > oldest}
            if len(fresh) < len(heard):
                changed.append(table)
                self._elsewhere[table] = fresh
            if not fresh:
                del self._elsewhere[table]
        return changed
