"""Each engine's speed on one core, in microseconds: the median of five tries of half a second."""

import gzip
import json
import random
import statistics
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from time import process_time
from typing import Any

import kaido
from kaido.games import NAMES

RECORDS = Path(__file__).parents[1] / "tests" / "records"
Record = dict[str, Any]
Timing = tuple[float, int]  # seconds, and how many things were done in them


def records_of(game: str) -> list[Record]:
    with gzip.open(RECORDS / game / "games.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line)["record"] for line in file]


def replay(records: list[Record], number: int) -> Timing:
    record, start = records[number % len(records)], process_time()
    kaido.load(record)
    return process_time() - start, len(record["moves"])


def step(records: list[Record], number: int) -> Timing:
    game, choose = kaido.new_game(records[0]["game"], 4, seed=number), random.Random(number).choice
    moves, start = 0, process_time()
    while not game.is_over and moves < 1500:
        game.play(choose(game.legal_moves()))
        moves += 1
    return process_time() - start, moves


def playout(records: list[Record], number: int) -> Timing:
    game, start = kaido.new_game(records[0]["game"], 4, seed=number), process_time()
    played = kaido.playout(game, number)
    took = process_time() - start
    return took, sum(not move.startswith("draw") for move in played.record()["moves"])


def copy(records: list[Record], number: int) -> Timing:
    record = records[number % len(records)]
    game = kaido.load(record | {"moves": record["moves"][: len(record["moves"]) // 2]})
    start = process_time()
    for _ in range(2000):
        game.copy()
    return process_time() - start, 2000


def microseconds_each(work: Callable[[int], Timing]) -> float:
    spent, done, numbers = 0.0, 0, count()
    while spent < 0.5:
        seconds, things = work(next(numbers))
        spent, done = spent + seconds, done + things
    return spent / done * 1e6


def main() -> None:
    jobs = (replay, step, playout, copy)
    print(f"compiled: {kaido.COMPILED}")
    print(f"{'microseconds':12}", *(f"{job.__name__:>9}" for job in jobs))
    for name in NAMES:
        records = records_of(name)
        tries = [[microseconds_each(partial(job, records)) for _ in range(5)] for job in jobs]
        print(f"{name:12}", *(f"{statistics.median(times):9.2f}" for times in tries))


if __name__ == "__main__":
    main()
