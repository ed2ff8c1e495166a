"""Played games as arrays, and the values that their positions should have had."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from training.selfplay import Episode

Array = NDArray[Any]
_LARGEST = float(np.finfo(np.float16).max)


@dataclass(frozen=True)
class Games:
    """Games for one number of players, end to end. Rows are half precision, to fit more in."""

    reached: Array  # by step, seat and feature
    clocks: Array  # by step
    intended: Array  # the rows of `Episode.intended`
    turned_at: Array  # their steps
    lengths: Array  # by game
    results: Array  # by game and seat: the share of the win, and the margin

    @property
    def rows(self) -> int:
        return int(self.reached.shape[0] * self.reached.shape[1])

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez(file, **{each.name: getattr(self, each.name) for each in fields(self)})
        unfinished.replace(path)

    def returns(self, of_reached: Array, of_intended: Array, trace: float) -> Array:
        """TD(lambda) returns, from the network's values by step, seat and kind.

        A step counts as the best action would have turned out, so exploring biases nothing.
        """
        best = of_reached.copy()
        best[self.turned_at] = of_intended
        returns = np.empty_like(of_reached)
        last = np.cumsum(self.lengths) - 1
        returns[last] = self.results
        for back in range(1, int(self.lengths.max())):
            now = last[self.lengths > back] - back
            kept = trace ** (self.clocks[now + 1] - self.clocks[now])[:, None, None]
            returns[now] = best[now + 1] + kept * (returns[now + 1] - of_reached[now + 1])
        return returns


def load(path: Path) -> Games:
    with np.load(path) as archive:
        return Games(**archive)


def packed(episodes: list[Episode]) -> list[Games]:
    by_players: dict[int, list[Episode]] = {}
    for episode in episodes:
        if len(episode.reached):
            by_players.setdefault(len(episode.result.chances), []).append(episode)
    return [_packed(group) for _, group in sorted(by_players.items())]


def _packed(episodes: list[Episode]) -> Games:
    lengths = np.array([len(episode.reached) for episode in episodes])
    starts = np.cumsum(lengths) - lengths
    reached = np.concatenate([halved(episode.reached) for episode in episodes])
    intended = halved([rows for episode in episodes for rows in episode.intended.values()])
    turned_at = [start + at for start, e in zip(starts, episodes, strict=True) for at in e.intended]
    results = [(episode.result.chances, episode.result.margins) for episode in episodes]
    return Games(
        reached=reached,
        clocks=np.array([clock for episode in episodes for clock in episode.clocks], np.float32),
        intended=intended.reshape(-1, *reached.shape[1:]),
        turned_at=np.array(turned_at, int),
        lengths=lengths,
        results=np.array(results, np.float32).transpose(0, 2, 1),
    )


def halved(rows: Any) -> Array:
    array: Array = np.asarray(rows)
    return (
        array if array.dtype == np.float16 else array.clip(-_LARGEST, _LARGEST).astype(np.float16)
    )
