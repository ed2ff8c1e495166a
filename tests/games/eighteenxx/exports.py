"""Games as 18xx.games exported them, with the moves, best runs and scores that its engine gave."""

import copy
import gzip
import json
from pathlib import Path

import pytest

import kaido
from kaido.games import RAILWAYS


def _cases(title):
    path = Path(__file__).parents[2] / "records" / title / "exports.jsonl.gz"
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return {case["name"]: case for case in map(json.loads, file)}


CASES = _cases("18tokaido")
EVERY_CASE = CASES | {f"{t}/{n}": case for t in RAILWAYS[1:] for n, case in _cases(t).items()}
AKI, BEN = 345, 614  # the players' ids in game 0000


def export(actions=None, name="0000"):
    """A copy of an export, cut off after so many actions."""
    data = EVERY_CASE[name]["export"]
    return copy.deepcopy(data | {"actions": data["actions"][:actions]})


def followed_by(actions, *more):
    """The first actions of game 0000, and then these, numbered on."""
    data = export(actions)
    for action in more:
        data["actions"].append({"entity": AKI, **action, "id": len(data["actions"]) + 1})
    return data


def moves(data):
    return kaido.load(data).record()["moves"]


def refusal(data):
    with pytest.raises(kaido.BadRecord) as raised:
        kaido.load(data)
    return str(raised.value)


def in_one_spelling(moves):
    """A run's routes may be written in any order and direction."""

    def route(word):
        train, hexes = word.split(":")
        return train, min(hexes.split("-"), hexes.split("-")[::-1])

    return [sorted(map(route, move.split()[1:])) if ":" in move else move for move in moves]
