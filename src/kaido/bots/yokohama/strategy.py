"""Yokohama's three levels."""

from math import ceil, exp
from typing import Final, final

from kaido.bots.search import race
from kaido.bots.strategy import Budget, Plan, Strategy
from kaido.bots.yokohama.answers import BIRD_IN_HAND, with_additional_actions, worth_trying
from kaido.bots.yokohama.beam import Choice, Shape, beam
from kaido.bots.yokohama.habits import habitual_turns
from kaido.bots.yokohama.hindered import Hindered
from kaido.bots.yokohama.horizon import doubt, rounds_left
from kaido.bots.yokohama.judge import Judge, expected_score
from kaido.bots.yokohama.lines import Line, by_lead, fork, spelled_out
from kaido.bots.yokohama.planning import whole_turns
from kaido.bots.yokohama.weights import Weights, fitted
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.yokohama import questions, steps
from kaido.games.yokohama.engine import Yokohama
from kaido.games.yokohama.moves import END, KEEP
from kaido.games.yokohama.state import State

_PLANS: Final = 8
_HABITS: Final = 3
_FEW: Final = 4  # first turns, in the first look that shows how far the budget will go
_HOPELESS: Final = 9.0  # points behind the best first turn, which no look ahead makes up
_CLEAR: Final = 2.5  # the same, for the answers to one question in mid-turn

# By the number of turns that the budget can plan, from the fewest on.
_SHAPES: Final = [
    (0, Shape(depth=1, firsts=4, children=2, answers=1)),
    (8, Shape(depth=2, firsts=4, children=4, answers=1)),
    (20, Shape(depth=3, firsts=20, children=5, answers=1)),
]
# A deeper or wider beam only leans harder on rivals who stand still, and plays worse. So the rest
# of a budget goes to a race of the beam's best plans, against rivals who move.
_BEAM_TURNS: Final = 30
_RACE_FROM: Final = 60
_TURNS_A_RUNNER: Final = 25
_NEAR: Final = 5.0  # points behind the beam's best plan, within which a plan is raced
_FUTURES: Final = 200
_POSITIONS_A_TURN: Final = 250  # about as many are judged in planning one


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
    plans.sort(key=_by_value)
    return plans


def _first_turns(state: State, judge: Judge, count: int, answers: int) -> list[Line]:
    """In mid-turn, each answer to the question at hand has its line."""
    root = Line(state.copy(), [], None)
    if _is_before_the_action(state):
        return whole_turns(root, judge, count, answers)
    lines: list[Line] = []
    for move in worth_trying(state, judge):
        begun = _begun_with(root, [move], judge, 1)
        if move is END and with_additional_actions(root.fork(), judge).moves:
            begun[0].lead -= BIRD_IN_HAND
        lines += begun
    lines.sort(key=by_lead)
    return lines


def _is_before_the_action(state: State) -> bool:
    step = state.step
    return step is steps.OPENING or step is steps.PLACEMENT or step is steps.MOVEMENT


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
    plans: list[Plan] = []
    for choice in choices:
        moves = spelled_out(state, choice.first, choice.later)
        if all(moves != plan.moves for plan in plans):
            plans.append(_plan(moves, lead, choice.gap, lead - choice.first.lead))
        if len(plans) == _PLANS:
            break
    return plans


def _plan(moves: list[Move], lead: float, gap: float, gap_at_first_sight: float) -> Plan:
    """Nothing is sampled, so the error is put at half of what looking ahead has changed."""
    plan = Plan(moves, lead - gap)
    plan.error = abs(gap - gap_at_first_sight) / 2
    return plan


def _turns_for(positions: int, share: float) -> float:
    """How many turns a budget can plan, from the share that it took to judge so many positions."""
    return positions / max(share, 1e-9) / _POSITIONS_A_TURN


def _shape_for(turns: float) -> Shape:
    return [shape for least, shape in _SHAPES if turns >= least][-1]


