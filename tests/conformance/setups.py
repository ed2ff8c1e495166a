"""Each game, player count and option, and random positions of them."""

import random
from dataclasses import dataclass
from functools import cache

import kaido
from kaido.games import NAMES, definition

VALUED_OPTIONS = {"dividends": "dividends:1846"}


@dataclass(frozen=True)
class Setup:
    game: str
    players: int
    options: tuple[str, ...]

    def __str__(self):
        return "-".join([self.game, str(self.players), *self.options])

    def start(self, seed=None, draws="auto"):
        return kaido.new_game(self.game, self.players, self.options, seed=seed, draws=draws)


def _setups():
    for name in NAMES:
        for players in definition(name).players:
            yield Setup(name, players, ())
            fitting = [o for o in definition(name).options if not o.players or players in o.players]
            together = []
            for option in fitting:
                yield Setup(name, players, (VALUED_OPTIONS.get(option.name, option.name),))
                if not any(
                    o.name in option.excludes or option.name in o.excludes for o in together
                ):
                    together.append(option)
            if len(together) > 1:
                names = [VALUED_OPTIONS.get(option.name, option.name) for option in together]
                yield Setup(name, players, tuple(names))


EVERY_SETUP = list(_setups())


@cache
def random_positions(setup, seed=1, count=4):
    """The opening, the end and some positions between, of one random game. Do not change them."""
    game, choose = setup.start(seed), random.Random(seed).choice
    positions = [game.copy()]
    while not game.is_over and len(positions) < 600:
        game.play(choose(game.legal_moves()))
        positions.append(game.copy())
    inner = range(1, len(positions) - 1)
    between = sorted(random.Random(seed).sample(inner, min(count, len(inner))))
    return [positions[0], *(positions[index] for index in between), positions[-1]]


def seats(game):
    return [None, *range(len(game.players))]


def everything(game):
    """All that can be seen of a game without replaying it."""
    views = [game.view(seat) for seat in seats(game)]
    legal = [str(move) for move in game.legal_moves()]
    return game.position(), game.record(), views, legal, game.to_move, game.scores(), game.ranks()
