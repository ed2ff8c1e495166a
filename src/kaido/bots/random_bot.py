"""The `random` bot."""

import random

from kaido.core.errors import KaidoError
from kaido.core.game import Game, engine_of
from kaido.core.moves import Move


def own_moves(game: Game) -> list[Move]:
    """The legal moves that need no other seat's agreement."""
    engine = engine_of(game)
    return [move for move in game.legal_moves() if engine.seller(move) is None]


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game) -> Move:
        moves = own_moves(game)
        if not moves:
            why = "the game is over" if game.is_over else "the game waits for a draw"
            raise KaidoError(f"There is nothing to choose: {why}.")
        return self._random.choice(moves)
