"""Tokaido as data for a board: what never changes, what a seat sees, and what it may do."""

from kaido.games.tokaido.view.choices import choices
from kaido.games.tokaido.view.components import components
from kaido.games.tokaido.view.state import position, seen_by, with_secrets
from kaido.games.tokaido.view.types import TokaidoChoices, TokaidoComponents, TokaidoView

__all__ = [
    "TokaidoChoices",
    "TokaidoComponents",
    "TokaidoView",
    "choices",
    "components",
    "position",
    "seen_by",
    "with_secrets",
]
