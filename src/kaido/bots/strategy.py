"""What a game gives to its bots: rules of thumb, a search, and a judgement of positions.

Every engine handed to a strategy is a sample of its own, so it may be read whole and changed.
"""

from abc import ABC, abstractmethod
from time import perf_counter
from typing import Final, final

from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move


@final
class Plan:
    """One seat's next decisions, in order, and what they are worth to it.

    A bot follows a plan for as long as its moves are legal, whatever is drawn meanwhile. So a plan
    ends where a draw could change its mind.
    """

    def __init__(self, moves: list[Move], value: float) -> None:
        self.moves: Final = moves
        self.value = value  # the seat's estimated lead at the end, in the game's points or money
        self.error = 0.0  # the standard error of its distance from the best plan


@final
class Budget:
    """How much thought is left: seconds on the clock, a count of moves simulated, or both."""

    def __init__(self, seconds: float | None, effort: int | None) -> None:
        self.seconds: Final = seconds
        self.effort: Final = effort
        self.began: Final = perf_counter()
        self.moves = 0

    def spend(self, moves: int) -> None:
        self.moves += moves

    def used(self) -> float:
        """The share that is gone; a search ends at 1. With no `seconds` it is repeatable."""
        by_effort = 0.0 if self.effort is None else self.moves / self.effort
        if self.seconds is None:
            return by_effort
        return max(by_effort, (perf_counter() - self.began) / self.seconds)


class Strategy(ABC):
    @abstractmethod
    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        """`easy`: plans for the seat to move, at once, the best first."""

    @abstractmethod
    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        """`strong` and `master`: plans for the seat to move, the best first.

        A trivial decision spends no budget. If `rival` holds decisions, such as those really made
        from here, the plan that they begin is valued with full care and is among the results.
        """

    @abstractmethod
    def chances(self, engine: Engine, dice: Dice) -> list[float]:
        """Each seat's chance to win a running game, in a few milliseconds. They add up to 1."""

    @abstractmethod
    def reason(self, engine: Engine, plan: Plan) -> str:
        """What the plan does and why that is good, in a sentence or two of a player's words."""

    def accepts(self, engine: Engine, move: Move, dice: Dice) -> bool:
        """Whether the seat from which this move buys is better off at its price."""
        return False
