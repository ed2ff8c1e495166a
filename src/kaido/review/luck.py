"""What a draw did to a seat's final score, against the draws that could have come instead."""

from math import sqrt
from statistics import fmean, stdev
from typing import TypedDict

from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.review.schemas import Estimate
from kaido.review.timeline import Timeline


class Gain(TypedDict):
    at: int  # the position before the draw
    seat: int
    score: Estimate


def gains(timeline: Timeline, at: int, effort: float) -> list[Gain]:
    """For each seat that the draw concerns. It and each other draw meet the same future."""
    luck, dice = timeline.adapter.luck, timeline.dice("luck", at)
    assert luck is not None
    before, real = timeline.engine(at), timeline.moves[at]
    trials: list[list[float]] = []
    for _ in range(max(2, round(effort * luck.trials))):
        other, future = _another_draw(before, dice), dice.word()
        if other == real:
            trials.append([0.0] * len(timeline.game.players))
        else:
            ends = [luck.ending(_after(before, draw), Dice(future)) for draw in (real, other)]
            trials.append([came - might for came, might in zip(*ends, strict=True)])
    return [
        {"at": at, "seat": seat, "score": _mean([trial[seat] for trial in trials])}
        for seat in luck.seats(before)
    ]


def _another_draw(before: Engine, dice: Dice) -> Move:
    shuffled = before.copy()
    for deck in shuffled.decks():
        deck.shuffle(dice)
    return shuffled.next_draw(dice.word())


def _after(before: Engine, draw: Move) -> Engine:
    world = before.copy()
    world.play(draw)
    return world


def _mean(values: list[float]) -> Estimate:
    return {"value": fmean(values), "error": stdev(values) / sqrt(len(values))}
