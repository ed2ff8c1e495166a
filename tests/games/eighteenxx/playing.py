"""Reaching 18Tokaido positions by playing moves."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

import kaido
from tests.helpers import played, spelled

RECORDS = Path(__file__).parents[2] / "records" / "18tokaido" / "games.jsonl.gz"
NAMES = ["Aki", "Ben", "Cho", "Dai"]
# From Yokohama to the bay and to Tokyo: a 2 train earns 60 and 50.
YOKOHAMA = "tile I9 5 4"


def started(*moves, players=2, options=()):
    """A game without NAN if a corporation must go, after these moves."""
    game = played("18tokaido", NAMES[:players], options)
    if game.to_move == kaido.CHANCE:
        game.play("draw NAN")
    return play(game, *moves)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def idle(game):
    """Do as little as the rules allow."""
    moves = legal(game)
    game.play(next((move for move in ("pass", "run none", "payout") if move in moves), moves[0]))


def until(game, **fields):
    """Idle until the position has these fields."""
    while not fields.items() <= game.position().items():
        idle(game)
    return game


def turns(game, name, *moves):
    """Each move opens a stock turn of this player's, while the others pass."""
    for move in moves:
        while game.position()["has_traded"]:
            game.play("pass")
        until(game, acting=name, step="stock").play(move)
    return game


def floated(game, name="Aki", id="YSL", par=70):
    return turns(game, name, f"par {id} {par}", *[f"buy {id} ipo"] * 4)


def running(*trains):
    """OR 2.1, with YSL about to run these trains out of Yokohama. Aki holds 60%."""
    game = play(until(floated(started()), step="track"), YOKOHAMA)
    play(until(game, step="trains"), *[f"train {train} bank" for train in trains])
    return until(game, step="run")


def legal(game, verb=None):
    return [move for move in spelled(game.legal_moves()) if verb in (None, move.split()[0])]


def refusal(game, move):
    """The id of the rule that forbids the move, which must change nothing."""
    before = game.position()
    with pytest.raises(kaido.IllegalMove) as refused:
        game.play(move)
    assert game.position() == before
    return refused.value.rule.id


def facts(game, *names):
    position = game.position()
    return tuple(position[name] for name in names)


def player(game, name="Aki"):
    return game.position()["players"][name]


def corporation(game, id="YSL"):
    return game.position()["corporations"][id]


@cache
def recorded_games():
    with gzip.open(RECORDS, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]
