"""What the cards did to each seat's final lead, against the cards that could have come instead."""

from math import sqrt
from statistics import fmean, stdev
from typing import Final, TypedDict

from kaido.bots.levels import strategy
from kaido.core.chance import Dice
from kaido.core.engine import CHANCE, Engine
from kaido.review.schemas import Estimate
from kaido.review.timeline import Timeline

OTHER_DRAWS: Final = 32  # with which the real ones are compared


class Gain(TypedDict):
    at: int  # the position before the draws
    seat: int
    score: Estimate


def gains(timeline: Timeline, at: int, effort: float) -> list[Gain]:
    """For each seat, over the draws from here to the next decision."""
    bot, dice = strategy(timeline.game.name), timeline.dice("luck", at)
    real = bot.margins(timeline.engine(timeline.draws[at]).copy(), dice)
    others = [
        bot.margins(_redrawn(timeline.engine(at), dice), dice)
        for _ in range(max(4, round(effort * OTHER_DRAWS)))
    ]
    return [
        {"at": at, "seat": seat, "score": _mean([came - other[seat] for other in others])}
        for seat, came in enumerate(real)
    ]


def _redrawn(before: Engine, dice: Dice) -> Engine:
    engine, luck = before.copy(), dice.word()
    for deck in engine.decks():
        deck.shuffle(dice)
    while engine.to_move() == CHANCE:
        engine.play(engine.next_draw(luck))
    return engine


def _mean(values: list[float]) -> Estimate:
    return {"value": fmean(values), "error": stdev(values) / sqrt(len(values))}
