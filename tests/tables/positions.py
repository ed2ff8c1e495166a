"""Positions that several tests start from; all but the first are of 18Tokaido."""

import kaido
from tests.helpers import played
from tests.hosting import NAMES


def midgame(name, decisions=40):
    game, bot = kaido.new_game(name, NAMES[:3], seed=4), kaido.bot("random", seed=4)
    for _ in range(decisions):
        game.play(bot.choose(game))
    return game


def opening(*moves, players=2, options=()):
    return played("18tokaido", NAMES[:players], options, ["draw NRC", *moves])


def two_floated(options=()):
    """Aki's YSL has bought two trains, and Ben's SRC is at its `trains` step."""
    game = opening("par YSL 80", "par SRC 70", *["buy YSL ipo", "buy SRC ipo"] * 4, options=options)
    pass_until(game, acting="YSL", step="trains")
    game.play("train 2 bank")
    game.play("train 2 bank")
    return pass_until(game, acting="SRC", step="trains")


def second_stock_round():
    """Aki and Ben each preside with 60%, and Aki is to move."""
    return pass_until(two_floated(), round="SR 2")


def pass_until(game, **wanted):
    while not wanted.items() <= game.position().items():
        game.play("pass" if "pass" in map(str, game.legal_moves()) else game.legal_moves()[0])
    return game


def at_a_run():
    """Aki's YSL has a train and a route, and is to run."""
    game = pass_until(second_stock_round(), acting="YSL", step="track")
    while True:
        for move in game.legal_moves() if game.position()["step"] == "track" else ():
            trial = game.copy()
            trial.play(move)
            while trial.position()["step"] == "station":
                trial.play("pass")
            if trial.position()["step"] == "run":
                return trial
        game.play(game.legal_moves()[0])
        pass_until(game, acting="YSL", step="track")
