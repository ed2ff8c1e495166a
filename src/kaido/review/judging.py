"""What one decision cost or gained, on what its player could know.

The best of many noisy estimates is flattered by its luck. So one search names the plan with which
the played one is compared, and `evaluate` then values the two on fresh deals.
"""

from collections import Counter
from math import hypot
from typing import Final, TypedDict

from kaido.bots.levels import strategy
from kaido.bots.strategy import Budget, Plan
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.game import engine_of
from kaido.core.moves import Move
from kaido.review.schemas import Estimate
from kaido.review.timeline import Decision, Timeline

# A search knows only the noise of its sampling. Its network is a model too, so no estimate is
# given a smaller error than this share of itself.
LEAST_ERROR: Final = 0.15


class Judgement(TypedDict):
    """A decision beside the search's choice or, where they agree, beside a learner's choice."""

    at: int
    seat: int
    other: list[str]  # that plan; empty if all three agree
    is_best: bool  # whether the search would have done the same
    loss: Estimate  # in final lead, by not playing the other plan; below 0 for a gain
    chance_loss: Estimate  # the same, in the chance to win
    chance: float  # to win, as it was played


def judge(timeline: Timeline, decision: Decision, effort: int, dice: Dice) -> Judgement:
    at, nothing = decision.at, Estimate(value=0.0, error=0.0)
    agreed = Judgement(
        at=at,
        seat=decision.seat,
        other=[],
        is_best=True,
        loss=nothing,
        chance_loss=nothing,
        chance=0.0,
    )
    if timeline.adapter.is_exact(decision.moves[0]):
        best, loss = timeline.adapter.exact_loss(*timeline.positions[at : at + 2])
        missed: Estimate = {"value": loss, "error": 0.0}
        return {**agreed, "other": [best], "is_best": False, "loss": missed} if loss else agreed

    def known() -> Engine:
        return engine_of(timeline.positions[at].sample(decision.seat, dice.word()))

    bot, played = strategy(timeline.game.name), decision.moves + decision.sequel
    other = bot.search(known(), Budget(None, effort), dice, played)[0].moves
    is_best = _is_same(other, decision)
    if is_best:
        other = bot.short_sighted(known(), dice)[0].moves
        if _is_same(other, decision):
            return agreed
    as_played, instead = bot.evaluate(known(), [played, other], Budget(None, effort // 2), dice)
    return {
        **agreed,
        "other": [str(move) for move in other],
        "is_best": is_best,
        **_gaps(as_played, instead),
        "chance": as_played.chance,
    }


class _Gaps(TypedDict):
    loss: Estimate
    chance_loss: Estimate


def _gaps(played: Plan, other: Plan) -> _Gaps:
    def estimate(gap: float, *errors: float) -> Estimate:
        return {"value": gap, "error": max(hypot(*errors), LEAST_ERROR * abs(gap))}

    return {
        "loss": estimate(other.value - played.value, other.error, played.error),
        "chance_loss": estimate(
            other.chance - played.chance, other.chance_error, played.chance_error
        ),
    }


def _is_same(plan: list[Move], decision: Decision) -> bool:
    """A plan may stop short at a draw, or go on into the player's next decision."""
    shared = min(len(plan), len(decision.moves))
    return Counter(plan[:shared]) == Counter(decision.moves[:shared])
