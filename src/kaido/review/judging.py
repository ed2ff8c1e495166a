"""What one decision cost, on what its player could know.

The best of many noisy estimates is flattered by its luck. So one search names the better plan,
and a longer one, with fresh dice, says what that plan is worth.
"""

from math import hypot
from typing import Final, TypedDict

from kaido.bots.levels import strategy
from kaido.bots.strategy import Budget, Plan
from kaido.core.chance import Dice
from kaido.core.game import engine_of
from kaido.core.moves import Move
from kaido.review.past import Decision, Past
from kaido.review.shapes import Estimate

# A search knows only the noise of its sampling, and some sample nothing. Its picture of the game
# is a model too, so no estimate is given a smaller error than this share of itself.
LEAST_ERROR: Final = 0.15


class Judgement(TypedDict):
    at: int
    seat: int
    better: list[str]  # empty if the search would have done the same
    loss: Estimate  # below 0 if the second search did not bear out the first
    suspicion: float  # the mean gap to each search's own best plan: steadier, but flattered


def judge(past: Past, decision: Decision, effort: int, dice: Dice) -> Judgement:
    first = _search(past, decision, effort // 2, dice)
    better, played = first[0], _played(first, decision.moves)
    seen = better.value - played.value
    if seen <= 0:
        return _judgement(decision, [], {"value": 0.0, "error": 0.0}, 0.0)
    if past.lens.is_exact(decision.moves[0]):
        return _judgement(decision, better.moves, {"value": seen, "error": 0.0}, seen)
    second = _search(past, decision, effort, dice)
    played = _played(second, decision.moves)
    better = next((plan for plan in second if plan.moves == better.moves), second[0])
    loss = better.value - played.value
    error = max(hypot(better.error, played.error), abs(loss - seen) / 2, LEAST_ERROR * abs(loss))
    suspicion = (seen + second[0].value - played.value) / 2
    return _judgement(decision, better.moves, {"value": loss, "error": error}, suspicion)


def _search(past: Past, decision: Decision, effort: int, dice: Dice) -> list[Plan]:
    known = past.positions[decision.at].sample(decision.seat, dice.word())
    return strategy(known.name).search(engine_of(known), Budget(None, effort), dice, decision.moves)


def _played(plans: list[Plan], moves: list[Move]) -> Plan:
    """The plan that follows these moves furthest. It stops short where a draw came between."""

    def shared(plan: Plan) -> tuple[int, int]:
        pairs = list(zip(plan.moves, moves, strict=False))
        count = next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))
        return count, -len(plan.moves)

    return max(plans, key=shared)


def _judgement(
    decision: Decision, better: list[Move], loss: Estimate, suspicion: float
) -> Judgement:
    return {
        "at": decision.at,
        "seat": decision.seat,
        "better": [str(move) for move in better],
        "loss": loss,
        "suspicion": suspicion,
    }
