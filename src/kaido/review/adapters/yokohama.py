"""Yokohama: a turn is judged whole, and a draw by what it offers to each seat's next turn."""

from kaido.bots.strategy import Budget, Plan
from kaido.bots.yokohama.strategy import STRATEGY, expected_scores, state_of
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.yokohama import steps
from kaido.games.yokohama.engine import Yokohama
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turns import next_turn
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
        state = state_of(engine)
        if not state.round:
            return [_with_better_order(state, player.seat) for player in state.players]
        scores = _as_it_stands(state)
        for _ in state.players:
            next_turn(state)
            if state.step is steps.OVER:
                break
            scores[state.player.seat] = _after_best_turn(state, dice)
        return scores


def _as_it_stands(state: State) -> list[float]:
    return expected_scores(state, STRATEGY.weights[len(state.players)])


def _with_better_order(state: State, seat: int) -> float:
    scores = []
    for order in state.players[seat].dealt:
        kept = state.copy()
        kept.players[seat].orders = (order,)
        scores.append(_as_it_stands(kept)[seat])
    return max(scores, default=0.0)


def _after_best_turn(state: State, dice: Dice) -> float:
    """But for a constant: a lead, over rivals whose worth owes nothing to the rows."""
    first_look = Budget(None, 1)
    return STRATEGY.search(Yokohama(state.copy()), first_look, dice, [])[0].value


class _Town(Adapter):
    scale = Scale(screening=40_000, study=200_000, suspects=6, glances=1, trifle=2.0, digits=1)
    luck = _Luck()
    whole_turns = True

    def when(self, engine: Engine) -> str:
        return f"Round {engine.round()}" if engine.round() else "Set-up"

    def did(self, engine: Engine, moves: list[Move]) -> str:
        return STRATEGY.reason(engine.copy(), Plan(moves, 0.0))


ADAPTER: Adapter = _Town()
