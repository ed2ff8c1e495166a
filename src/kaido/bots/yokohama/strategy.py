"""Yokohama's three levels."""

from math import ceil, exp
from typing import Final, final

from kaido.bots.search import Trial, draw, race
from kaido.bots.strategy import Budget, Plan, Strategy
from kaido.bots.yokohama.beam import Choice, Shape, beam
from kaido.bots.yokohama.horizon import doubt, rounds_left
from kaido.bots.yokohama.judge import Judge, expected_score
from kaido.bots.yokohama.lines import Line, by_lead, fork, spelled_out
from kaido.bots.yokohama.planning import whole_turns
from kaido.bots.yokohama.weights import Weights, fitted, thumb
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.yokohama import questions, steps
from kaido.games.yokohama.engine import Yokohama
from kaido.games.yokohama.moves import END, KEEP
from kaido.games.yokohama.state import State

_PLANS: Final = 8


def state_of(engine: Engine) -> State:
    assert isinstance(engine, Yokohama)
    return engine.state


def expected_scores(state: State, weights: Weights) -> list[float]:
    rounds = rounds_left(state, weights)
    scores = [expected_score(state, player.seat, weights, rounds) for player in state.players]
    if state.round and state.stage is steps.OPENING:  # the seat to move has its action to come
        scores[state.player.seat] = expected_score(state, state.player.seat, weights, rounds + 1)
    return scores


def _starting_orders(state: State, judge: Judge) -> list[Plan]:
    plans: list[Plan] = []
    for order in state.player.dealt:
        kept = fork(state)
        kept.player.orders = (order,)
        plans.append(Plan([KEEP[order.index]], judge.lead(kept)))
    plans.sort(key=lambda plan: -plan.value)
    return plans


def _first_turns(state: State, judge: Judge, count: int, answers: int) -> list[Line]:
    """In mid-turn, each answer to the question at hand has its line."""
    root = Line(state.copy(), [], None)
    step = state.step
    if step is steps.OPENING or step is steps.PLACEMENT or step is steps.MOVEMENT:
        return whole_turns(root, judge, count, answers)
    lines: list[Line] = []
    for move in questions.legal_moves(state):
        lines += _begun_with(root, [move], judge, 1)
    lines.sort(key=by_lead)
    return lines


def _begun_with(root: Line, moves: list[Move], judge: Judge, count: int) -> list[Line]:
    """The best turns that begin with these moves, as far as they are legal without a draw."""
    line = root.fork()
    for move in moves:
        if questions.why_not(line.state, move) is not None:
            break
        if move is END:
            line.lead = judge.lead(line.state)
            return [line]
        line.play(move)
    return whole_turns(line, judge, count, 2)


def _plans(state: State, choices: list[Choice]) -> list[Plan]:
    """A search flatters the one who moves, so only the gaps between plans are taken from it."""
    lead = choices[0].first.lead
    return [Plan(spelled_out(state, c.first, c.later), lead - c.gap) for c in choices[:_PLANS]]


@final
class Replies(Trial):
    def __init__(self, weights: Weights, shape: Shape, depth: int) -> None:
        self.weights: Final = weights
        self.shape: Final = shape
        self.depth: Final = depth

    def outcome(self, world: Engine, seat: int, plan: Plan, dice: Dice, budget: Budget) -> float:
        state, moves = state_of(world), plan.moves
        turn = state.turns
        while True:
            for move in moves:
                if questions.why_not(state, move) is not None:
                    break
                world.play(move)
                draw(world, 0)
            if state.step is steps.OVER:
                scores = world.scores()
                mine = scores.pop(seat)
                return float(mine - max(scores))
            judge = Judge(state, self.weights, budget)
            if state.player.seat == seat and state.turns > turn:
                break
            line = _first_turns(state, judge, 1, 1)[0]
            moves = spelled_out(state, line, line.later)
        inner = Budget(None, 450 * self.depth + 200)
        judge = Judge(state, self.weights, inner)
        firsts = _first_turns(state, judge, 4, 1)
        worth = beam(firsts, judge, self.shape, min(self.depth, ceil(judge.rounds)), 1.0)[0].worth
        budget.spend(inner.moves)
        return worth


@final
class Planner(Strategy):
    def __init__(self, weights: dict[int, Weights], easy: Weights, shape: Shape) -> None:
        self.weights: Final = weights  # by the number of players
        self.easy: Final = easy
        self.shape: Final = shape
        self.whim = 6.0
        self.firsts = 40
        self.racing = 0.0
        self.racers = 4
        self.race_depth = 1

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        state = state_of(engine)
        judge = Judge(state, self.easy, Budget(None, None))
        if state.step is steps.KEEP:
            return _starting_orders(state, judge)
        lines = _first_turns(state, judge, _PLANS, 1)
        for line in lines:
            line.lead += self.whim * (dice.below(1000) / 1000 - 0.5)
        lines.sort(key=by_lead)
        return _plans(state, beam(lines, judge, self.shape, 0, 1.0))

    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        state = state_of(engine)
        weights = self.weights[len(state.players)]
        judge = Judge(state, weights, budget)
        if state.step is steps.KEEP:
            return _starting_orders(state, judge)
        firsts = _first_turns(state, judge, self.firsts, 3 if self.firsts > 8 else 1)
        depth = min(self.shape.depth, ceil(judge.rounds)) if len(firsts) > 1 else 0
        plans = _plans(state, beam(firsts, judge, self.shape, depth, 1.0 - self.racing))
        if self.racing and depth:
            close = [plan for plan in plans[: self.racers] if plan.value > plans[0].value - 2.0]
            if len(close) > 1:
                before = [plan.value for plan in close]
                race(engine, close, Replies(weights, self.shape, self.race_depth), budget, dice)
                for index, plan in enumerate(close):
                    plan.value = (plan.value + before[index]) / 2
                close.sort(key=lambda plan: -plan.value)
                return close
        return plans

    def chances(self, engine: Engine, dice: Dice) -> list[float]:
        state = state_of(engine)
        weights = self.weights[len(state.players)]
        scores, scale = expected_scores(state, weights), doubt(weights, rounds_left(state, weights))
        odds = [exp((score - max(scores)) / scale) for score in scores]
        return [each / sum(odds) for each in odds]

    def reason(self, engine: Engine, plan: Plan) -> str:
        from kaido.bots.yokohama.reasons import reason

        return reason(state_of(engine), plan.moves)


STRATEGY: Final = Planner(
    {players: Weights(fitted(players)) for players in (2, 3, 4)},
    Weights(thumb()),
    Shape(depth=3, trust=0.8, children=5, answers=1),
)
