"""Short ways to a position of Tokaido."""

import gzip
import json
from pathlib import Path

import pytest

import kaido
from kaido.games.tokaido.components import TILE
from tests.helpers import played

NAMES = ["Aki", "Ben", "Cho", "Dai", "Emi"]


def plain(moves="", players=3, options=()):
    """A first journey, leaving in seat order, after these comma-separated moves."""
    order = "draw " + ("0 1 n" if players == 2 else " ".join(map(str, range(players))))
    return on(played("tokaido", NAMES[:players], ["first_journey", *options], [order]), moves)


def crossroads(moves="", players=3):
    return plain(moves, players, ["crossroads"])


def travelling(tile, moves="", options=()):
    """Aki is this traveller and leaves first; Ben and Cho have powers that stay out of the way."""
    idle = [other for other in ("mitsukuni", "hirotada", "zen_emon") if other != tile][:2]
    tiles = [tile, *idle]
    spare = [other for other in TILE if other not in tiles]
    deals = [f"draw {kept} {other}" for kept, other in zip(tiles, spare, strict=False)]
    start = [*deals, *(f"traveller {kept}" for kept in tiles), "draw 0 1 2"]
    return on(played("tokaido", NAMES[:3], options, start), moves)


def on(game, moves):
    for move in filter(str.strip, moves.split(",")):
        game.play(move)
    return game


def aki(game):
    return game.view(0)["players"][0]


def refusal(game, move):
    """The id of the rule that forbids the move."""
    with pytest.raises(kaido.IllegalMove) as refused:
        game.play(move)
    return refused.value.rule.id


def recorded():
    path = Path(__file__).parents[2] / "records/tokaido/games.jsonl.gz"
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]
