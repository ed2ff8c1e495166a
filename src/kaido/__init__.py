"""kaido: 18Tokaido, Tokaido and Yokohama. The names in `__all__` are the whole public interface."""

from kaido.arena import encoder, env, match
from kaido.bots import bot
from kaido.core.engine import CHANCE
from kaido.core.errors import (
    BadRecord,
    BadSetup,
    IllegalAction,
    IllegalMove,
    KaidoError,
    UnreadableMove,
)
from kaido.core.game import COMPILED, Game
from kaido.core.moves import Move
from kaido.dividends.errors import MissingFact, UnknownTitle
from kaido.dividends.move import dividend_move
from kaido.games.opening import load, new_game, playout
from kaido.games.railways import best_run, export
from kaido.pads.errors import BadPad
from kaido.pads.scoring import score
from kaido.review import review_game

__all__ = [
    "CHANCE",
    "COMPILED",
    "BadPad",
    "BadRecord",
    "BadSetup",
    "Game",
    "IllegalAction",
    "IllegalMove",
    "KaidoError",
    "MissingFact",
    "Move",
    "UnknownTitle",
    "UnreadableMove",
    "best_run",
    "bot",
    "dividend_move",
    "encoder",
    "env",
    "export",
    "load",
    "match",
    "new_game",
    "playout",
    "review_game",
    "score",
]
