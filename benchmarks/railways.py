"""The railway bots at four players: `strong` against three `easy`, itself, and each exploiter.

python -m benchmarks.railways [GAMES [EFFORT [TITLE ...]]]

Unlike the arena, it lets a player offer to buy from another, so that `accepts` is tested too.
"""

import sys
from collections.abc import Callable
from statistics import fmean, stdev

from joblib import Parallel, delayed

import kaido
from kaido.bots import Bot
from kaido.bots.levels import Player
from kaido.core.game import engine_of
from kaido.games import RAILWAYS
from training.eighteenxx.exploiters import EXPLOITERS, Plain

PLAYERS = 4
RIVALS = ["easy", "strong", *(exploiter.__name__ for exploiter in EXPLOITERS)]


def play(title: str, rival: str, effort: int, number: int) -> tuple[float, float, bool]:
    """`strong`'s share of the win and its margin, and whether a bankruptcy ended the game."""
    makers: dict[str, Callable[[int], Bot]] = {each.__name__: each for each in EXPLOITERS}
    makers["easy"] = lambda seed: kaido.bot("easy", seed)
    makers["strong"] = lambda seed: kaido.bot("strong", seed, effort=effort)
    game, seat = kaido.new_game(title, PLAYERS, seed=number // PLAYERS), number % PLAYERS
    bots = [makers["strong" if n == seat else rival](8 * number + n) for n in range(PLAYERS)]
    while not game.is_over:
        bot, engine = bots[game.to_move or 0], engine_of(game)
        for offer in bot.offers(game) if isinstance(bot, Plain) else []:
            seller = bots[engine.seller(offer) or 0]
            if isinstance(seller, Player) and seller.accepts(game, offer):
                game.play(offer)
                break
        else:
            game.play(str(bot.choose(game)))
    scores, ranks = game.scores(), game.ranks()
    margin = scores[seat] - (sum(scores) - scores[seat]) / (PLAYERS - 1)
    bankruptcy = game.record()["moves"][-1] == "bankrupt"
    return (ranks[seat] == 1) / ranks.count(1), margin, bankruptcy


def report(title: str, rival: str, games: int, effort: int, jobs: int = -1) -> str:
    results = Parallel(jobs)(delayed(play)(title, rival, effort, n) for n in range(games))
    wins, margins, bankruptcies = zip(*results, strict=True)
    return (
        f"{title}, against {rival}: {sum(wins):g} of {games} won, margin {fmean(margins):+.0f} "
        f"± {stdev(margins) / games**0.5:.0f}, {sum(bankruptcies)} ended in bankruptcy"
    )


def main(games: str = "100", effort: str = "20000", *titles: str) -> None:
    for title in titles or RAILWAYS:
        for rival in RIVALS:
            print(report(title, rival, int(games), int(effort)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
