"""What the review needs to know of a game: the size of its decisions, and its words."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from kaido.core.engine import Engine
from kaido.core.game import Game
from kaido.core.journal import Journal
from kaido.core.moves import Move
from kaido.review.schemas import Table


@dataclass(frozen=True)
class Scale:
    """Efforts are those of the usual review, for one search."""

    screening: int  # for every decision
    study: int  # for one that may be listed
    suspects: int  # how many of a seat's decisions are studied as mistakes
    horizon: int  # how many decisions by each player are told after a move
    trifle: float  # the least loss that is called a mistake
    digits: int  # to which estimates are rounded


class Adapter(ABC):
    scale: Scale
    whole_turns = False  # whether a turn's moves are judged as one decision

    @abstractmethod
    def when(self, engine: Engine) -> str:
        """The round, in the game's own words."""

    @abstractmethod
    def consequences(self, before: Engine, move: Move, after: Engine, seat: int) -> list[str]:
        """What this seat would care to hear of one move in a line of play. Most moves give none."""

    def did(self, engine: Engine, moves: list[Move]) -> str:
        """A decision in words."""
        return next(iter(told(engine, moves[0])), f"{moves[0]}.")

    def highlights(self, engine: Engine, move: Move) -> list[str]:
        """Where turns are judged whole, what the story of one tells of this move in it."""
        return []

    def lingers(self, engine: Engine) -> bool:
        """Whether a move that is missed here may be missed again and again in this round."""
        return False

    def prepares(self, move: Move) -> bool:
        """Whether the point of this move may lie in the next one of the same turn."""
        return False

    def is_exact(self, move: Move) -> bool:
        """Whether the cost of this move can be counted, by `exact_loss`."""
        return False

    def exact_loss(self, before: Game, after: Game) -> tuple[str, float]:
        """The best move that could have been made in between, and what the one made cost."""
        raise NotImplementedError

    def tables(self, game: Game) -> list[Table]:
        return []


def told(engine: Engine, move: Move) -> list[str]:
    """The log's sentences about this move. A move that only announces a choice has none."""
    twin, journal = engine.copy(), Journal()
    twin.narrate(journal)
    journal.entries.clear()
    twin.play(move)
    lines = [entry.text for entry in journal.entries if not entry.heading]
    return [line.removesuffix(".") + "." for line in lines]
