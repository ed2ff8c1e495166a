"""Games to review."""

import gzip
import json
from functools import cache
from pathlib import Path

import kaido
from kaido.review.reviewing import begin, growing

RECORDS = Path(__file__).parents[1] / "records"
GAMES = ("18tokaido", "tokaido", "yokohama")

# Aki could stop anywhere on the first day, and walks straight to the inn.
IN_A_HURRY = ["draw 2 1 0", "go 14", "draw dango soba sushi tofu", "eat dango"]


@cache
def records(name):
    """Random games, at each player count and option."""
    with gzip.open(RECORDS / name / "games.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line)["record"] for line in file]


def opening(record, moves):
    return kaido.load(record | {"moves": record["moves"][:moves]}, draws="manual")


def reviewed(game, effort=0.01, **options):
    *_, whole = growing(game, begin(game, effort=effort, **options))
    return whole
