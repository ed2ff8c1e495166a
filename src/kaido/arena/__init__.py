"""Seeded matches between bots, with ratings, and the games as PettingZoo environments."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kaido.core.errors import BadSetup

if TYPE_CHECKING:
    from kaido.arena.environment import Environment


def env(
    game: str, players: int = 4, options: Iterable[str] = (), render_mode: str | None = None
) -> "Environment":
    """The game as a PettingZoo AEC environment, with action masks."""
    try:
        from kaido.arena.environment import Environment
    except ModuleNotFoundError as error:
        if error.name not in ("gymnasium", "numpy", "pettingzoo"):
            raise
        raise BadSetup('An environment needs an extra: pip install ".[pettingzoo]"') from None
    return Environment(game, players, options, render_mode)
