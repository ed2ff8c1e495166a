"""The habit, learned from nothing by the policy gradient, with AdaGrad's step for each entry."""

from collections import Counter
from itertools import islice
from math import sqrt
from statistics import fmean

from kaido.bots.tokaido.fitting.journeys import journeys
from kaido.bots.tokaido.habit import TABLES, Habit
from kaido.bots.tokaido.practice import practise
from kaido.bots.tokaido.tables import Tables
from kaido.core.chance import Dice

BATCHES = 400
GAMES = 200  # in a batch
RATE = 0.35


def learned_habit() -> Tables:
    tables, squares, dice = Tables(TABLES), Counter[int](), Dice(0)
    habit, games = Habit(tables), journeys(dice)
    for batch in range(BATCHES):
        gradient: dict[int, float] = {}
        scores = []
        for engine in islice(games, GAMES):
            scores += practise(habit, engine, dice, gradient)
        for entry, push in gradient.items():
            squares[entry] += round(push * push)
            # The constant keeps an entry that is seldom read from leaping on one game's luck.
            tables.weights[entry] += RATE * push / sqrt(squares[entry] + 2000)
        if batch % 20 == 0:
            print(f"batch {batch}: mean score {fmean(scores):.1f}", flush=True)
    return tables
