"""Yokohama: a turn is judged whole, and a draw by what it offers to each seat's next turn."""

from kaido.bots.strategy import Plan
from kaido.bots.yokohama.strategy import STRATEGY, state_of
from kaido.core.chance import Dice
from kaido.core.engine import CHANCE, Engine
from kaido.core.moves import Move
from kaido.games.yokohama import steps
from kaido.review.adapters.adapter import Adapter, Luck, Scale


class _Luck(Luck):
    trials = 6

    def seats(self, engine: Engine) -> list[int]:
        state = state_of(engine)
        if state.round:
            return [player.seat for player in state.players]
        # The town and the first rows are the same for all.
        return [state.player.seat] if state.step is steps.DRAW_HAND else []

    def ending(self, engine: Engine, dice: Dice) -> list[float]:
        while engine.to_move() == CHANCE:
            engine.play(engine.next_draw(0))
        return STRATEGY.margins(engine, dice)


class _Town(Adapter):
    scale = Scale(screening=40_000, study=200_000, suspects=6, glances=1, trifle=2.0, digits=1)
    luck = _Luck()
    whole_turns = True

    def when(self, engine: Engine) -> str:
        return f"Round {engine.round()}" if engine.round() else "Set-up"

    def did(self, engine: Engine, moves: list[Move]) -> str:
        return STRATEGY.reason(engine.copy(), Plan(moves, 0.0))


ADAPTER: Adapter = _Town()
