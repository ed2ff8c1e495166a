"""Reaching 18xx positions by playing moves."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

import kaido
from kaido.core.game import engine_of
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.operating.building import map_of
from tests.helpers import played, spelled

RECORDS = Path(__file__).parents[2] / "records"
NAMES = ["Aki", "Ben", "Cho", "Dai", "Eri", "Fay"]
# From Yokohama to the bay and to Tokyo: a 2 train earns 60 and 50.
YOKOHAMA = "tile I9 5 4"


def started(*moves, players=2, options=()):
    """A game without NAN if a corporation must go, after these moves."""
    game = played("18tokaido", NAMES[:players], options)
    if game.to_move == kaido.CHANCE:
        game.play("draw NAN")
    return play(game, *moves)


def auctioned(title, players=3, options=(), drawn="N&W", **wishes):
    """SR 1, once each private has gone at its price: to whom `wishes` name, or else to the last.

    A presidency that comes with one gets the lowest par price.
    """
    game = played(title, NAMES[:players], options)
    if game.to_move == kaido.CHANCE:
        game.play(f"draw {drawn}")
    while game.position()["round"] == "auction":
        if game.position()["step"] == "par":
            game.play(game.legal_moves()[0])
            continue
        (purchase,) = legal(game, "private")
        keen = (name for name, ids in wishes.items() if purchase.split()[1] in ids.split())
        is_theirs = game.position()["acting"] == next(keen, NAMES[players - 1])
        game.play(purchase if is_theirs else "pass")
    return game


def in_phase_3(title, id, par, players=3, **wishes):
    """OR 2.1 opens with Aki's corporation, which has a full treasury, no train and no track."""
    game = until(floated(auctioned(title, players, **wishes), "Aki", id, par), round="SR 2")
    state = state_of(game)
    state.bank_trains[0] = 0
    state.phase = state.title.phases[1]
    return until(game, round="OR 2.1")


def put_tiles(game, *tiles):
    """Straight onto the map, as in `H10 57 1`."""
    map = map_of(state_of(game))
    atlas = map.layout.atlas
    for hex, tile, rotation in (text.split() for text in tiles):
        lay = atlas.lay(atlas.hex_by_id[hex], atlas.tile_by_name[tile], int(rotation))
        map.layout = map.layout.with_tile(lay)
    return game


def out_of_turn(game, name):
    return spelled(engine_of(game).out_of_turn(NAMES.index(name)))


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
    """The player buys until 60% has left the IPO; in 1889, where cash is short, 50%."""
    turns(game, name, f"par {id} {par}")
    while corporation(game, id)["ipo"] > (5 if game.name == "1889" else 4):
        turns(game, name, f"buy {id} ipo")
    return game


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
def recorded_games(title="18tokaido"):
    with gzip.open(RECORDS / title / "games.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]
