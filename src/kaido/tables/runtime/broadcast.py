"""Keeping sockets up to date: this process's own, and those of others that share its database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from kaido.tables.model.table import Table
from kaido.tables.model.view import Audience
from kaido.tables.runtime.presence import Watcher
from kaido.tables.runtime.service import TableService
from kaido.tables.storage import relay


@asynccontextmanager
async def watching(tables: TableService, id: str, player: str | None) -> AsyncIterator[Watcher]:
    def announce(table: Table, asking: bool) -> None:
        tables.presence.publish(table)
        _send_audience(table, tables, asking)

    watcher = Watcher(player)
    tables.presence.add(id, watcher)
    try:
        await tables.read(id, announce, True)
        yield watcher
    finally:
        tables.presence.remove(id, watcher)
        tables.background.spawn(tables.peek(id, announce, False))


def receive(tables: TableService, message: relay.Message | None) -> None:
    """Act on another process's message. None means that some may have been missed."""
    presence, spawn = tables.presence, tables.background.spawn
    if message is None or "merged" in message:
        spawn(follow_merges(tables))
    if message is None:
        tables.pads.wake(None)
        for id in presence.watchers:
            spawn(tables.read(id, _send_audience, tables, True))
        return
    if "pad" in message:
        tables.pads.wake(message["pad"])
    if "table" not in message:
        return
    id = message["table"]
    watched = id in presence.watchers
    if "version" in message:
        if watched:
            spawn(tables.catch_up(id, message["version"]))
    elif message["process"] != presence.process:
        if presence.note(id, message["process"], Audience(*message["audience"])) and watched:
            spawn(tables.peek(id, presence.publish))
        if message["asking"] and watched:
            spawn(tables.peek(id, _send_audience, tables, False))


async def follow_merges(tables: TableService) -> None:
    """Learn which players have become one, and show their sockets the seats that this adds."""
    await tables.players.reload()
    for id, watchers in tables.presence.watchers.items():
        for watcher in watchers:
            watcher.player = watcher.player and tables.players.current(watcher.player)
        if any(watcher.player and tables.players.is_merged(watcher.player) for watcher in watchers):
            tables.background.spawn(tables.read(id, tables.presence.publish))


async def repeat_presence(tables: TableService) -> None:
    presence = tables.presence
    for id in presence.watchers:
        tables.background.spawn(tables.peek(id, _send_audience, tables, False))
    for id in presence.expire():
        if id in presence.watchers:
            tables.background.spawn(tables.peek(id, presence.publish))


def _send_audience(table: Table, tables: TableService, asking: bool) -> None:
    """Tell the other processes who watches here, and if `asking`, have them do the same."""
    if tables.database.file is None:
        audience = tables.presence.here(table.id, table.sheet.members())
        message = {"table": table.id, "process": tables.presence.process, "audience": audience}
        tables.background.spawn(tables.database.write(relay.send, message | {"asking": asking}))
