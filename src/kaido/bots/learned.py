"""The strategy of a game that has a value network. The game supplies positions and reasons."""

from abc import abstractmethod
from typing import Final

from kaido.bots import halving
from kaido.bots.lookahead import Evaluator, Settings
from kaido.bots.network import Network, Value, margins_of, outcome
from kaido.bots.position import GREEDY, SEARCH, Position
from kaido.bots.strategy import Budget, Plan, Strategy
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY, Engine
from kaido.core.moves import Move


class LearnedStrategy(Strategy):
    def __init__(self, network: Network, settings: Settings) -> None:
        self.network: Final = network
        self.settings: Final = settings

    @abstractmethod
    def position(self, engine: Engine, budget: Budget) -> Position:
        """The engine's position, which leaves the engine alone and spends any work of its own."""

    def evaluator(self, budget: Budget) -> Evaluator:
        return Evaluator(self.network, self.settings, budget)

    def greedy(self, engine: Engine, dice: Dice) -> list[Plan]:
        return self._at_a_glance(engine, dice, 1.0)

    def short_sighted(self, engine: Engine, dice: Dice) -> list[Plan]:
        return self._at_a_glance(engine, dice, self.settings.foresight)

    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        position = self.position(engine, budget)
        actions = position.actions(SEARCH, dice)
        if rival:
            played = position.action_of(rival)
            actions = [played, *[action for action in actions if action.moves != played.moves]]
        return halving.search(position, actions, int(bool(rival)), self.evaluator(budget), dice)

    def evaluate(
        self, engine: Engine, plans: list[list[Move]], budget: Budget, dice: Dice
    ) -> list[Plan]:
        position = self.position(engine, budget)
        actions = [position.action_of(moves) for moves in plans]
        return halving.evaluate(position, actions, self.evaluator(budget), dice)

    def value(self, engine: Engine, dice: Dice) -> Value:
        """The network's word on a position in which a seat decides, or on a game that is over."""
        if engine.to_move() == NOBODY:
            winners = [seat for seat, rank in enumerate(engine.ranks()) if rank == 1]
            return outcome([float(score) for score in engine.scores()], winners)
        # It has learned only the positions that decisions leave, so it takes the decision first.
        evaluator = self.evaluator(Budget(None, None))
        position = self.position(engine, evaluator.budget)
        values = evaluator.glance(position, position.actions(GREEDY, dice))
        return values[evaluator.best(values, position.to_move())]

    def chances(self, engine: Engine, dice: Dice) -> list[float]:
        return self.value(engine, dice).chances

    def margins(self, engine: Engine, dice: Dice) -> list[float]:
        return self.value(engine, dice).margins

    def _at_a_glance(self, engine: Engine, dice: Dice, foresight: float) -> list[Plan]:
        evaluator, seat = self.evaluator(Budget(None, None)), engine.to_move()
        position = self.position(engine, evaluator.budget)
        actions = position.actions(GREEDY, dice)
        rated: list[tuple[float, Plan]] = []
        for action, value in zip(actions, evaluator.glance(position, actions), strict=True):
            plan = Plan(action.moves, value.margins[seat])
            plan.chance = value.chances[seat]
            appeal = evaluator.utility(plan.chance, plan.value)
            if foresight < 1.0:
                scored = margins_of(position.after(action).scores())[seat]
                appeal = scored + foresight * (plan.value - scored)
            rated.append((appeal, plan))
        rated.sort(key=lambda pair: -pair[0])
        return [plan for _, plan in rated]
