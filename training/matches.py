"""Paired matches: each deal is played twice, with the two sides in each other's seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from kaido.bots.network import Network
from training.recipe import Setup
from training.selfplay import Episode, Pairing


@dataclass(frozen=True)
class Verdict:
    games: int
    margin: float  # by which one side's seats outscored the other's, on average
    error: float  # its standard error, over deals
    wins: float  # that side's share

    def __str__(self) -> str:
        return f"{self.margin:+.1f} ± {self.error:.1f}, {self.wins:.0%} of {self.games} games"

    @property
    def is_won(self) -> bool:
        return self.margin > self.error and self.wins >= 0.5


def paired(
    one: Network,
    other: Network,
    setups: Sequence[Setup],
    games: int,
    random: Random,
    explores: bool,
    effort: int | None = None,
) -> list[Pairing]:
    pairings = []
    for _ in range(max(2, games // 2)):
        setup, seed = random.choice(setups), random.getrandbits(60)
        for side in (0, 1):
            seats = [one if seat % 2 == side else other for seat in range(setup.players)]
            pairings.append(Pairing(setup, seats, seed, explores, effort))
    return pairings


def verdict(episodes: list[Episode]) -> Verdict:
    """For the side that `paired` was given first, from its games in their order."""
    gaps, wins = [], []
    for number, episode in enumerate(episodes):
        side, margins = number % 2, episode.result.margins
        gap = fmean(margins[side::2]) - fmean(margins[1 - side :: 2])
        gaps.append(gap * (len(margins) - 1) / len(margins))  # from margins back to scores
        wins.append(sum(episode.result.chances[side::2]))
    return Verdict(len(gaps), fmean(gaps), error_by_deal(gaps, 2), fmean(wins))


def error_by_deal(margins: Sequence[float], games_a_deal: int) -> float:
    """The standard error of their mean. The games of one deal share its luck, and count as one."""
    means = [fmean(margins[at : at + games_a_deal]) for at in range(0, len(margins), games_a_deal)]
    return stdev(means) / sqrt(len(means))
