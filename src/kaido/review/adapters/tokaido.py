"""Tokaido: each move is judged alone, and a draw by the network's word on what it leaves."""

from kaido.bots.tokaido.standing import state_of
from kaido.bots.tokaido.strategy import STRATEGY
from kaido.core.chance import Dice
from kaido.core.engine import CHANCE, Engine
from kaido.core.moves import Move
from kaido.core.wording import counted
from kaido.games.tokaido.moves import Go
from kaido.games.tokaido.state import DRAW_DISCARD, DRAW_MENU, DRAW_ORDER
from kaido.review.adapters.adapter import Adapter, Luck, Scale


class _Luck(Luck):
    trials = 12

    def seats(self, engine: Engine) -> list[int]:
        state = state_of(engine)
        if state.due in (DRAW_ORDER, DRAW_MENU, DRAW_DISCARD):
            return [player.seat for player in state.players()]
        return [state.active.seat]

    def ending(self, engine: Engine, dice: Dice) -> list[float]:
        for deck in engine.decks():
            deck.shuffle(dice)
        while engine.to_move() == CHANCE:
            engine.play(engine.next_draw(dice.word()))
        margins = STRATEGY.margins(engine, dice)
        return [margin * (len(margins) - 1) / len(margins) for margin in margins]


class _Road(Adapter):
    scale = Scale(screening=40_000, study=300_000, suspects=6, glances=8, trifle=1.0, digits=1)
    luck = _Luck()

    def when(self, engine: Engine) -> str:
        return f"Day {engine.round()}" if engine.round() else "Set-up"

    def did(self, engine: Engine, moves: list[Move]) -> str:
        line = super().did(engine, moves)
        passed = engine.legal_moves().index(moves[0]) if isinstance(moves[0], Go) else 0
        return f"{line[:-1]}, walking past {counted(passed, 'free space')}." if passed else line


ADAPTER: Adapter = _Road()
