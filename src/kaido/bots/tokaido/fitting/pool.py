"""Rule-of-thumb rivals of other styles: `kaido arena tokaido strong THIS_MODULE:Painter`."""

from kaido.bots.tokaido.standing import state_of
from kaido.bots.tokaido.thumb import Thumb
from kaido.core.game import Game, engine_of
from kaido.core.moves import Move


class _Styled:
    thumb: Thumb

    def choose(self, game: Game) -> Move:
        moves = game.legal_moves()
        values = self.thumb.values(state_of(engine_of(game)), moves)
        return moves[values.index(max(values))]


class Dawdler(_Styled):
    """Nearly always takes the next open space."""

    thumb = Thumb(haste=3.0)


class Painter(_Styled):
    thumb = Thumb(haste=1.8, views=1.6)


class Spender(_Styled):
    thumb = Thumb(haste=1.8, thrift=0.7)
