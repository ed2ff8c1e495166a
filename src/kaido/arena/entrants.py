"""Who plays: a level such as `strong` or `strong@0.05`, or a user's `module:Class(depth=3)`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kaido.arena.bot_process import BotProcess, keywords
from kaido.bots import Bot, bot
from kaido.core.errors import BadSetup, quoted

_CLASS = re.compile(r"(?P<path>[\w.\s]+:[\w\s]+)(?P<arguments>\(.*\))?\s*", re.DOTALL)
_LEVEL = re.compile(r"(?P<level>[a-z]+)(@(?P<amount>\d*\.?\d+)(?P<unit>s|moves)?)?")


@dataclass(frozen=True)
class Entrant:
    name: str
    level: str | None = None  # None for a user's class
    seconds: float | None = None
    effort: int | None = None

    @contextmanager
    def seated(self, seed: int, folder: str, limit: float) -> Iterator[Bot]:
        """The bot for one game. A user's is found from `folder`, and has `limit` seconds a move."""
        if self.level is not None:
            yield bot(self.level, seed, self.seconds, self.effort)
            return
        process = BotProcess(self.name, seed, folder, limit)
        try:
            yield process
        finally:
            process.close()


def entrant(text: str, seconds: float | None = None, effort: int | None = None) -> Entrant:
    """Read a bot's name. A level with no `@` of its own takes these `seconds` and `effort`."""
    if not isinstance(text, str):
        raise BadSetup(f'A bot is named by text, such as "mine:Hopeful", not {quoted(text)}.')
    if own := _CLASS.fullmatch(text):
        path = "".join(own["path"].split()).replace(".py:", ":")
        given = keywords(own["arguments"] or "()")
        spelled = ", ".join(f"{key}={value!r}" for key, value in given.items())
        return Entrant(f"{path}({spelled})" if given else path)
    name = "".join(text.split())
    found = _LEVEL.fullmatch(name.lower())
    if found is None:
        raise BadSetup(f"A bot is a level, such as strong, or module:Class, not {quoted(text)}.")
    if found["unit"] == "moves":
        seconds, effort = None, int(float(found["amount"]))
    elif found["amount"]:
        seconds, effort = float(found["amount"]), None
    bot(found["level"], None, seconds, effort)
    return Entrant(name.lower(), found["level"], seconds, effort)
