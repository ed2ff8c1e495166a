"""Tokaido as data for a board: what never changes, what a seat sees, and what it may do."""

from kaido.games.tokaido.view.choices import choices, open_choices
from kaido.games.tokaido.view.components import components
from kaido.games.tokaido.view.deeds import describe
from kaido.games.tokaido.view.state import position, seen_by, with_secrets
from kaido.games.tokaido.view.types import TokaidoChoices, TokaidoComponents, TokaidoView

__all__ = [
    "TokaidoChoices",
    "TokaidoComponents",
    "TokaidoView",
    "choices",
    "components",
    "describe",
    "open_choices",
    "position",
    "seen_by",
    "with_secrets",
]
