"""Bots, by level."""

from math import isfinite
from typing import Protocol

from kaido.bots.levels import Player, Thinker
from kaido.core.arguments import checked_seed
from kaido.core.errors import BadSetup, quoted
from kaido.core.game import Game

SECONDS = {"strong": 0.3, "master": 2.0}
LEVELS = ("random", "easy", "medium", *SECONDS)


class Bot(Protocol):
    """All that a bot of one's own needs."""

    def choose(self, game: Game) -> object:
        """A move, or its text, for the seat that decides."""


def bot(
    level: str, seed: int | None = None, seconds: float | None = None, effort: int | None = None
) -> Player:
    """A bot of this level. `seconds` caps a decision's time, and `effort` the moves it simulates.

    With `effort` and no `seconds` there is no clock, so the same seed gives the same choices.
    """
    name = level.strip().lower() if isinstance(level, str) else None
    if name not in LEVELS:
        raise BadSetup(f"There is no bot {quoted(level)}. The levels: {', '.join(LEVELS)}.")
    seed = None if seed is None else checked_seed(seed)
    for what, cap in (("seconds", seconds), ("effort", effort)):
        if cap is not None and not (isinstance(cap, int | float) and isfinite(cap) and cap > 0):
            raise BadSetup(f"A bot's {what} is a number above 0, not {quoted(cap)}.")
    if name == "random":
        return Player(seed)
    if name not in SECONDS:
        return Thinker(seed, name, None, None)
    if effort is None:
        return Thinker(seed, name, float(seconds or SECONDS[name]), None)
    return Thinker(seed, name, None if seconds is None else float(seconds), max(1, int(effort)))
