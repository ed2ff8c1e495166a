"""A touch, and what keeps a pad's figures by them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from kaido.core.errors import quoted
from kaido.pads.errors import BadPad
from kaido.pads.live.types import PadLine, PadView
from kaido.pads.results import Result


@dataclass(frozen=True)
class Touch:
    id: str  # made by whoever touches, so that one that is sent twice counts once
    kind: str
    seat: int | None = None
    item: str = ""
    amount: int = 0
    after: str | None = None  # the last touch that its maker had seen, or "" for none

    def seat_among(self, names: Sequence[object]) -> int:
        if self.seat is None or not 0 <= self.seat < len(names):
            raise BadPad(f"The touch {quoted(self.kind)} needs a seat from 0 to {len(names) - 1}.")
        return self.seat

    def unknown(self) -> BadPad:
        return BadPad(f"This pad has no touch {quoted(f'{self.kind} {self.item}'.strip())}.")


class Ledger(Protocol):
    @property
    def is_over(self) -> bool: ...

    def apply(self, touch: Touch) -> list[PadLine]:
        """Say what the touch did; or raise `KaidoError`, and change nothing."""

    def result(self) -> Result: ...

    def view(self) -> PadView: ...


def said(text: str, seat: int | None = None) -> list[PadLine]:
    return [{"text": text, "seat": seat, "heading": False}]
