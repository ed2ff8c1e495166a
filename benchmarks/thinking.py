"""Whether the bots keep to their `seconds`, and how many moves they simulate in that time."""

from statistics import median
from time import perf_counter

import kaido
from kaido.bots.levels import own_moves, strategy
from kaido.bots.strategy import Budget
from kaido.core.chance import Dice
from kaido.core.game import Game, engine_of
from kaido.games import NAMES

POSITIONS = {0.02: 150, 0.3: 40, 2.0: 8}  # by the seconds given


def decisions(name: str, count: int) -> list[Game]:
    """Positions with a choice, spread evenly over a game between `easy` bots."""
    game, bot, found = kaido.new_game(name, 4, seed=1), kaido.bot("easy", seed=1), []
    while not game.is_over:
        if len(own_moves(game)) > 1:
            found.append(game.copy())
        game.play(bot.choose(game))
    return [found[step * len(found) // count] for step in range(count)]


def timed(game: Game, seconds: float) -> float:
    bot, start = kaido.bot("strong", seed=1, seconds=seconds), perf_counter()
    bot.choose(game)
    return perf_counter() - start


def simulated(game: Game, seconds: float) -> int:
    budget = Budget(seconds, None)
    strategy(game.name).search(engine_of(game.sample(game.to_move, 1)), budget, Dice(1), [])
    return budget.moves if budget.used() > 0.9 else 0


def main() -> None:
    for name in NAMES:
        for seconds, count in POSITIONS.items():
            worst = max(timed(game, seconds) for game in decisions(name, count))
            allowed = 1.2 * seconds + 0.05
            print(f"{name:10} given {seconds} s: the longest of {count} took {worst:.3f} s", end="")
            print(f", {'within' if worst <= allowed else 'OVER'} {allowed:.3f}")
        moves = median(filter(None, (simulated(game, 0.3) for game in decisions(name, 30))))
        print(f"{name:10} 0.3 s is about {round(moves, -3):,.0f} moves")


if __name__ == "__main__":
    main()
