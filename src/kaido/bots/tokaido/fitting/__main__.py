"""Learn `habit.json` from nothing, in self-play: `python -m kaido.bots.tokaido.fitting FILE`."""

import json
import random
import sys
from collections import Counter
from math import sqrt
from statistics import fmean

from kaido.bots.tokaido.habit import CELLS, TABLES, Habit
from kaido.bots.tokaido.practice import practise
from kaido.core.chance import Dice
from kaido.core.files import write_text
from kaido.core.game import engine_of
from kaido.games.opening import new_game

BATCHES = 400
GAMES = 200  # in a batch
RATE = 0.35
PLAYERS = (2, 3, 4, 4, 4, 5)
OPTIONS = {"first_journey": 0.1, "gastronomy": 0.5, "preparations": 0.2, "return_trip": 0.2}


def fit() -> list[float]:
    """The policy gradient, with AdaGrad's step for each entry."""
    weights, squares = [0.0] * (len(TABLES) * CELLS), Counter[int]()
    habit, source, dice = Habit(weights), random.Random(0), Dice(0)
    for batch in range(BATCHES):
        gradient: dict[int, float] = {}
        scores = []
        for _ in range(GAMES):
            options = [name for name, share in OPTIONS.items() if source.random() < share]
            game = new_game("tokaido", source.choice(PLAYERS), options, dice.word())
            scores += practise(habit, engine_of(game), dice, gradient)
        for entry, push in gradient.items():
            squares[entry] += round(push * push)
            # The constant keeps an entry that is seldom read from leaping on one game's luck.
            weights[entry] += RATE * push / sqrt(squares[entry] + 2000)
        if batch % 20 == 0:
            print(f"batch {batch}: mean score {fmean(scores):.1f}", flush=True)
    return weights


def main(path: str) -> None:
    weights = fit()
    lines = []
    for table, name in enumerate(TABLES):
        cells = enumerate(weights[table * CELLS : (table + 1) * CELLS])
        kept = {f"{cell:03x}": round(weight, 1) for cell, weight in cells if abs(weight) >= 0.1}
        lines.append(f"{json.dumps(name)}: {json.dumps(kept, separators=(',', ':'))}")
    write_text(path, "{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(sys.argv[1])
