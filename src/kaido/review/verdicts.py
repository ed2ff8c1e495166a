"""A seat's judgements and luck, summed up and put into words."""

from collections.abc import Iterable
from math import hypot
from typing import Final

from kaido.bots.levels import strategy
from kaido.bots.strategy import Plan
from kaido.core.game import engine_of
from kaido.review.judging import Judgement
from kaido.review.lenses.lens import told
from kaido.review.luck import Gain
from kaido.review.past import Past
from kaido.review.shapes import Estimate, Mistake, Swing, Verdict

MOST_MISTAKES: Final = 5
MOST_SWINGS: Final = 3
CLEAR_LOSS: Final = 2.0  # standard errors
CLEAR_SWING: Final = 3.0  # more, since these are the greatest of many and are measured only once


def blank() -> Verdict:
    nothing: Estimate = {"value": 0.0, "error": 0.0}
    return {"decisions": 0, "loss": nothing, "mistakes": [], "luck": None, "swings": []}


def suspects(past: Past, screened: list[Judgement]) -> list[int]:
    """Of one seat's decisions, those that deserve study, the likeliest first."""
    scale = past.lens.scale
    likely = [each for each in screened if each["suspicion"] >= scale.trifle / 2]
    likely.sort(key=lambda each: -each["suspicion"])
    return [each["at"] for each in _distinct(past, likely)[: scale.suspects]]


def verdict(
    past: Past, screened: list[Judgement], studied: list[Judgement], gains: list[Gain]
) -> Verdict:
    """From what has been found of one seat. A study replaces the screening of its decision."""
    losses = {each["at"]: each["loss"] for each in [*screened, *studied]}
    return {
        "decisions": len(losses),
        "loss": _rounded(past, _total(filter(_is_clear, losses.values()))),
        "mistakes": [_mistake(past, each) for each in _costliest(past, studied)],
        "luck": _rounded(past, _total(gain["score"] for gain in gains)) if gains else None,
        "swings": [_swing(past, gain) for gain in _greatest(past, gains)],
    }


def _is_clear(loss: Estimate) -> bool:
    return loss["value"] > CLEAR_LOSS * loss["error"]


def _costliest(past: Past, studied: list[Judgement]) -> list[Judgement]:
    trifle = past.lens.scale.trifle
    clear = [each for each in studied if _is_clear(each["loss"])]
    clear.sort(key=lambda each: -each["loss"]["value"])
    costly = [each for each in clear if each["loss"]["value"] >= trifle]
    return _distinct(past, costly)[:MOST_MISTAKES]


def _greatest(past: Past, gains: list[Gain]) -> list[Gain]:
    def size(gain: Gain) -> float:
        return abs(gain["score"]["value"])

    trifle = past.lens.scale.trifle
    clear = [g for g in gains if size(g) >= max(trifle, CLEAR_SWING * g["score"]["error"])]
    return sorted(clear, key=size, reverse=True)[:MOST_SWINGS]


def _distinct(past: Past, judgements: list[Judgement]) -> list[Judgement]:
    """To miss the same move again and again in one round is one mistake."""
    firsts: dict[tuple[str, ...], Judgement] = {}
    for each in judgements:
        firsts.setdefault((past.when(each["at"]), *each["better"]), each)
    return list(firsts.values())


def _total(estimates: Iterable[Estimate]) -> Estimate:
    parts = list(estimates)
    return {
        "value": sum(part["value"] for part in parts),
        "error": hypot(*(part["error"] for part in parts)),
    }


def _rounded(past: Past, estimate: Estimate) -> Estimate:
    """An error is never rounded away, since 0 means exact."""
    digits, error = past.lens.scale.digits, estimate["error"]
    return {
        "value": round(estimate["value"], digits) + 0.0,
        "error": max(round(error, digits), 10.0**-digits) if error else 0.0,
    }


def _mistake(past: Past, judgement: Judgement) -> Mistake:
    at = judgement["at"]
    decision = past.decisions[at]
    known = engine_of(past.positions[at].sample(decision.seat, 0))
    better = Plan([known.parse(text) for text in judgement["better"]], 0.0)
    return {
        "at": at,
        "when": past.when(at),
        "played": [str(move) for move in decision.moves],
        "did": past.lens.did(past.engine(at), decision.moves),
        "better": judgement["better"],
        "reason": strategy(past.game.name).reason(known, better),
        "loss": _rounded(past, judgement["loss"]),
    }


def _swing(past: Past, gain: Gain) -> Swing:
    at, score = gain["at"], _rounded(past, gain["score"])
    what = told(past.engine(at), past.moves[at])
    return {"at": at + 1, "when": past.when(at), "what": what, "gain": score}
