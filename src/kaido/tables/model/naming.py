"""The names of seats and tables."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

from kaido.core.definition import GameDefinition, player_name
from kaido.core.engine import Engine
from kaido.core.names import as_seen, name_key
from kaido.tables.settings import Limits, within

_BOTS = ("Matsu", "Ume", "Kiku", "Fuji", "Sugi", "Momiji")


def same_name(one: str | None, other: str) -> bool:
    """Whether people would take them for one name, whatever the letter case, width and spacing."""
    return one is not None and name_key(one) == name_key(other)


def seats_named(names: Sequence[str | None], name: str) -> list[int]:
    """The exact name comes first, since an import may hold two that differ only in letter case."""
    seats = [seat for seat, other in enumerate(names) if same_name(other, name)]
    return sorted(seats, key=lambda seat: names[seat] != name)


def seat_name(name: str, limits: Limits) -> str:
    name = within(name.strip(), limits.name_length, "A name")
    return player_name(name if as_seen(name) else "")


def table_name(name: str | None, limits: Limits) -> str | None:
    """One line, or None for no name."""
    line = " ".join(printable(name or "").split())
    return within(line, limits.name_length, "A table's name") or None


def printable(text: str) -> str:
    """Without control characters, other than line ends and tabs."""
    return "".join(c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))


def bot_name(taken: Sequence[str | None]) -> str:
    """What tells one bot from another comes first, since a narrow column cuts off the rest."""
    names = (f"{_BOTS[n] if n < len(_BOTS) else n} Bot" for n in count())
    return next(name for name in names if not any(same_name(other, name) for other in taken))


def trial_start(
    definition: GameDefinition, names: Sequence[str | None], options: Iterable[str]
) -> Engine:
    """A game set up as this table's would be, or `BadSetup`. Open seats borrow a name."""
    filled = list(names)
    for seat, name in enumerate(filled):
        filled[seat] = name or bot_name(filled)
    return definition.start(definition.setup([str(name) for name in filled], options))
