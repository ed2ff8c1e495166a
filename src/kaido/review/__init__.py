"""A game judged move by move. `reviewing` does the work, and `schemas` describes the result."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kaido.core.arguments import checked_seed
from kaido.core.game import Game
from kaido.games.opening import checked_game

if TYPE_CHECKING:
    from kaido.review.schemas import Review


def review_game(
    game: Game, *, players: Iterable[str | int] | None = None, effort: float = 1, seed: int = 0
) -> "Review":
    """The review that `kaido review --json` prints. `players` limits it to those names or seats."""
    from kaido.review.reviewing import begin, growing, seats_of

    seats = None if players is None else seats_of(checked_game(game), players)
    *_, whole = growing(game, begin(checked_game(game), checked_seed(seed), effort, seats))
    return whole
