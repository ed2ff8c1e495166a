"""A match summed up: win shares with their intervals, mean scores and ratings."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from openskill.models import PlackettLuce

from kaido.arena.games import Result

Z_95 = 1.96


@dataclass(frozen=True)
class Standing:
    bot: str
    seats: int
    win_share: float  # of the games, won from any of its seats; a shared win is split
    interval: tuple[float, float]
    mean_score: float
    rating: float
    rating_deviation: float


def standings(results: Iterable[Result]) -> list[Standing]:
    """The best rated first."""
    games = sorted(results, key=lambda result: result.number)
    ratings = _ratings(games)
    found = []
    for bot, (rating, deviation) in ratings.items():
        share = fmean(_wins(game, bot) for game in games)
        scores = [s for g in games for name, s in zip(g.bots, g.scores, strict=True) if name == bot]
        interval = wilson_interval(share, len(games))
        seats = games[0].bots.count(bot)
        found.append(Standing(bot, seats, share, interval, fmean(scores), rating, deviation))
    return sorted(found, key=lambda standing: -standing.rating)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the normal one, it holds near 0 and 1."""
    weight = Z_95**2 / games
    middle = (share + weight / 2) / (1 + weight)
    reach = Z_95 * sqrt(share * (1 - share) / games + weight / (4 * games)) / (1 + weight)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _wins(game: Result, bot: str) -> float:
    winners = [name for name, rank in zip(game.bots, game.ranks, strict=True) if rank == 1]
    return winners.count(bot) / len(winners)


def _ratings(games: list[Result]) -> dict[str, tuple[float, float]]:
    """A bot in several seats is rated in each, and takes their mean. Bots do not drift."""
    model = PlackettLuce(tau=0.0)
    ratings = {bot: (model.mu, model.sigma) for game in games[:1] for bot in game.bots}
    for game in games:
        teams = [[model.rating(*ratings[bot])] for bot in game.bots]
        rated = model.rate(teams, ranks=[float(rank) for rank in game.ranks])
        for bot in ratings:
            own = [team[0] for name, team in zip(game.bots, rated, strict=True) if name == bot]
            ratings[bot] = fmean(each.mu for each in own), fmean(each.sigma for each in own)
    return ratings
