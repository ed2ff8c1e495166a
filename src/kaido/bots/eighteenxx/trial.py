"""Trying a plan out: the rest of the game is played on a sketch, against several styles."""

from typing import Final, final

from kaido.bots.eighteenxx.playout import lead, play_on, shake, worths
from kaido.bots.eighteenxx.weights import STYLES, Style
from kaido.bots.search import Trial
from kaido.bots.strategy import Budget, Plan
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.state import State


def state_in(engine: Engine) -> State:
    assert isinstance(engine, RailEngine)
    return engine.state


@final
class Playout(Trial):
    def __init__(self, style: Style, rivals: list[Style]) -> None:
        self.style: Final = style
        self.rivals: Final = rivals

    def outcome(self, world: Engine, seat: int, plan: Plan, dice: Dice, budget: Budget) -> float:
        state = state_in(world)
        for move in plan.moves:
            play.play(state, move)
        return lead(self.ending(state, seat, dice, budget), seat)

    def ending(self, state: State, seat: int, dice: Dice, budget: Budget) -> list[float]:
        """Play on, with the seat in the bot's own style, and give each seat's final worth."""
        shake(state, dice)
        styles = [self.rivals[dice.below(len(self.rivals))] for _ in state.players]
        if seat >= 0:
            styles[seat] = self.style
        budget.spend(10 + play_on(state, styles))
        return worths(state)


PLAYOUT: Final = Playout(STYLES["best"], list(STYLES.values()))
