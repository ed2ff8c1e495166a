"""A seat's judgements and luck, summed up and put into words."""

from collections.abc import Iterable
from math import hypot
from typing import Final

from kaido.core.game import engine_of
from kaido.review.adapters.adapter import told
from kaido.review.judging import Judgement
from kaido.review.luck import Gain
from kaido.review.schemas import Estimate, Mistake, Swing, Verdict
from kaido.review.timeline import Timeline

MOST_MISTAKES: Final = 5
MOST_SWINGS: Final = 3
CLEAR_LOSS: Final = 2.0  # standard errors
CLEAR_SWING: Final = 3.0  # more, since these are the greatest of many and are measured only once


def blank() -> Verdict:
    nothing: Estimate = {"value": 0.0, "error": 0.0}
    return {"decisions": 0, "loss": nothing, "mistakes": [], "luck": None, "swings": []}


def suspects(timeline: Timeline, screened: list[Judgement]) -> list[int]:
    """Of one seat's decisions, those that deserve study, the likeliest first."""
    scale = timeline.adapter.scale
    likely = [each for each in screened if each["suspicion"] >= scale.trifle / 2]
    likely.sort(key=lambda each: -each["suspicion"])
    return [each["at"] for each in _distinct(timeline, likely)[: scale.suspects]]


def verdict(
    timeline: Timeline, screened: list[Judgement], studied: list[Judgement], gains: list[Gain]
) -> Verdict:
    """From what has been found of one seat. A study replaces the screening of its decision."""
    judged = {each["at"]: each for each in [*screened, *studied]}
    trifle = timeline.adapter.scale.trifle
    costly = [each for each in _clear(timeline, studied) if each["loss"]["value"] >= trifle]
    return {
        "decisions": len(judged),
        "loss": _rounded(
            timeline, _total(each["loss"] for each in _clear(timeline, judged.values()))
        ),
        "mistakes": [_mistake(timeline, each) for each in costly[:MOST_MISTAKES]],
        "luck": _rounded(timeline, _total(gain["score"] for gain in gains)) if gains else None,
        "swings": [_swing(timeline, gain) for gain in _greatest(timeline, gains)],
    }


def _clear(timeline: Timeline, judgements: Iterable[Judgement]) -> list[Judgement]:
    """Those whose loss stands clear of the noise, the worst first."""
    clear = [j for j in judgements if j["loss"]["value"] > CLEAR_LOSS * j["loss"]["error"]]
    return _distinct(timeline, sorted(clear, key=lambda each: -each["loss"]["value"]))


def _greatest(timeline: Timeline, gains: list[Gain]) -> list[Gain]:
    def size(gain: Gain) -> float:
        return abs(gain["score"]["value"])

    trifle = timeline.adapter.scale.trifle
    clear = [g for g in gains if size(g) >= max(trifle, CLEAR_SWING * g["score"]["error"])]
    return sorted(clear, key=size, reverse=True)[:MOST_SWINGS]


def _distinct(timeline: Timeline, judgements: list[Judgement]) -> list[Judgement]:
    """To miss the same move again and again in one round is one mistake."""
    firsts: dict[object, Judgement] = {}
    for each in judgements:
        at = each["at"]
        lingers = timeline.adapter.lingers(timeline.engine(at))
        firsts.setdefault((timeline.when(at), *each["better"][-1:]) if lingers else at, each)
    return list(firsts.values())


def _total(estimates: Iterable[Estimate]) -> Estimate:
    parts = list(estimates)
    return {
        "value": sum(part["value"] for part in parts),
        "error": hypot(*(part["error"] for part in parts)),
    }


def _rounded(timeline: Timeline, estimate: Estimate) -> Estimate:
    """An error is never rounded away, since 0 means exact."""
    digits, error = timeline.adapter.scale.digits, estimate["error"]
    return {
        "value": round(estimate["value"], digits) + 0.0,
        "error": max(round(error, digits), 10.0**-digits) if error else 0.0,
    }


def _mistake(timeline: Timeline, judgement: Judgement) -> Mistake:
    at = judgement["at"]
    decision = timeline.decisions[at]
    known = timeline.positions[at].sample(decision.seat, 0)
    better = [engine_of(known).parse(text) for text in judgement["better"]]
    return {
        "at": at,
        "when": timeline.when(at),
        "played": [str(move) for move in decision.moves],
        "did": timeline.adapter.did(timeline.engine(at), decision.moves),
        "better": judgement["better"],
        "reason": timeline.adapter.reason(known, better),
        "loss": _rounded(timeline, judgement["loss"]),
    }


def _swing(timeline: Timeline, gain: Gain) -> Swing:
    at, score = gain["at"], _rounded(timeline, gain["score"])
    what = told(timeline.engine(at), timeline.moves[at])
    return {"at": at + 1, "when": timeline.when(at), "what": what, "gain": score}
