"""A touch, which is one entry on a pad, and the ledger that keeps a pad's figures by them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, Self

from kaido.core.errors import quoted
from kaido.pads.errors import BadPad
from kaido.pads.live.types import PadFigure, PadLine, PadView
from kaido.pads.results import Result

FINISH = "finish"
UNDO = "undo"  # its item is the id of the touch that it takes back


@dataclass(frozen=True)
class Touch:
    """Stored as JSON, by these names."""

    id: str  # made by its sender, so that one that is sent twice counts once
    kind: str
    seat: int | None = None
    item: str = ""
    amount: int = 0
    after: str | None = None  # the last touch that its sender had seen, or "" for none
    at: float | None = None  # when it was entered, in seconds on the server's clock
    undid: str = ""  # of an undo: what the log had said of the touch that it took back

    def seat_among(self, names: Sequence[object]) -> int:
        if self.seat is None or not 0 <= self.seat < len(names):
            raise BadPad(f"The touch {quoted(self.kind)} needs a seat from 0 to {len(names) - 1}.")
        return self.seat

    def unknown(self) -> BadPad:
        return BadPad(f"This pad has no touch {quoted(f'{self.kind} {self.item}'.strip())}.")


class Effect(NamedTuple):
    lines: list[PadLine]
    change: int = 0  # of the total or figure, by which a phone with no connection shows an undo


class Ledger(ABC):
    """Its lists and dicts are replaced, never changed, so that a shallow copy is a snapshot."""

    # Whether each touch answers the question that the one before it led to. Such touches count
    # in the order of their arrival, and only the last can be taken back.
    is_sequential = False
    _finished = False

    @property
    def is_over(self) -> bool:
        return self._finished

    @abstractmethod
    def apply(self, touch: Touch) -> Effect:
        """Say what the touch did; or raise `KaidoError`, and change nothing."""

    @abstractmethod
    def result(self) -> Result: ...

    @abstractmethod
    def view(self) -> PadView: ...

    def figures(self) -> list[PadFigure]:
        """What the table may override."""
        return []

    def copy(self) -> Self:
        return copy(self)


def said(text: str, seat: int | None = None, change: int = 0) -> Effect:
    return Effect([{"text": text, "seat": seat, "heading": False}], change)
