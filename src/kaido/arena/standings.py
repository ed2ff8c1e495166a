"""A match summed up: win shares with their intervals, mean scores and ratings."""

from collections import defaultdict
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
    games: int
    seats: int  # in each of its games
    win_share: float  # of its games, won from any of its seats; a shared win is split
    interval: tuple[float, float]
    mean_score: float
    rating: float
    rating_deviation: float
    seconds_per_move: float
    by_seat: list[float | None]  # its share of wins from each seat; None if it never sat there
    ahead_of: dict[str, float]  # how often it finished ahead of each other bot; a tie counts half


@dataclass(frozen=True)
class SeatStanding:
    """How one place in the turn order fared, whoever sat there."""

    win_share: float
    interval: tuple[float, float]
    mean_score: float


def standings(results: Iterable[Result]) -> list[Standing]:
    """The best rated first."""
    games = sorted(results, key=lambda result: result.number)
    found = [
        _standing(bot, [game for game in games if bot in game.bots], *rating)
        for bot, rating in _ratings(games).items()
    ]
    return sorted(found, key=lambda standing: -standing.rating)


def seat_standings(games: list[Result]) -> list[SeatStanding]:
    found = []
    for seat in range(len(games[0].bots)):
        share = fmean(_win(game, seat) for game in games)
        score = fmean(game.scores[seat] for game in games)
        found.append(SeatStanding(share, wilson_interval(share, len(games)), score))
    return found


def _standing(bot: str, games: list[Result], rating: float, deviation: float) -> Standing:
    held = [(game, seat) for game in games for seat, name in enumerate(game.bots) if name == bot]
    share = sum(_win(game, seat) for game, seat in held) / len(games)
    timed = [(game.seconds[seat], game.moves[seat]) for game, seat in held if game.moves]
    by_seat: list[list[float]] = [[] for _ in games[0].bots]
    ahead: defaultdict[str, list[float]] = defaultdict(list)
    for game, seat in held:
        by_seat[seat].append(_win(game, seat))
        for rival, rank in zip(game.bots, game.ranks, strict=True):
            if rival != bot:
                ahead[rival].append(0.5 if rank == game.ranks[seat] else game.ranks[seat] < rank)
    return Standing(
        bot=bot,
        games=len(games),
        seats=len(held) // len(games),
        win_share=share,
        interval=wilson_interval(share, len(games)),
        mean_score=fmean(game.scores[seat] for game, seat in held),
        rating=rating,
        rating_deviation=deviation,
        seconds_per_move=sum(s for s, _ in timed) / max(1, sum(moves for _, moves in timed)),
        by_seat=[fmean(wins) if wins else None for wins in by_seat],
        ahead_of={rival: fmean(each) for rival, each in ahead.items()},
    )


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the normal one, it holds near 0 and 1."""
    weight = Z_95**2 / games
    middle = (share + weight / 2) / (1 + weight)
    reach = Z_95 * sqrt(share * (1 - share) / games + weight / (4 * games)) / (1 + weight)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _win(game: Result, seat: int) -> float:
    return (game.ranks[seat] == 1) / game.ranks.count(1)


def _ratings(games: list[Result]) -> dict[str, tuple[float, float]]:
    """A bot in several seats is rated in each, and takes their mean. Bots do not drift."""
    model = PlackettLuce(tau=0.0)
    ratings = {bot: (model.mu, model.sigma) for game in games for bot in game.bots}
    for game in games:
        teams = [[model.rating(*ratings[bot])] for bot in game.bots]
        rated = model.rate(teams, ranks=[float(rank) for rank in game.ranks])
        for bot in set(game.bots):
            own = [team[0] for name, team in zip(game.bots, rated, strict=True) if name == bot]
            ratings[bot] = fmean(each.mu for each in own), fmean(each.sigma for each in own)
    return ratings
