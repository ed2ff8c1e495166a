"""A seat's judgements and luck, summed up and put into words."""

from collections.abc import Iterable
from math import hypot
from typing import Final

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
    judged = {each["at"]: each for each in [*screened, *studied]}
    trifle = past.lens.scale.trifle
    costly = [each for each in _clear(past, studied) if each["loss"]["value"] >= trifle]
    return {
        "decisions": len(judged),
        "loss": _rounded(past, _total(each["loss"] for each in _clear(past, judged.values()))),
        "mistakes": [_mistake(past, each) for each in costly[:MOST_MISTAKES]],
        "luck": _rounded(past, _total(gain["score"] for gain in gains)) if gains else None,
        "swings": [_swing(past, gain) for gain in _greatest(past, gains)],
    }


def _clear(past: Past, judgements: Iterable[Judgement]) -> list[Judgement]:
    """Those whose loss stands clear of the noise, the worst first."""
    clear = [j for j in judgements if j["loss"]["value"] > CLEAR_LOSS * j["loss"]["error"]]
    return _distinct(past, sorted(clear, key=lambda each: -each["loss"]["value"]))


def _greatest(past: Past, gains: list[Gain]) -> list[Gain]:
    def size(gain: Gain) -> float:
        return abs(gain["score"]["value"])

    trifle = past.lens.scale.trifle
    clear = [g for g in gains if size(g) >= max(trifle, CLEAR_SWING * g["score"]["error"])]
    return sorted(clear, key=size, reverse=True)[:MOST_SWINGS]


def _distinct(past: Past, judgements: list[Judgement]) -> list[Judgement]:
    """To miss the same move again and again in one round is one mistake."""
    firsts: dict[object, Judgement] = {}
    for each in judgements:
        at = each["at"]
        lingers = past.lens.lingers(past.engine(at))
        firsts.setdefault((past.when(at), *each["better"][-1:]) if lingers else at, each)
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
    known = past.positions[at].sample(decision.seat, 0)
    better = [engine_of(known).parse(text) for text in judgement["better"]]
    return {
        "at": at,
        "when": past.when(at),
        "played": [str(move) for move in decision.moves],
        "did": past.lens.did(past.engine(at), decision.moves),
        "better": judgement["better"],
        "reason": past.lens.reason(known, better),
        "loss": _rounded(past, judgement["loss"]),
    }


def _swing(past: Past, gain: Gain) -> Swing:
    at, score = gain["at"], _rounded(past, gain["score"])
    what = told(past.engine(at), past.moves[at])
    return {"at": at + 1, "when": past.when(at), "what": what, "gain": score}
