"""An 18xx game as data for a board: what never changes, what all see, and what may be done.

Nothing here searches for routes. That is left to `questions`, which a server runs in a worker.
"""

from kaido.games.eighteenxx.view.choices import choices
from kaido.games.eighteenxx.view.components import components
from kaido.games.eighteenxx.view.state import view

__all__ = ["choices", "components", "view"]
