"""What one decision cost, on what its player could know.

The best of many noisy estimates is flattered by its luck. So one search names the better plan,
and a longer one, with fresh dice, says what that plan is worth.
"""

from collections import Counter
from math import hypot
from typing import Final, TypedDict

from kaido.bots.levels import strategy
from kaido.bots.strategy import Budget, Plan
from kaido.core.chance import Dice
from kaido.core.game import engine_of
from kaido.core.moves import PASS, Move
from kaido.review.schemas import Estimate
from kaido.review.timeline import Decision, Timeline

# A search knows only the noise of its sampling, and some sample nothing. Its picture of the game
# is a model too, so no estimate is given a smaller error than this share of itself.
LEAST_ERROR: Final = 0.15


class Judgement(TypedDict):
    at: int
    seat: int
    better: list[str]  # empty if the search would have done the same
    loss: Estimate  # below 0 if the second search did not bear out the first
    suspicion: float  # the mean gap to each search's own best plan: steadier, but flattered


def judge(timeline: Timeline, decision: Decision, effort: int, dice: Dice) -> Judgement:
    first = _search(timeline, decision, decision.moves, effort // 2, dice)
    better, played = first[0], _played(first, decision.moves)
    seen = better.value - played.value
    if seen <= 0 or Counter(better.moves) == Counter(decision.moves):
        return _judgement(decision, [], {"value": 0.0, "error": 0.0}, 0.0)
    if timeline.adapter.is_exact(decision.moves[0]):
        spelled_out = timeline.engine(decision.at).copy().play(better.moves[0])
        return _judgement(decision, [spelled_out], {"value": seen, "error": 0.0}, seen)
    # A move is worth the better of what the search would do next and what the player did.
    rivals = [decision.moves, *([decision.moves + decision.sequel] if decision.sequel else [])]
    looks = [
        _second_look(decision, _search(timeline, decision, rival, effort, dice), better, seen)
        for rival in rivals
    ]
    return min(looks, key=lambda look: look["loss"]["value"])


def followed_up(timeline: Timeline, judgement: Judgement, effort: int, dice: Dice) -> Judgement:
    """With a better plan that only prepares something carried on, as far as its point."""
    game = timeline.positions[judgement["at"]].sample(judgement["seat"], dice.word())
    engine, better = engine_of(game), judgement["better"].copy()
    turn, moves = engine.turn(), [engine.parse(text) for text in better]
    while moves and timeline.adapter.prepares(moves[-1]):
        for move in moves:
            game.play(move)
        if game.to_move != judgement["seat"] or engine.turn() != turn:
            break
        moves = strategy(game.name).search(engine.copy(), Budget(None, effort), dice, [])[0].moves
        better += [str(move) for move in moves if move != PASS]
    return {**judgement, "better": better}


def _second_look(decision: Decision, plans: list[Plan], named: Plan, seen: float) -> Judgement:
    played = _played(plans, decision.moves)
    better = next((plan for plan in plans if plan.moves == named.moves), plans[0])
    loss = better.value - played.value
    error = max(hypot(better.error, played.error), abs(loss - seen) / 2, LEAST_ERROR * abs(loss))
    suspicion = (seen + plans[0].value - played.value) / 2
    return _judgement(decision, better.moves, {"value": loss, "error": error}, suspicion)


def _search(
    timeline: Timeline, decision: Decision, rival: list[Move], effort: int, dice: Dice
) -> list[Plan]:
    known = timeline.positions[decision.at].sample(decision.seat, dice.word())
    return strategy(known.name).search(engine_of(known), Budget(None, effort), dice, rival)


def _played(plans: list[Plan], moves: list[Move]) -> Plan:
    """The best of the plans that follow these moves furthest. A draw may have cut them short."""

    def shared(plan: Plan) -> int:
        pairs = list(zip(plan.moves, moves, strict=False))
        return next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))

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
