"""An 18xx game as data for a board: what never changes, what all see, and what may be done.

Nothing here searches for routes. That is left to `questions`, which a server runs in a worker.
"""

from kaido.games.eighteenxx.view.choosing import choices
from kaido.games.eighteenxx.view.printed import components
from kaido.games.eighteenxx.view.seeing import view
from kaido.games.eighteenxx.view.types import RailChoices, RailComponents, RailView

__all__ = ["RailChoices", "RailComponents", "RailView", "choices", "components", "view"]
