"""Playing on to an inn, where the outlook judges the rest, or to the end.

A habit alone blunders the same way in every playout, and a search would lean on those blunders.
So each plan grows a tree of walks, in which every traveller learns what suits them best.
"""

from math import log, sqrt
from typing import Final, final

from kaido.bots.search import Trial, draw
from kaido.bots.strategy import Budget, Plan
from kaido.bots.tokaido.habit import Habit
from kaido.bots.tokaido.outlook import Outlook
from kaido.bots.tokaido.standing import lead, state_of
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY, Engine
from kaido.core.moves import Move
from kaido.games.tokaido.moves import Go
from kaido.games.tokaido.state import WALK, State

_SETTING_UP: Final = 8  # a playout's copying and judging, in moves
_APPEAL_POINTS: Final = 0.5  # what a unit of the habit's appeal is worth
_HABIT_TRIES: Final = 2.0  # the habit's opinion of a walk counts as this many tries
_CURIOSITY: Final = 2.0  # in points


def play_through(habit: Habit, world: Engine, last_leg: int, dice: Dice) -> int:
    """Play by habit until that leg is over, and say in how many decisions."""
    state, luck, count = state_of(world), dice.word(), 0
    draw(world, luck)
    while world.to_move() != NOBODY and state.leg <= last_leg:
        moves = world.legal_moves()
        if state.due == WALK:
            world.play(habit.whimsical(state, moves, dice))
        else:
            world.play(habit.favourite(state, moves))
        draw(world, luck)
        count += 1
    return count


@final
class Walk:
    """One walk after those above it in the tree, whatever cards were drawn on the way."""

    def __init__(self, space: int, seat: int) -> None:
        self.space: Final = space
        self.seat: Final = seat
        self.tries = 0
        self.total = 0.0  # of the seat's leads
        self.next: Final[list[Walk]] = []

    def find(self, space: int, seat: int) -> "Walk | None":
        for walk in self.next:
            if walk.space == space and walk.seat == seat:
                return walk
        return None


@final
class Playout(Trial):
    def __init__(self, habit: Habit, outlook: Outlook, last_leg: int) -> None:
        self.habit: Final = habit
        self.outlook: Final = outlook
        self.last_leg: Final = last_leg
        self.trees: Final[dict[Plan, Walk]] = {}

    def outcome(self, world: Engine, seat: int, plan: Plan, dice: Dice, budget: Budget) -> float:
        if plan not in self.trees:
            self.trees[plan] = Walk(0, seat)
        world.play(plan.moves[0])
        path = self._descend(world, self.trees[plan], dice.word(), budget)
        budget.spend(_SETTING_UP + play_through(self.habit, world, self.last_leg, dice))
        ends = self.outlook.ends(world)
        leads = [lead(ends, each) for each in range(len(ends))]
        for walk in path:
            walk.tries += 1
            walk.total += leads[walk.seat]
        return leads[seat]

    def _descend(self, world: Engine, walk: Walk, luck: int, budget: Budget) -> list[Walk]:
        """Play down the tree, as far as a walk that is new to it."""
        state = state_of(world)
        path: list[Walk] = []
        draw(world, luck)
        while world.to_move() != NOBODY and state.leg <= self.last_leg:
            moves, seat = world.legal_moves(), state.decider
            budget.spend(1)
            if state.due != WALK:
                world.play(self.habit.favourite(state, moves))
            else:
                move = self._worth_a_try(state, walk, moves)
                assert isinstance(move, Go)
                world.play(move)
                known = walk.find(move.space, seat)
                if known is None:
                    walk.next.append(Walk(move.space, seat))
                    path.append(walk.next[-1])
                    break
                walk = known
                path.append(walk)
            draw(world, luck)
        return path

    def _worth_a_try(self, state: State, above: Walk, moves: list[Move]) -> Move:
        """The walk with the highest upper confidence bound."""
        seat, tries, total = state.decider, 0, 0.0
        for walk in above.next:
            tries += walk.tries
            total += walk.total
        appeals = [self.habit.appeal(state, move, n) for n, move in enumerate(moves)]
        usual = (total / tries if tries else 0.0) - _APPEAL_POINTS * max(appeals)
        curiosity = _CURIOSITY * sqrt(log(1.0 + tries))
        best, most = moves[0], -1e9
        for index, move in enumerate(moves):
            assert isinstance(move, Go)
            weight = _HABIT_TRIES
            hope = weight * (usual + _APPEAL_POINTS * appeals[index])
            known = above.find(move.space, seat)
            if known is not None:
                weight += known.tries
                hope += known.total
            hope = hope / weight + curiosity / sqrt(weight)
            if hope > most:
                best, most = move, hope
        return best
