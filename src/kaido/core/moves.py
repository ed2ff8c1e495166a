"""Moves: values with one spelling, which is their `str()`."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Final, final


class Move:
    """A decision or a draw. Two moves are equal when they are spelled alike."""

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Move) and str(self) == str(other))

    def __hash__(self) -> int:
        return hash(str(self))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def __reduce__(self) -> tuple[object, ...]:
        move: object = self
        if not is_dataclass(move):
            raise NotImplementedError("A move that is no dataclass says how it is pickled.")
        return type(self), tuple(getattr(self, field.name) for field in fields(move))


@final
class Draw(Move):
    """Chance: the cards that came. No dataclass, since those are slow to build and draws vary."""

    def __init__(self, cards: list[str]) -> None:
        self.cards: Final = cards

    def __str__(self) -> str:
        return "draw " + " ".join(self.cards)

    def __reduce__(self) -> tuple[object, ...]:
        return Draw, (self.cards,)


@dataclass(frozen=True)
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Stop(Move):
    """Ends any game early, scored as it stands."""

    def __str__(self) -> str:
        return "stop"


PASS: Final = Pass()
STOP: Final = Stop()


def tidied(text: str) -> str:
    """Typed text in lower case, with single spaces."""
    return " ".join(text.lower().split())
