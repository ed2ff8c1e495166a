"""What only the 18xx games offer. Their engine is imported when it is first needed."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from kaido.core.errors import KaidoError, quoted
from kaido.core.game import Game
from kaido.core.moves import Move
from kaido.games.opening import checked_game

if TYPE_CHECKING:
    from kaido.games.eighteenxx.valued import ValuedRoute, ValuedRun

SITE = "18xx.games"


def best_run(game: Game, keep: "str | Move | Iterable[str | ValuedRoute]" = ()) -> "ValuedRun":
    """At the `run` step, the run that earns most: its `.revenue`, its `.routes`, and a move.

    The routes in `keep`, such as `["2:I9-J10"]`, stay as they are; the other trains do their best.
    """
    return _solver()(checked_game(game), keep)


@cache  # an import statement would add a twentieth to a usual search
def _solver() -> "Callable[[Game, object], ValuedRun]":
    from kaido.games.eighteenxx import runs

    return runs.best_run


def export(game: Game, format: str = SITE) -> dict[str, Any]:
    """The game as JSON data that the hot-seat import of 18xx.games accepts."""
    if not isinstance(format, str) or format.strip().lower() != SITE:
        raise KaidoError(f'A game is exported to "{SITE}", not to {quoted(format)}.')
    from kaido.games.eighteenxx.interchange.export import exported

    return exported(checked_game(game))
