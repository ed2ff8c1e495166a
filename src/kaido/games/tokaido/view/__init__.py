"""Tokaido as data for a board: what never changes, what a seat sees, and what it may do."""

from kaido.games.tokaido.view.choices import choices, open_choices
from kaido.games.tokaido.view.components import components
from kaido.games.tokaido.view.deeds import describe
from kaido.games.tokaido.view.state import position, seen_by, with_secrets

__all__ = [
    "choices",
    "components",
    "describe",
    "open_choices",
    "position",
    "seen_by",
    "with_secrets",
]
