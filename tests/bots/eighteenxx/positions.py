"""Positions for the railway bots: reached by dull play, or taken from records."""

import json
from functools import cache
from pathlib import Path

import kaido
from kaido.games.eighteenxx.engine import state_of
from tests.helpers import FAULTS, played


def idle(game):
    """Pass, or run and pay out; buy a train only when one must be bought."""
    legal = [str(move) for move in game.legal_moves()]
    for text in ("pass", "run", "payout"):
        if text in legal:
            return text
    return next(text for text in legal if text.endswith("bank"))


def idle_until(game, reached):
    while not reached(state_of(game)):
        game.play(idle(game))
    return game


def at_step(game, corporation, step):
    return idle_until(game, lambda s: s.step == step and s.operating().name == corporation)


def two_corporations(first="pass"):
    """Seat 0 runs SHI and seat 1 YSL, and each holds 20% of the other's. SHI is to lay track."""
    moves = [first, "par YSL 70", "par SHI 80"]
    moves += ["buy YSL ipo", "buy SHI ipo"] * 4 + ["buy SHI ipo", "buy YSL ipo"] * 2
    game = played("18tokaido", 2, ["no_corporation_discard"], moves)
    return at_step(game, "SHI", "track")


def second_stock_round():
    """Seat 0 is to move."""
    return idle_until(two_corporations(), lambda s: s.step == "stock" and s.seat == 0)


def looted(seat):
    """SHI pays all it has for a 2 train of YSL's. The seat is to move, just before that rusts."""
    game = at_step(two_corporations(), "SHI", "trains")
    game.play("train 2 bank")
    at_step(game, "YSL", "track").play("tile I9 6 3")
    at_step(game, "YSL", "trains")
    for _ in range(4):
        game.play("train 2 bank")
    at_step(game, "SHI", "trains").play("train 2 YSL 720")
    idle_until(game, lambda s: s.step == "stock" and s.bank_trains[1] == 0 and s.seat == seat)
    return game


def doomed(seat):
    """The same in the last stock round, with nothing to buy. SHI needs a D, and YSL has a 6."""
    game = looted(seat)
    state = state_of(game)
    state.phase, state.bank_trains = state.title.phases[-1], [0, 0, 0, 0, 0, 19]
    state.corporation("SHI").trains = ()
    state.corporation("YSL").trains = (state.title.train_named["6"],)
    state.unstarted = state.unsold = ()
    for corporation in state.corporations:
        corporation.removed, corporation.ipo = corporation.ipo, 0
    return game


def fault(name, moves):
    """The position after so many moves of one of the recorded faults."""
    record = json.loads((FAULTS / f"{name}.json").read_text(encoding="utf-8"))
    return kaido.load({**record, "moves": record["moves"][:moves]})


@cache
def recorded(title):
    """The record of a game of four between bots."""
    path = Path(__file__).with_name("games") / f"{title}.json"
    return json.loads(path.read_text(encoding="utf-8"))


def replayed(title):
    """One game object, before each move of that record, with the move."""
    record = recorded(title)
    game = kaido.new_game(title, record["players"], record["options"], draws="manual")
    for move in record["moves"]:
        if game.to_move != kaido.CHANCE:
            yield game, move
        game.play(move)
