"""Positions for the 18Tokaido bots, reached by dull play."""

from kaido.games.eighteenxx.engine import state_of
from tests.helpers import played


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
    return idle_until(
        game, lambda s: s.step == "stock" and s.bank_trains[1] == 0 and s.seat == seat
    )
