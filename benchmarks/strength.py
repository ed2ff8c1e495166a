"""The bots' matches, by effort so that they repeat. Give a game's name to play only its own."""

import sys
from statistics import fmean

from kaido.arena import matches
from kaido.arena.entrants import entrant
from kaido.arena.games import Match, Result
from kaido.arena.standings import standings
from kaido.bots.network import margins_of
from training.matches import error_by_deal

ROAD = "training.tokaido"
PORT = "training.yokohama"

# The number of games, and the bots: one, and then its rivals, of which the last fills the table.
# The first `strong` of each game has about a quarter of its real time, and so has `master`.
MATCHES = {
    "18tokaido": [  # `benchmarks.railways` has more, and the other titles
        (100, "master@430000moves strong@65000moves"),
        (100, "easy"),
    ],
    "tokaido": [
        (200, "master@73000moves strong@11000moves"),
        (200, "strong@2000moves easy"),
        (40, f"strong@2000moves {ROAD}:Dawdler {ROAD}:Painter {ROAD}:Spender"),
        (100, "easy"),
    ],
    "crossroads": [
        (100, "strong@1000moves easy"),
        (100, "easy"),
    ],
    "yokohama": [
        (100, "master@80000moves strong@12000moves"),
        (100, "strong@2000moves easy"),
        (40, f"strong@2000moves {PORT}:Builder {PORT}:Merchant {PORT}:Scholar"),
        (100, "easy"),
        (40, "strong@12000moves"),  # for the length of its games
    ],
}
# A name in `MATCHES` that is more than a game: that game, and its options.
SETUPS = {"tokaido": ("tokaido", ("gastronomy",)), "crossroads": ("tokaido", ("crossroads",))}


def report(game: str, games: int, bots: list[str], players: int = 4) -> str:
    seats = [*bots, *bots[-1:] * (players - len(bots))]
    name, options = SETUPS.get(game, (game, ()))
    match = Match(name, tuple(entrant(bot) for bot in seats), options)
    results = list(matches.run(match, games))
    own = next(each for each in standings(results) if each.bot == bots[0])
    if len(bots) == 1:
        rounds = [result.rounds for result in results]
        return (
            f"{bots[0]} in self-play, {games} games: {own.mean_score:.1f} "
            f"in {fmean(rounds):.1f} rounds, and at most {max(rounds)}"
        )
    rivals, (low, high) = ", ".join(bot.rpartition(":")[2] for bot in bots[1:]), own.interval
    return (
        f"{bots[0]} against {rivals}, {games} games: {own.win_share:.1%} "
        f"({low:.0%} to {high:.0%}), margin {_margin(results, bots[0], players)}"
    )


def _margin(results: list[Result], bot: str, players: int) -> str:
    """The bot's mean lead over its average rival, and the standard error over deals."""
    leads = [
        margins_of([float(score) for score in result.scores])[result.bots.index(bot)]
        for result in sorted(results, key=lambda result: result.number)
    ]
    return f"{fmean(leads):+.1f} ± {error_by_deal(leads, players):.1f}"


def main(games: list[str]) -> None:
    for game in games or MATCHES:
        print(game)
        for count, bots in MATCHES[game]:
            print(f"  {report(game, count, bots.split())}", flush=True)
        named = " ".join(bots for _, bots in MATCHES[game]).split()
        strong = next(bot for bot in named if bot.startswith("strong"))
        for pair in (["medium", "easy"], [strong, "medium"]):
            print(f"  Two players, {report(game, 100, pair, players=2)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
