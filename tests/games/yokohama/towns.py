"""Two fixed towns to play in, and the recorded games.

2 players:  bank  tea1  port1  church       3 players:  bank  canal  tea1  port1  port2
              fish1  lab1  silk1                          fish1  lab1  silk1  church
                agency  copper1                             agency  chinatown  copper1
                    customs                                     customs  fish2
"""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

import kaido
from tests.helpers import played, spelled

IDLE = "place none, home, end"


def set_up(players=2, first="ball"):
    """The moves before the first turn. `first` is the technology in the cheapest slot."""
    row = f"draw {first} exposition letterpress language gaslight patent"
    if players == 2:
        return f"""draw bank tea1 port1 church fish1 lab1 silk1 agency copper1 customs,
            draw s1 s7 s3 s4 s5 s6 s2 s8 s9 s10,
            draw import tea import yen import fish import silk copper import,
            draw a-tea, draw b-yen, draw c-4p, {row}, draw o1 o3 o5 o7 o9 o11,
            draw o26 o33, draw o2 o20, keep o26, keep o2"""
    return f"""draw bank canal tea1 port1 port2 fish1 lab1 silk1 church agency chinatown copper1
        customs fish2, draw s1 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 s12 s13,
        draw import import import import import import import import import import tea tea yen,
        draw a-tea, draw b-yen, draw c-4p, {row}, draw o1 o3 o5 o7 o9 o11,
        draw o12 o13 o14 o15 o16 o17, draw o26 o33, draw o2 o20, draw o30 o31,
        keep o26, keep o2, keep o30"""


def play(game, *turns):
    for turn in turns:
        for move in turn.split(","):
            game.play(move)
    return game


def town(*turns, players=2, **dealing):
    game = played("yokohama", ["Ana", "Ben", "Cho"][:players])
    return play(game, set_up(players, **dealing), *turns)


def at_power_five(area, players=2, **dealing):
    """Ana's president has just arrived in this area, where four assistants wait."""
    pair = f"place {area}, place {area}"
    waits = [IDLE] * (players - 1)
    return town(
        f"{pair}, home, pass, end", *waits, f"{pair}, go {area}", players=players, **dealing
    )


def knowing(technology, players=2):
    """Ana's third turn. She owns this technology, and her president is in the laboratory."""
    game = play(at_power_five("lab1", players, first=technology), f"learn {technology} 1")
    for move in ("pay 2 yen", "station copper1"):
        if move in offered(game):
            game.play(move)
    play(game, "draw electric")
    while "end" not in offered(game):
        game.play("pass")
    return play(game, "end", *[IDLE] * (players - 1))


def offered(game, start=""):
    return [move for move in spelled(game.legal_moves()) if move.startswith(start)]


def held(game, *kinds, seat=0):
    player = game.position()["players"][seat]
    return player[kinds[0]] if len(kinds) == 1 else tuple(player[kind] for kind in kinds)


def refusal(game, move):
    """The id of the rule that forbids this move."""
    with pytest.raises(kaido.IllegalMove) as refused:
        game.play(move)
    return refused.value.rule.id


@cache
def records():
    path = Path(__file__).parents[2] / "records" / "yokohama" / "games.jsonl.gz"
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line)["record"] for line in file]


def positions(record, every=1):
    """The game as it stands before every so many of its decisions. It is one changing game."""
    game = played("yokohama", record["players"], record["options"])
    for number, move in enumerate(record["moves"]):
        if number % every == 0 and not move.startswith("draw"):
            yield game
        game.play(move)
