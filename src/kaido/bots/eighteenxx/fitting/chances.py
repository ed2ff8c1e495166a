"""Fit how a lead turns into a chance to win, by the likelihood of who really won."""

from itertools import product
from math import log
from random import Random
from statistics import fmean

from kaido.bots.eighteenxx.fitting.games import positions, some_styles
from kaido.bots.eighteenxx.outlook import rounds_left
from kaido.bots.eighteenxx.playout import worths
from kaido.bots.eighteenxx.strategy import STRATEGY, odds
from kaido.core.chance import Dice

EVERY = 45  # moves between two positions that are judged

Sample = tuple[list[float], float, int]  # expected worths, rounds left, and the winner's seat


def samples_of(seed: int) -> list[Sample]:
    judged, final = [], [0.0]
    for count, state in enumerate(positions(some_styles(Random(seed)), seed), start=seed):
        final = worths(state)
        if count % EVERY == 0 and state.ended_by is None:
            judged.append((STRATEGY.expected(state, Dice(count)), rounds_left(state)))
    return [(expected, left, final.index(max(final))) for expected, left in judged]


def fit(games: int) -> dict[str, float]:
    samples = [sample for seed in range(games) for sample in samples_of(seed)]

    def surprise(spread: dict[str, float]) -> float:
        return fmean(-log(1e-9 + odds(each, left, spread)[won]) for each, left, won in samples)

    grid = product(range(10, 200, 15), range(10, 130, 10))
    return min(({"least": float(a), "per_round": float(b)} for a, b in grid), key=surprise)


def calibration(spread: dict[str, float], seeds: range) -> list[tuple[float, float, int]]:
    """For each fifth of the scale: the mean chance given, the share that won, and how many."""
    fifths: list[list[tuple[float, bool]]] = [[] for _ in range(5)]
    for expected, left, winner in (sample for seed in seeds for sample in samples_of(seed)):
        for seat, chance in enumerate(odds(expected, left, spread)):
            fifths[min(4, int(5 * chance))].append((chance, seat == winner))
    return [
        (fmean(chance for chance, _ in rows), fmean(won for _, won in rows), len(rows))
        for rows in fifths
        if rows
    ]
