"""A game's past as a chain of steps, so that a copy shares it however long it is."""

from typing import Final

from kaido.core.engine import Retelling
from kaido.core.moves import STOP, Move


class Step:
    def __init__(self, move: Move, before: "Step | None") -> None:
        self.move: Final = move
        self.before: Final = before


class Resampled(Step):
    """The point at which secrets were dealt afresh. It is no move: it rewrites those before it."""

    def __init__(self, retelling: Retelling, before: Step | None) -> None:
        super().__init__(STOP, before)
        self.retelling: Final = retelling


def moves_up_to(last: Step | None) -> list[Move]:
    steps: list[Step] = []
    while last is not None:
        steps.append(last)
        last = last.before
    moves: list[Move] = []
    for step in reversed(steps):
        if isinstance(step, Resampled):
            moves = step.retelling.retell(moves)
        else:
            moves.append(step.move)
    return moves


def chain(moves: list[Move]) -> Step | None:
    last: Step | None = None
    for move in moves:
        last = Step(move, last)
    return last
