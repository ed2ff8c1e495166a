"""Tokaido as data for a board: what never changes, what a seat sees, and what it may do."""

from kaido.games.tokaido.view.choosing import choices
from kaido.games.tokaido.view.printed import components
from kaido.games.tokaido.view.seeing import position, seen_by, with_secrets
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
