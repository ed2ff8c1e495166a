"""Who is watching each table: through this process's sockets, and by word from the others."""

import asyncio
import time
from typing import NamedTuple

from kaido.tables.model.errors import Refused
from kaido.tables.model.schemas import TableState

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


class Audience(NamedTuple):
    players: list[str]  # those who belong to the table
    spectators: int


class Presence:
    def __init__(self) -> None:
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

    def everywhere(self, table: str, members: set[str]) -> Audience:
        players, spectators = self.here(table, members)
        for audience, _ in self._elsewhere.get(table, {}).values():
            players += audience.players
            spectators += audience.spectators
        return Audience(players, spectators)

    def hear(self, table: str, process: str, audience: Audience) -> bool:
        """Note another process's audience, and say whether it is news."""
        heard = self._elsewhere.setdefault(table, {})
        news = process not in heard or heard[process][0] != audience
        heard[process] = audience, time.monotonic()
        return news

    def forget_the_silent(self) -> list[str]:
        """Returns the tables whose audience this changes."""
        oldest = time.monotonic() - 2.5 * REPEAT_SECONDS
        changed = []
        for table, heard in list(self._elsewhere.items()):
            fresh = {process: word for process, word in heard.items() if word[1] > oldest}
            if len(fresh) < len(heard):
                changed.append(table)
                self._elsewhere[table] = fresh
            if not fresh:
                del self._elsewhere[table]
        return changed
