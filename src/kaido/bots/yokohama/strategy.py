"""Yokohama's bots."""

from pathlib import Path
from typing import Final, final

from kaido.bots import network
from kaido.bots.learned import LearnedStrategy
from kaido.bots.lookahead import Settings
from kaido.bots.strategy import Budget, Plan
from kaido.bots.yokohama.context import NAMES
from kaido.bots.yokohama.easy import plain_turns
from kaido.bots.yokohama.position import Breadths, Planner, TownPosition
from kaido.bots.yokohama.weights import learned
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.yokohama import steps
from kaido.games.yokohama.engine import Yokohama
from kaido.games.yokohama.moves import END
from kaido.games.yokohama.state import State

SCALE: Final = 20.0
SETTINGS: Final = Settings(depth=2.0, deepening=0.35, widening=0.3, fade=0.4, foresight=0.5)


def state_of(engine: Engine) -> State:
    assert isinstance(engine, Yokohama)
    return engine.state


@final
class YokohamaStrategy(LearnedStrategy):
    def __init__(self, trained: network.Network, settings: Settings = SETTINGS) -> None:
        super().__init__(trained, settings)
        self.weights = learned(trained)
        self.breadths = Breadths()

    def position(self, engine: Engine, budget: Budget) -> TownPosition:
        state = state_of(engine).copy()
        planner = Planner(state, self.weights, self.breadths, budget)
        return TownPosition(state, planner, state.player.seat, [])

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        if state_of(engine).step is steps.KEEP:
            return self.greedy(engine, dice)
        position = self.position(engine, Budget(None, None))
        lines = plain_turns(position.state, position.planner.judge(position.state), dice, 3)
        best = lines[0].lead  # it comes first by rule, so no other is said to be worth more
        plans: list[Plan] = []
        for line in lines:
            moves: list[Move] = [*line.moves, END]
            plans.append(Plan(moves, min(line.lead, best)))
        plans.sort(key=lambda plan: -plan.value)
        return plans

    def reason(self, engine: Engine, plan: Plan) -> str:
        from kaido.bots.yokohama.reasons import reason

        return reason(state_of(engine), plan.moves)


STRATEGY: Final = YokohamaStrategy(network.load(Path(__file__).with_name("network.npz"), NAMES))
