"""Tokaido's three levels. A search races the likelier moves through playouts to the end."""

from math import exp, sqrt
from typing import Final, final

from kaido.bots.search import Trial, draw, race
from kaido.bots.strategy import Budget, Plan, Strategy
from kaido.bots.tokaido.habit import Habit, fitted_weights
from kaido.bots.tokaido.standing import lead, state_of
from kaido.bots.tokaido.thumb import Thumb
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY, Engine
from kaido.core.moves import Move

_MOST_PLANS: Final = 6
_UNTHINKABLE: Final = 6.0  # of appeal below the favourite: the habit would play it once in 400
_DOUBTS: Final = 1.0  # standard errors by which a move must beat the habit's favourite
_GLANCES: Final = 24  # playouts for the chances


@final
class Playout(Trial):
    def __init__(self, habit: Habit) -> None:
        self.habit: Final = habit

    def outcome(self, world: Engine, seat: int, plan: Plan, dice: Dice, budget: Budget) -> float:
        world.play(plan.moves[0])
        budget.spend(1 + self.finish(world, dice))
        return lead(world.scores(), seat)

    def finish(self, world: Engine, dice: Dice) -> int:
        """Play to the end, and say in how many decisions."""
        state, luck, count = state_of(world), dice.word(), 0
        draw(world, luck)
        while world.to_move() != NOBODY:
            world.play(self.habit.favourite(state, world.legal_moves()))
            draw(world, luck)
            count += 1
        return count


@final
class Wayfarer(Strategy):
    def __init__(self, thumb: Thumb, habit: Habit) -> None:
        self.thumb: Final = thumb
        self.playout: Final = Playout(habit)

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        moves = engine.legal_moves()
        values = self.thumb.values(state_of(engine), moves)
        whims = [value + dice.below(100) / 200 for value in values]
        order = sorted(range(len(moves)), key=lambda index: -whims[index])
        ahead = lead(engine.scores(), engine.to_move()) - whims[order[0]]
        return [Plan([moves[index]], ahead + whims[index]) for index in order]

    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        state, moves = state_of(engine), engine.legal_moves()
        appeals = [self.playout.habit.appeal(state, move, n) for n, move in enumerate(moves)]
        order = sorted(range(len(moves)), key=lambda index: -appeals[index])
        least = appeals[order[0]] - _UNTHINKABLE
        likely = [moves[index] for index in order[:_MOST_PLANS] if appeals[index] > least]
        plans = [Plan([move], 0.0) for move in likely]
        staying: Plan | None = None
        if rival:
            if rival[0] not in likely:
                plans.append(Plan([rival[0]], 0.0))
            staying = next(plan for plan in plans if plan.moves[0] == rival[0])
        futures = _GLANCES if len(plans) == 1 else 100_000
        favourite = plans[0]
        ranked = race(
            engine, plans, self.playout, budget, dice, staying=staying, most_futures=futures
        )
        best = ranked[0]
        if favourite in ranked and best.value - favourite.value < _DOUBTS * favourite.error:
            favourite.value, favourite.error, best.error = best.value, 0.0, favourite.error
            return [favourite, *[plan for plan in ranked if plan is not favourite]]
        return ranked

    def chances(self, engine: Engine, dice: Dice) -> list[float]:
        """A softmax of the playouts' mean scores, as wide as those scores vary."""
        ends: list[list[int]] = []
        for _ in range(_GLANCES):
            world = engine.copy()
            for deck in world.decks():
                deck.shuffle(dice)
            self.playout.finish(world, dice)
            ends.append(world.scores())
        seats = range(len(ends[0]))
        means = [sum([end[seat] for end in ends]) / _GLANCES for seat in seats]
        misses = [(end[seat] - means[seat]) ** 2 for end in ends for seat in seats]
        width = 0.5 + sqrt(sum(misses) / len(misses))
        odds = [exp((mean - max(means)) / width) for mean in means]
        return [each / sum(odds) for each in odds]

    def reason(self, engine: Engine, plan: Plan) -> str:
        from kaido.bots.tokaido.reasons import reason

        return reason(state_of(engine), plan.moves[0])


STRATEGY: Final = Wayfarer(Thumb(), Habit(fitted_weights()))
