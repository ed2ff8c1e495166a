"""Tokaido's three levels. A search races the likelier moves through playouts."""

from math import exp, sqrt
from typing import Final, final

from kaido.bots.search import race
from kaido.bots.strategy import Budget, Plan, Strategy
from kaido.bots.tokaido.habit import TABLES as HABIT_TABLES
from kaido.bots.tokaido.habit import Habit
from kaido.bots.tokaido.outlook import TABLES as OUTLOOK_TABLES
from kaido.bots.tokaido.outlook import Outlook
from kaido.bots.tokaido.playout import Playout, play_through
from kaido.bots.tokaido.standing import LAST_LEG, lead, state_of, way_to_inn
from kaido.bots.tokaido.tables import fitted
from kaido.bots.tokaido.thumb import Thumb
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.tokaido.state import CHOOSE_TILE, WALK, State

_MOST_PLANS: Final = 6
_UNTHINKABLE: Final = 9.0  # of appeal below the favourite
_DOUBTS: Final = 1.0  # standard errors by which a move must beat the habit's favourite
_NEAR_THE_INN: Final = 4  # spaces, from which a search looks through the next leg too
_GLANCES: Final = 24  # playouts for the chances, or to put a figure on a lone move
_LEG_VARIANCE: Final = 7.0  # of a traveller's points, against the outlook's forecast


def _horizon(state: State) -> int:
    """The last leg that a search plays through."""
    if state.due == CHOOSE_TILE:
        return 1
    distance = state.active.space.distance + (1 if state.due == WALK else 0)
    return min(LAST_LEG, state.leg + int(way_to_inn(state, distance) <= _NEAR_THE_INN))


@final
class Wayfarer(Strategy):
    def __init__(self, thumb: Thumb, habit: Habit, outlook: Outlook) -> None:
        self.thumb: Final = thumb
        self.habit: Final = habit
        self.outlook: Final = outlook

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        moves = engine.legal_moves()
        values = self.thumb.values(state_of(engine), moves)
        whims = [value + dice.below(100) / 200 for value in values]
        order = sorted(range(len(moves)), key=lambda index: -whims[index])
        scores = [float(score) for score in engine.scores()]
        ahead = lead(scores, engine.to_move()) - whims[order[0]]
        return [Plan([moves[index]], ahead + whims[index]) for index in order]

    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        state, moves = state_of(engine), engine.legal_moves()
        appeals = [self.habit.appeal(state, move, n) for n, move in enumerate(moves)]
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
        favourite, playout = plans[0], Playout(self.habit, self.outlook, _horizon(state))
        ranked = race(engine, plans, playout, budget, dice, staying=staying, most_futures=futures)
        best = ranked[0]
        if favourite in ranked and best.value - favourite.value < _DOUBTS * favourite.error:
            favourite.value, favourite.error, best.error = best.value, 0.0, favourite.error
            return [favourite, *[plan for plan in ranked if plan is not favourite]]
        return ranked

    def chances(self, engine: Engine, dice: Dice) -> list[float]:
        """A softmax of the expected scores, as wide as those scores may still vary."""
        last_leg = max(1, state_of(engine).leg)
        ends: list[list[float]] = []
        for _ in range(_GLANCES):
            world = engine.copy()
            for deck in world.decks():
                deck.shuffle(dice)
            play_through(self.habit, world, last_leg, dice)
            ends.append(self.outlook.ends(world))
        seats = range(len(ends[0]))
        means = [sum([end[seat] for end in ends]) / _GLANCES for seat in seats]
        misses = [(end[seat] - means[seat]) ** 2 for end in ends for seat in seats]
        width = 0.5 + sqrt(sum(misses) / len(misses) + _LEG_VARIANCE * (LAST_LEG - last_leg))
        odds = [exp((mean - max(means)) / width) for mean in means]
        return [each / sum(odds) for each in odds]

    def reason(self, engine: Engine, plan: Plan) -> str:
        from kaido.bots.tokaido.reasons import reason

        return reason(state_of(engine), plan.moves[0])


STRATEGY: Final = Wayfarer(
    Thumb(),
    Habit(fitted(HABIT_TABLES, "habit.json")),
    Outlook(fitted(OUTLOOK_TABLES, "outlook.json")),
)
