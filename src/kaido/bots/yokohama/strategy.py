"""Yokohama's bots."""

from pathlib import Path
from typing import Final, final

from kaido.bots import network
from kaido.bots.learned import LearnedStrategy
from kaido.bots.lookahead import Settings
from kaido.bots.strategy import Budget, Plan
from kaido.bots.yokohama.position import Planner, TownPosition
from kaido.bots.yokohama.rows import NAMES
from kaido.bots.yokohama.weights import Weights, learned
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.games.yokohama import steps
from kaido.games.yokohama.engine import state_of

SCALE: Final = 20.0
# Playing the seat's next turn moves a value by about 3 points, and the network's best turns lie
# within 1 of each other. So the first deal is short, to try many.
SETTINGS: Final = Settings(
    depth=1.0, deepening=0.65, widening=1.0, fade=0.4, enough=8.0, prior=0.4, foresight=0.9
)
EASY_LEARNING: Final = 0.5  # the share of the corrections to the rules of thumb that `easy` has


def _position(engine: Engine, weights: Weights, budget: Budget) -> TownPosition:
    state = state_of(engine).copy()
    return TownPosition(state, Planner(state, weights, budget), state.player.seat, [])


@final
class YokohamaStrategy(LearnedStrategy):
    def __init__(self, trained: network.Network, settings: Settings = SETTINGS) -> None:
        super().__init__(trained, settings)
        self.weights = learned(trained)
        self._easy_weights: Final = learned(trained, EASY_LEARNING)

    def position(self, engine: Engine, budget: Budget) -> TownPosition:
        return _position(engine, self.weights, budget)

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        if state_of(engine).step is steps.KEEP:
            return self.greedy(engine, dice)
        position = _position(engine, self._easy_weights, Budget(None, None))
        return [Plan(position.plain_action(dice).moves, 0.0)]

    def reason(self, engine: Engine, plan: Plan) -> str:
        from kaido.bots.yokohama.reasons import reason

        return reason(state_of(engine), plan.moves)


STRATEGY: Final = YokohamaStrategy(network.load(Path(__file__).with_name("network.npz"), NAMES))
