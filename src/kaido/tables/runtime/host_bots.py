"""The host's own bots, from `kaido serve --bot`. A request can choose one, but never add one."""

import os
import re
import secrets
from collections.abc import Iterable

from cachetools import LRUCache

from kaido.arena.bot_process import BotProcess
from kaido.bots import LEVELS
from kaido.core.errors import KaidoError, quoted
from kaido.tables.runtime import jobs

SEATS_KEPT = 8  # by each worker
_Seat = tuple[str, int | None, str]  # a table, a seat and its bot


class _Running(LRUCache[_Seat, BotProcess]):
    def popitem(self) -> tuple[_Seat, BotProcess]:
        seat, process = super().popitem()
        process.close()
        return seat, process


_running = _Running(SEATS_KEPT)  # a process for each seat, so that none sees two seats' secrets


def read_bots(assignments: Iterable[str]) -> dict[str, str]:
    """The classes by name, from `NAME=module:Class`. Each is started once, to see that it can."""
    bots: dict[str, str] = {}
    for assignment in assignments:
        parts = re.fullmatch(
            r"\s*(?:([\w-]{1,20})\s*=\s*)?([\w.]+:(\w+)(?:\(.*\))?)\s*", assignment
        )
        if parts is None:
            raise KaidoError(f"A bot is given as NAME=module:Class, not {quoted(assignment)}.")
        name = (parts[1] or parts[3]).lower()
        if name in (*LEVELS, *bots, "here", "open"):  # the last two are the page's kinds of seat
            raise KaidoError(f"The name {quoted(name)} is taken. Give another, as NAME={parts[2]}.")
        BotProcess(parts[2], 0, os.getcwd(), 0).close()
        bots[name] = parts[2]
    return bots


def think(spot: jobs.Spot, bot: str, seconds: float) -> list[str]:
    """A worker's job, like `jobs.think`. The bot is sent only a sample."""
    game = jobs.known_to_mover(spot)
    seat = spot.table, game.to_move, bot
    process = _running.pop(seat, None) or BotProcess(
        bot, secrets.randbits(64), os.getcwd(), seconds
    )
    try:
        move = process.choose(game)
    except KaidoError:
        process.close()
        raise
    _running[seat] = process
    return jobs.spell_out(spot, [str(move)])
