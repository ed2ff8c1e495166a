"""Bots, by level."""

from typing import Protocol

from kaido.bots.random_bot import RandomBot
from kaido.core.errors import BadSetup, quoted
from kaido.core.game import Game
from kaido.core.moves import Move

LEVELS = ("random",)


class Bot(Protocol):
    def choose(self, game: Game) -> Move:
        """A move for the seat that decides. The game is left alone."""


def bot(
    level: str, seed: int | None = None, seconds: float | None = None, effort: int | None = None
) -> Bot:
    """A bot of this level. `seconds` and `effort` cap its thought, and `random` spends none."""
    if not isinstance(level, str) or level.strip().lower() not in LEVELS:
        raise BadSetup(f"There is no bot {quoted(level)}. The levels: {', '.join(LEVELS)}.")
    for name, cap in (("seconds", seconds), ("effort", effort)):
        if cap is not None and not (isinstance(cap, int | float) and cap > 0):
            raise BadSetup(f"A bot's {name} is a number above 0, not {quoted(cap)}.")
    return RandomBot(seed)
