"""A seat's judgements and luck, weighed and summed up."""

from collections.abc import Iterable
from math import hypot
from typing import Final

from kaido.review.adapters.adapter import told
from kaido.review.judging import Judgement
from kaido.review.luck import Gain
from kaido.review.schemas import Estimate, Swing
from kaido.review.timeline import Timeline

MOST_MISTAKES: Final = 5
MOST_BEST_MOVES: Final = 2
MOST_SWINGS: Final = 3
CLEAR_LOSS: Final = 2.0  # standard errors
CLEAR_SWING: Final = 3.0  # more, since these are the greatest of many and are measured only once
LEAST_CHANCE: Final = 0.05  # a loss of this much chance is listed, however little lead it costs
CHANCE_TRIFLE: Final = 0.02  # in ranking, this much chance weighs like a trifle of lead


def weight(timeline: Timeline, judgement: Judgement) -> float:
    """How much a decision cost, in lead and in chance together; below 0 if it gained."""
    lead = judgement["loss"]["value"] / timeline.adapter.scale.trifle
    return lead + judgement["chance_loss"]["value"] / CHANCE_TRIFLE


def suspects(timeline: Timeline, screened: list[Judgement]) -> list[int]:
    """Of one seat's decisions, those that deserve study: likely mistakes, then best moves."""
    ranked = _ranked(timeline, screened)
    costly = [each for each in ranked if not each["is_best"] and weight(timeline, each) >= 0.5]
    good = [each for each in ranked[::-1] if each["is_best"] and weight(timeline, each) <= -2]
    chosen = costly[: timeline.adapter.scale.suspects] + good[:MOST_BEST_MOVES]
    return [each["at"] for each in chosen]


def is_mistake(timeline: Timeline, judgement: Judgement) -> bool:
    """A move that gives up some lead to be surer of the win is none."""
    loss, chance = judgement["loss"], judgement["chance_loss"]
    in_lead = _is_clear(loss, timeline.adapter.scale.trifle) and chance["value"] > -0.01
    return not judgement["is_best"] and (in_lead or _is_clear(chance, LEAST_CHANCE))


def is_best_move(timeline: Timeline, judgement: Judgement) -> bool:
    gain: Estimate = {"value": -judgement["loss"]["value"], "error": judgement["loss"]["error"]}
    return judgement["is_best"] and _is_clear(gain, 2 * timeline.adapter.scale.trifle)


def mistakes(timeline: Timeline, studied: list[Judgement]) -> list[int]:
    """Those to list, the worst first."""
    found = [each for each in studied if is_mistake(timeline, each)]
    return [each["at"] for each in _ranked(timeline, found)[:MOST_MISTAKES]]


def best_moves(timeline: Timeline, studied: list[Judgement]) -> list[int]:
    found = [each for each in studied if is_best_move(timeline, each)]
    return [each["at"] for each in _ranked(timeline, found)[::-1][:MOST_BEST_MOVES]]


def clear_losses(timeline: Timeline, judged: Iterable[Judgement]) -> Estimate:
    clear = [each for each in judged if not each["is_best"] and _is_clear(each["loss"], 0.0)]
    return total(timeline, [each["loss"] for each in _ranked(timeline, clear)])


def swings(timeline: Timeline, gains: list[Gain]) -> list[Swing]:
    def size(gain: Gain) -> float:
        return abs(gain["score"]["value"])

    trifle = timeline.adapter.scale.trifle
    clear = [g for g in gains if size(g) >= max(trifle, CLEAR_SWING * g["score"]["error"])]
    return [_swing(timeline, gain) for gain in sorted(clear, key=size, reverse=True)[:MOST_SWINGS]]


def total(timeline: Timeline, parts: list[Estimate]) -> Estimate:
    value, error = sum(p["value"] for p in parts), hypot(*(p["error"] for p in parts))
    return rounded(timeline, {"value": value, "error": error})


def rounded(timeline: Timeline, estimate: Estimate) -> Estimate:
    """An error is never rounded away, since 0 means exact."""
    digits, error = timeline.adapter.scale.digits, estimate["error"]
    return {
        "value": round(estimate["value"], digits) + 0.0,
        "error": max(round(error, digits), 10.0**-digits) if error else 0.0,
    }


def _is_clear(estimate: Estimate, least: float) -> bool:
    return estimate["value"] >= least and estimate["value"] > CLEAR_LOSS * estimate["error"]


def _ranked(timeline: Timeline, judgements: list[Judgement]) -> list[Judgement]:
    """The costliest first. To miss the same move again and again in one round counts once."""
    firsts: dict[object, Judgement] = {}
    for each in sorted(judgements, key=lambda each: -weight(timeline, each)):
        at = each["at"]
        lingers = timeline.adapter.lingers(timeline.engine(at))
        firsts.setdefault((timeline.when(at), *each["other"][-1:]) if lingers else at, each)
    return list(firsts.values())


def _swing(timeline: Timeline, gain: Gain) -> Swing:
    at, end = gain["at"], timeline.draws[gain["at"]]
    drawn = [
        line for n in range(at, end) for line in told(timeline.engine(n), timeline.moves[n])[:1]
    ]
    return {
        "at": end,
        "when": timeline.when(at),
        "what": " ".join(drawn) if at else "The opening deal.",
        "gain": rounded(timeline, gain["score"]),
    }
