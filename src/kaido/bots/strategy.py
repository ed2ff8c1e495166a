"""What bots, hints and reviews ask of a game. `learned.py` answers most of it with a network.

Every engine handed to a strategy is a sample of its own, so it may be read whole and changed.
"""

from abc import ABC, abstractmethod
from time import perf_counter
from typing import Final, final

from kaido.core.chance import Dice
from kaido.core.engine import CHANCE, NOBODY, Engine
from kaido.core.errors import IllegalMove
from kaido.core.moves import Move


@final
class Plan:
    """One seat's next decisions, in order, and what they are worth to it.

    A bot follows a plan for as long as its moves are legal, whatever is drawn meanwhile. So a plan
    ends where a draw could change its mind.
    """

    def __init__(self, moves: list[Move], value: float) -> None:
        self.moves: Final = moves
        self.value = value  # the seat's margin: its final lead over the mean of the others' scores
        self.chance = 0.0  # to win
        self.error = 0.0  # the standard error of its distance in value from the best plan
        self.chance_error = 0.0  # the same, in chance
        self.deals = 0  # the number of sampled deals on which it was tried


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
    def greedy(self, engine: Engine, dice: Dice) -> list[Plan]:
        """The best plans that can be had in a millisecond or so, the best first."""

    @abstractmethod
    def short_sighted(self, engine: Engine, dice: Dice) -> list[Plan]:
        """`medium`: it sees the obvious moves, and little of what follows them."""

    @abstractmethod
    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        """`strong` and `master`: plans for the seat to move, the best first.

        A clear decision ends early. If `rival` holds decisions, such as those really made
        from here, the plan that they begin is valued with full care and is among the results.
        """

    @abstractmethod
    def evaluate(
        self, engine: Engine, plans: list[list[Move]], budget: Budget, dice: Dice
    ) -> list[Plan]:
        """What each of these plans is worth to the seat to move, on the same sampled deals."""

    @abstractmethod
    def margins(self, engine: Engine, dice: Dice) -> list[float]:
        """Each seat's expected final lead over the mean of the others, as quickly as `chances`."""

    def line(
        self, engine: Engine, moves: list[Move], decisions: int, dice: Dice
    ) -> list[tuple[int, Move]]:
        """Play these moves and so many greedy plans after them, and give each move with its seat.

        Draws are among the moves, under `CHANCE`. The engine is left at the end of the line.
        """
        luck = dice.word()
        line = follow(engine, moves, luck)
        for _ in range(decisions):
            if engine.to_move() == NOBODY:
                break
            line += follow(engine, self.greedy(engine.copy(), dice)[0].moves, luck)
        return line

    @abstractmethod
    def chances(self, engine: Engine, dice: Dice) -> list[float]:
        """Each seat's chance to win a running game, in a few milliseconds. They add up to 1."""

    @abstractmethod
    def reason(self, engine: Engine, plan: Plan) -> str:
        """What the plan does and why that is good, in a sentence or two of a player's words."""

    def accepts(self, engine: Engine, move: Move, dice: Dice) -> bool:
        """Whether the seat from which this move buys is better off at its price."""
        return False


def follow(engine: Engine, moves: list[Move], luck: int) -> list[tuple[int, Move]]:
    """Play a plan for as long as it is legal, with the draws, and give each move with its seat."""
    seat = engine.to_move()
    played: list[tuple[int, Move]] = []
    for move in moves:
        if engine.to_move() != seat:
            break
        try:
            played.append((seat, engine.play(move)))
        except IllegalMove:
            if not played:
                raise
            break
        while engine.to_move() == CHANCE:
            played.append((CHANCE, engine.play(engine.next_draw(luck))))
    return played
