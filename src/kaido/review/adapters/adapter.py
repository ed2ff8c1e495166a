"""The scale of a game's decisions, its words, and its luck."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from kaido.bots.levels import strategy
from kaido.bots.strategy import Plan
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.game import Game, engine_of
from kaido.core.journal import Journal
from kaido.core.moves import Move
from kaido.review.schemas import Table


@dataclass(frozen=True)
class Scale:
    """Efforts are those of the usual review, in moves simulated for one search."""

    screening: int  # for every decision
    study: int  # for a suspect one
    suspects: int  # how many of a seat's decisions are studied
    glances: int  # how often `Strategy.chances` is asked for one moment
    trifle: float  # the least loss that is called a mistake
    digits: int  # to which estimates are rounded


class Luck(ABC):
    trials: int  # other draws with which the real one is compared

    @abstractmethod
    def seats(self, engine: Engine) -> list[int]:
        """Those whom the draw that is due concerns. What it does to the others is not counted."""

    @abstractmethod
    def ending(self, engine: Engine, dice: Dice) -> list[float]:
        """One estimate of the final scores, just after a draw. The engine may be changed."""


class Adapter(ABC):
    scale: Scale
    luck: Luck | None = None
    whole_turns = False  # whether a turn's moves are judged as one decision

    def unit(self, engine: Engine) -> str:
        return "points"

    @abstractmethod
    def when(self, engine: Engine) -> str:
        """The round, in the game's own words."""

    def did(self, engine: Engine, moves: list[Move]) -> str:
        return told(engine, moves[0])

    def reason(self, game: Game, moves: list[Move]) -> str:
        """Why this plan is good. The game is a sample, and may be changed."""
        return strategy(game.name).reason(engine_of(game), Plan(moves, 0.0))

    def lingers(self, engine: Engine) -> bool:
        """Whether a move that is missed here may be missed again and again in this round."""
        return False

    def prepares(self, move: Move) -> bool:
        """Whether the point of this move may lie in the next one of the same turn."""
        return False

    def is_exact(self, move: Move) -> bool:
        """Whether a search counts this move's worth, where otherwise it estimates it."""
        return False

    def tables(self, game: Game) -> list[Table]:
        return []


def told(engine: Engine, move: Move) -> str:
    """The log's first line about this move."""
    twin, journal = engine.copy(), Journal()
    twin.narrate(journal)
    journal.entries.clear()
    twin.play(move)
    line = next((entry.text for entry in journal.entries if not entry.heading), str(move))
    return line.removesuffix(".") + "."
