"""Whole games from `tests/records/` replay to their exact scores."""

import gzip
import json
from pathlib import Path

import pytest

import kaido
from kaido.games import NAMES

RECORDS = Path(__file__).parents[1] / "records"


@pytest.mark.parametrize("name", NAMES)
def test_recorded_games_replay_to_their_scores(name):
    with gzip.open(RECORDS / name / "games.jsonl.gz", "rt", encoding="utf-8") as file:
        cases = [json.loads(line) for line in file]
    assert cases
    for case in cases:
        game = kaido.load(case["record"])
        assert (game.is_over, game.scores(), game.ranks()) == (True, case["scores"], case["ranks"])
