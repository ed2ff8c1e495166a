"""The 18xx games: no luck once play has begun, and accounts that are exact."""

from kaido.bots.eighteenxx.trial import state_in
from kaido.core.engine import Engine
from kaido.core.game import Game
from kaido.core.moves import Move
from kaido.games.eighteenxx.moves import RunRoutes, Sell
from kaido.games.eighteenxx.rounds import round_name
from kaido.review.accounts import accounts
from kaido.review.lenses.lens import Lens, Scale
from kaido.review.shapes import Table


class _Railways(Lens):
    scale = Scale(screening=30_000, study=200_000, suspects=10, glances=4, trifle=30.0, digits=0)

    def unit(self, engine: Engine) -> str:
        return state_in(engine).title.currency

    def when(self, engine: Engine) -> str:
        name = round_name(state_in(engine))
        return name[0].upper() + name[1:]

    def prepares(self, move: Move) -> bool:
        return isinstance(move, Sell)

    def is_exact(self, move: Move) -> bool:
        return isinstance(move, RunRoutes)

    def tables(self, game: Game) -> list[Table]:
        return accounts(game)


LENS = _Railways()
