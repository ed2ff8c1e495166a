"""The 18xx games: no luck once play has begun, and accounts that are exact."""

from kaido.bots.eighteenxx.strategy import state_in
from kaido.core.engine import Engine
from kaido.core.game import Game
from kaido.core.moves import Move
from kaido.core.wording import listed
from kaido.games.eighteenxx.moves import RunRoutes, Sell
from kaido.games.eighteenxx.rounds import round_name
from kaido.games.eighteenxx.state import STOCK
from kaido.review import accounts
from kaido.review.adapters.adapter import Adapter, Scale
from kaido.review.schemas import Table


class _Railways(Adapter):
    scale = Scale(screening=75_000, study=500_000, suspects=10, glances=4, trifle=30.0, digits=0)

    def unit(self, engine: Engine) -> str:
        return state_in(engine).title.currency

    def when(self, engine: Engine) -> str:
        name = round_name(state_in(engine))
        return name[0].upper() + name[1:]

    def reason(self, game: Game, moves: list[Move]) -> str:
        """Sales are explained by what they pay for."""
        sales = [move for move in moves if isinstance(move, Sell)]
        if not sales or len(moves) == 1:
            return super().reason(game, moves)
        sold = listed([f"{sale.shares} of {sale.corporation}" for sale in sales])
        if sales == moves:
            return f"Sell {sold}: the money does more elsewhere."
        for sale in sales:
            game.play(sale)
        purchase = super().reason(game, moves[len(sales) :])
        return f"Sell {sold}. Then {purchase[0].lower()}{purchase[1:]}"

    def lingers(self, engine: Engine) -> bool:
        return state_in(engine).step == STOCK

    def prepares(self, move: Move) -> bool:
        return isinstance(move, Sell)

    def is_exact(self, move: Move) -> bool:
        return isinstance(move, RunRoutes)

    def tables(self, game: Game) -> list[Table]:
        return [accounts.money(game), accounts.prices(game), accounts.runs(game)]


ADAPTER: Adapter = _Railways()
