"""Rule-of-thumb players of other temperaments than `easy`, for the arena.

kaido arena 18tokaido strong kaido.bots.eighteenxx.fitting.opponents:Raider
"""

from kaido.bots.eighteenxx.strategy import RailStrategy
from kaido.bots.eighteenxx.trial import PLAYOUTS
from kaido.bots.eighteenxx.weights import FITTED, STYLES, Style
from kaido.core.chance import Dice
from kaido.core.game import Game, engine_of, move_count
from kaido.core.moves import Move


class Styled:
    def style(self, game: Game) -> Style:
        return STYLES[type(self).__name__.lower()]

    def choose(self, game: Game) -> Move:
        strategy = RailStrategy(self.style(game), PLAYOUTS)
        return strategy.rules_of_thumb(engine_of(game).copy(), Dice(move_count(game)))[0].moves[0]


class Investor(Styled):
    """Runs one corporation, saves for its trains, and trusts everyone."""


class Tycoon(Styled):
    """Starts all that it can, and rushes the trains."""


class Raider(Styled):
    """Never withholds, trades shares eagerly, and dumps at the first sign of trouble."""


class Fitted(Styled):
    """The style that the search plays on with, without the search."""

    def style(self, game: Game) -> Style:
        return FITTED[len(game.players)]
