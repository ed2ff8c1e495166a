"""Telling the moves that a board shows apart: the legal ones, and the rule against each other."""

from kaido.core.errors import IllegalMove
from kaido.core.moves import Move
from kaido.core.view import forbidding
from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.moves import Bid, BuyPrivate, BuyTrain, at_lowest_price
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.view.types import RailChoice, RailPrice


class Menu:
    """For the moves that need no map. One that names a price is looked up at its lowest."""

    def __init__(self, state: State) -> None:
        self._legal = {str(at_lowest_price(move)): move for move in play.legal_moves(state)}
        self._scratch = state.copy()
        self._bid_step = state.title.bid_multiple

    def choice(self, move: Move) -> RailChoice:
        legal = self._legal.get(str(move))
        if legal is not None:
            return {"move": str(legal), "forbidden": None}
        # The engine's own refusal names the rule, and changes nothing.
        try:
            play.play(self._scratch, move)
        except IllegalMove as refusal:
            return {"move": None, "forbidden": forbidding(refusal.rule)}
        raise AssertionError(f"{move} can be played, but is not among the legal moves.")

    def range(self, move: Move) -> RailPrice | None:
        legal = self._legal.get(str(move))
        if not isinstance(legal, Bid | BuyPrivate | BuyTrain) or legal.most == legal.price:
            return None
        stem = str(move).removesuffix(str(legal.price))
        step = self._bid_step if isinstance(legal, Bid) else 1
        return {"least": legal.price, "most": legal.most, "step": step, "stem": stem}