def _looked_ahead(
    state: State, judge: Judge, shape: Shape, firsts: list[Line], until: float
) -> list[Plan]:
    whole = _is_before_the_action(state)
    if whole and shape.firsts > _FEW:
        firsts = _first_turns(state, judge, shape.firsts, 3)
    margin = _HOPELESS if whole else _CLEAR
    trivial = len(firsts) == 1 or firsts[1].lead < firsts[0].lead - margin
    depth = 0 if trivial else min(shape.depth, ceil(judge.rounds))
    return _plans(state, beam(firsts, judge, shape, depth, until))


def _with_rival(
    state: State, judge: Judge, shape: Shape, plans: list[Plan], rival: list[Move]
) -> list[Plan]:
    """Search on from the best plan and from the rival alike, and place the rival by their gap."""
    root, best = Line(state.copy(), [], None), plans[0]
    depth = min(shape.depth, ceil(judge.rounds))
    theirs = beam(_begun_with(root, rival, judge, shape.children), judge, shape, depth, 0.75)[0]
    moves = spelled_out(state, theirs.first, theirs.later)
    if moves == best.moves:
        return plans
    ours = beam(_begun_with(root, best.moves, judge, 1), judge, shape, depth, 1.0)[0]
    gap, at_first_sight = ours.worth - theirs.worth, ours.first.lead - theirs.first.lead
    plans = [plan for plan in plans if plan.moves != moves]
    plans.append(_plan(moves, best.value, gap, at_first_sight))
    plans.sort(key=_by_value)
    return plans


def _raced(engine: Engine, judge: Judge, plans: list[Plan], turns: float, dice: Dice) -> list[Plan]:
    """The plans that are near the best, judged again. Only their gaps are taken from the race."""
    state, lead = state_of(engine), plans[0].value
    near = [plan for plan in plans if plan.value > lead - _NEAR]
    near = near[: max(3, int(turns / _TURNS_A_RUNNER))]
    if len(near) == 1 or judge.rounds == 0.0:
        return plans
    root = Line(state.copy(), [], None)
    turn_of = {plan: _begun_with(root, plan.moves, judge, 1)[0] for plan in near}
    ranked = race(engine, near, Hindered(judge, turn_of), judge.budget, dice, most_futures=_FUTURES)
    shift = lead - ranked[0].value
    for plan in ranked:
        plan.value += shift
    return sorted([*ranked, *[plan for plan in plans if plan not in ranked]], key=_by_value)


def _by_value(plan: Plan) -> float:
    return -plan.value


@final
class Planner(Strategy):
    def __init__(self, weights: dict[int, Weights], shape: Shape | None) -> None:
        self.weights: Final = weights  # by the number of players
        self.shape: Final = shape  # or None, for the one that suits the budget

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        state = state_of(engine)
        judge = Judge(state, self.weights[len(state.players)], Budget(None, None))
        if state.step is steps.KEEP:
            return _starting_orders(state, judge)
        lines = habitual_turns(state, judge, dice, _HABITS)
        best = lines[0].lead  # habit puts it first, so no other is said to be worth more
        plans = [Plan([*line.moves, END], min(line.lead, best)) for line in lines]
        plans.sort(key=_by_value)
        return plans

    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        state = state_of(engine)
        judge = Judge(state, self.weights[len(state.players)], budget)
        if state.step is steps.KEEP:
            return _starting_orders(state, judge)
        begun = budget.used()
        firsts = _first_turns(state, judge, _FEW, 1)
        turns = _turns_for(budget.moves, budget.used() - begun)
        shape = self.shape or _shape_for(turns)
        if rival:
            plans = _looked_ahead(state, judge, shape, firsts, 0.5)
            return _with_rival(state, judge, shape, plans, rival)
        races = turns >= _RACE_FROM and self.shape is None and _is_before_the_action(state)
        until = budget.used() + _BEAM_TURNS / turns if races else 1.0
        plans = _looked_ahead(state, judge, shape, firsts, until)
        if races:
            return _raced(engine, judge, plans, turns, dice)
        if self.shape is None and budget.used() < 0.6:  # a stall may have spoilt the first look
            share = (budget.used() - begun) / (1.0 - budget.used())
            wider = _shape_for(_turns_for(budget.moves, share))
            if wider.depth > shape.depth:
                return _looked_ahead(state, judge, wider, firsts, 1.0)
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
    None,
)
