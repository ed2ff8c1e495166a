"""The errors raised for bad input. Not compiled, so that plain Python can subclass them."""

import os
from numbers import Number
from typing import Any

from kaido.core.rules import NOT_A_MOVE, Rule

HUGE = 10**18  # no figure of a game comes near it


def as_text(value: object) -> str:
    """`str(value)`, which Python refuses for whatever holds a number of thousands of digits."""
    try:
        return str(value)
    except ValueError:
        return "a huge number"


def quoted(value: object, limit: int = 80) -> str:
    """A user's value as it may stand in a message: short, with control characters escaped."""
    if value is None or (isinstance(value, str) and not value.strip()):
        return "(empty)"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str | os.PathLike):
        text = as_text(value)
        shown = "".join(c if c.isprintable() else _escaped(c) for c in text[: limit + 1])
        return f"'{shown}'" if len(shown) <= limit else f"'{shown[:limit]}..."
    if isinstance(value, Number):
        return "a huge number" if isinstance(value, int) and abs(value) >= HUGE else str(value)
    return "a list" if isinstance(value, list | tuple | set) else "an object"


def _escaped(c: str) -> str:
    return " " if c.isspace() else f"<U+{ord(c):04X}>"


def _visible(c: str) -> str:
    if c.isprintable() or c == "\n":
        return c
    return " " if c.isspace() else ""


class KaidoError(ValueError):
    """Input that kaido refuses. The message names the cause."""

    def __str__(self) -> str:
        # A player's name may hold odd spaces and invisible marks, which would garble a message.
        return "".join(map(_visible, super().__str__()))

    def __reduce__(self) -> tuple[object, ...]:
        # Past `__init__`, whose arguments differ from one subclass to the next.
        return ValueError.__new__, (type(self), *self.args), vars(self)


class BadSetup(KaidoError):
    """A game, player, option or bot that cannot be set up."""


class BadRecord(KaidoError):
    """A file or record that cannot be read or replayed."""


class IllegalAction(BadRecord):
    """A file with a move that cannot be played. `before` is the game's record up to it."""

    def __init__(self, message: str, before: dict[str, Any]) -> None:
        super().__init__(message)
        self.before = before


class IllegalMove(KaidoError):
    """A refused move: `move` is its text, and `rule` is what forbids it."""

    def __init__(self, move: object, rule: Rule) -> None:
        self.move = as_text(move)
        self.rule = rule
        super().__init__(f"{quoted(self.move)} is not allowed. {rule.text}")


class UnreadableMove(IllegalMove):
    """Text that is no move of this game in any position."""

    def __init__(self, move: object, rule: Rule = NOT_A_MOVE) -> None:
        super().__init__(move, rule)
