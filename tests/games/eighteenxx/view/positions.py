"""Positions of the rarer steps, cut from generated games. Browser tests use them too."""

import gzip
import json
import random
from pathlib import Path

import kaido
from kaido.core.game import engine_of
from tests.conformance.setups import EVERY_SETUP

RECORDS = json.loads(Path(__file__).with_name("positions.json").read_text(encoding="utf-8"))
TITLES = ("18tokaido", "18chesapeake", "1889", "1830")
SETUPS = [setup for setup in EVERY_SETUP if setup.game in TITLES]


def position(name):
    return kaido.load(RECORDS[name])


def saved(title, index, moves):
    """A game of tests/records, cut off after so many moves."""
    path = Path(__file__).parents[3] / "records" / title / "games.jsonl.gz"
    record = json.loads(gzip.decompress(path.read_bytes()).splitlines()[index])["record"]
    return kaido.load(record | {"moves": record["moves"][:moves]})


def choices(game):
    return engine_of(game).choices()


def wander(game, seed, moves):
    """Play at random, and yield the game itself before each move."""
    choose = random.Random(seed).choice
    for _ in range(moves):
        if game.is_over:
            return
        yield game
        game.play(choose(game.legal_moves()))


def after(game, move):
    twin = game.copy()
    twin.play(move)
    return twin


def only(rows, **fields):
    (row,) = [row for row in rows if fields.items() <= row.items()]
    return row
