"""The search that the games share: plans race each other through the same sampled futures."""

from abc import ABC, abstractmethod
from math import ceil, log2, sqrt
from typing import Final, final

from kaido.bots.strategy import Budget, Plan
from kaido.core.chance import Dice
from kaido.core.engine import CHANCE, Engine


class Trial(ABC):
    """How a game tries a plan out."""

    @abstractmethod
    def outcome(self, world: Engine, seat: int, plan: Plan, dice: Dice, budget: Budget) -> float:
        """Play the plan and what may follow it on `world`, spend that, and give the seat's lead."""


def draw(engine: Engine, luck: int) -> None:
    """Make the draws that are due."""
    while engine.to_move() == CHANCE:
        engine.play(engine.next_draw(luck))


@final
class _Runner:
    def __init__(self, plan: Plan, stays: bool) -> None:
        self.plan: Final = plan
        self.stays: Final = stays
        self.outcomes: Final[list[float]] = []  # by future
        self.total = 0.0


def race(
    engine: Engine,
    plans: list[Plan],
    trial: Trial,
    budget: Budget,
    dice: Dice,
    *,
    staying: Plan | None = None,
    most_futures: int = 100_000,
) -> list[Plan]:
    """Value the plans by sequential halving, and give those that were tried, the best first.

    Each future deals the secrets afresh, and every plan meets it with the same dice, so luck
    cancels out between them. The worse half drops out at even shares of the budget, `staying`
    never. Give the plans in order of promise: a tiny budget tries only the first ones.
    """
    seat, begun = engine.to_move(), budget.used()
    runners = [_Runner(plan, plan is staying) for plan in plans]
    alive = [r for r in runners if r.stays] + [r for r in runners if not r.stays]
    stages, stage = max(1, ceil(log2(len(alive)))), 1
    for future in range(most_futures):
        world, seed = engine.copy(), dice.word()
        world.redeal(seat, dice)
        for runner in alive:
            if budget.used() >= 1.0 and (future > 0 or runner is not alive[0]):
                return _judged(runners, alive)
            outcome = trial.outcome(world.copy(), seat, runner.plan, Dice(seed), budget)
            runner.outcomes.append(outcome)
            runner.total += outcome
        done = max((budget.used() - begun) / max(1.0 - begun, 1e-9), (future + 1) / most_futures)
        while stage < stages and done * stages >= stage:
            alive.sort(key=lambda runner: -runner.total)
            half = (len(alive) + 1) // 2
            alive = alive[:half] + [runner for runner in alive[half:] if runner.stays]
            stage += 1
    return _judged(runners, alive)


def _judged(runners: list[_Runner], alive: list[_Runner]) -> list[Plan]:
    """Value each plan against the winner, over the futures that both met."""
    finalists = [runner for runner in alive if runner.outcomes]
    futures = min([len(runner.outcomes) for runner in finalists])
    best = max(finalists, key=lambda runner: sum(runner.outcomes[:futures]))
    value = best.total / len(best.outcomes)
    others: list[Plan] = []
    for runner in runners:
        if runner is best or not runner.outcomes:
            continue
        count = min(futures, len(runner.outcomes))
        gaps = [best.outcomes[index] - runner.outcomes[index] for index in range(count)]
        gap = sum(gaps) / count
        spread = sum([(each - gap) * (each - gap) for each in gaps])
        runner.plan.value = value - max(gap, 0.0)
        runner.plan.error = sqrt(spread / (count - 1) / count) if count > 1 else abs(gap)
        others.append(runner.plan)
    best.plan.value, best.plan.error = value, 0.0
    others.sort(key=lambda plan: -plan.value)
    return [best.plan, *others]
