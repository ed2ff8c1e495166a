"""Improving the policy: an action becomes likelier if its period went better than was expected.

The value network is the critic. A little entropy is rewarded, which makes an action's score
proportional to its worth, so that the search can take it as a first guess.
"""

from typing import Any, NamedTuple

import numpy as np

from kaido.bots.eighteenxx.policy import HIDDEN, IDLE, SELL, TRANSFER, WIDTH
from kaido.bots.eighteenxx.position import RUIN
from kaido.bots.network import Network
from training import learning, replay
from training.replay import Array
from training.selfplay import Episode

KIND, SEAT, SCORE, CHOSEN = range(WIDTH, WIDTH + 4)  # the columns that end a recorded row
_WIN = 700.0  # the margin that a win is worth
_TEMPERATURE = 4.0  # the margin that a unit of entropy is worth
_FUSS = 4.0  # the cost of a sale or a transfer, so that none is made for nothing
_GAMES_A_STEP = 20
_RATE = 0.005
_SLOWING = 4000  # games, after which the rate falls as their square root


class Notes(NamedTuple):
    """The policy's decisions in one game."""

    rows: Array  # of every action that was scored
    starts: Array  # by decision: its first row
    periods: Array  # by decision
    is_ruined: bool  # whether a bankruptcy ended the game


def softmax(scores: Array, starts: Array, decisions: Array) -> Array:
    """Within each decision. `decisions` gives each row's, and `starts` each one's first row."""
    odds = np.exp(scores - np.maximum.reduceat(scores, starts)[decisions])
    chances: Array = odds / np.add.reduceat(odds, starts)[decisions]
    return chances


def gradient(weights: Array, rows: Array, starts: Array, advantages: Array) -> Array:
    """Of the advantage and the entropy that the policy expects, summed over these decisions."""
    decisions = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(rows)))
    scores, passes = np.zeros(len(rows), weights.dtype), []
    for kind in range(IDLE):
        (members,) = np.nonzero(rows[:, KIND] == kind)
        inputs = rows[members, :WIDTH]
        sums = inputs @ weights[kind, :WIDTH]
        hidden = np.maximum(sums[:, :HIDDEN], 0)
        scores[members] = sums[:, HIDDEN] + hidden @ weights[kind, WIDTH, :HIDDEN]
        passes.append((members, inputs, hidden))
    chances, chosen = softmax(scores, starts, decisions), rows[:, CHOSEN]
    # The games were played by earlier and by leaning policies, so each choice is weighted by how
    # much likelier it is now.
    then = softmax(rows[:, SCORE], starts, decisions)
    weight = np.minimum(chances[chosen > 0] / then[chosen > 0], 2.0)
    fuss = _FUSS * np.isin(rows[:, KIND], (SELL, TRANSFER))
    known = -_TEMPERATURE * np.log(chances + 1e-12) - fuss
    known -= np.add.reduceat(chances * known, starts)[decisions]
    pulls = ((weight * advantages)[decisions] * (chosen - chances) + chances * known).astype(
        weights.dtype
    )
    result = np.zeros_like(weights)
    for kind, (members, inputs, hidden) in enumerate(passes):
        pull = pulls[members, None]
        result[kind, WIDTH, :HIDDEN] = (pull * hidden).sum(0)
        back = pull * weights[kind, WIDTH, :HIDDEN] * (hidden > 0)
        result[kind, :WIDTH] = inputs.T @ np.hstack([back, pull])
    return result


def _advantages(network: Network, episodes: list[Episode], trace: float) -> list[Array]:
    """For each episode, by period and seat: how much better it went than the network expected."""
    found: dict[int, Array] = {}
    for games in replay.packed(episodes):
        values = learning.values_of(network.arrays, network.scale, games.reached)
        gains = games.returns(values, values[:0], trace) - values
        gains = gains[..., learning.MARGIN] + _WIN * gains[..., learning.CHANCE]
        members = [
            n for n, each in enumerate(episodes) if len(each.result.chances) == gains.shape[1]
        ]
        found.update(zip(members, np.split(gains, np.cumsum(games.lengths)[:-1]), strict=True))
    return [found[n] - _spoils(episode) for n, episode in enumerate(episodes)]


def _spoils(episode: Episode) -> float:
    """What one seat's `RUIN` adds to each other's margin.

    It is taken back from all, or they would learn to bankrupt a rival for its own sake.
    """
    return RUIN / (len(episode.result.chances) - 1) if episode.notes.is_ruined else 0.0


class PolicyLearner:
    """One pass of Adam over each generation's games."""

    def __init__(self, growth: dict[str, Any], trace: float) -> None:
        self.growth, self.trace, self.steps = growth, trace, 0
        self.mean: Any = 0.0
        self.square: Any = 0.0

    def __call__(self, network: Network, episodes: list[Episode]) -> Network:
        weights = network.arrays["policy"].copy()
        rate = _RATE / (1 + network.about.get("games", 0) / _SLOWING) ** 0.5
        games = list(zip(episodes, _advantages(network, episodes, self.trace), strict=True))
        for at in range(0, len(games), _GAMES_A_STEP):
            self._step(weights, gradient(weights, *_joined(games[at : at + _GAMES_A_STEP])), rate)
        return Network(
            {**network.about, "growth": self.growth}, {**network.arrays, "policy": weights}
        )

    def _step(self, weights: Array, gradient: Array, rate: float) -> None:
        self.steps += 1
        self.mean += 0.1 * (gradient + 1e-20 - self.mean)
        self.square += 0.01 * (gradient * gradient + 1e-20 - self.square)
        rate *= min(self.steps / 20, 1) * (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        weights += rate * self.mean / (np.sqrt(self.square) + 1.0)


def _joined(games: list[tuple[Episode, Array]]) -> tuple[Array, Array, Array]:
    """The rows, the decisions' first rows, and the decisions' advantages, of several games."""
    all_rows, all_starts, advantages, count = [], [], [], 0
    for episode, gains in games:
        rows, starts, periods, _ = episode.notes
        all_rows.append(rows)
        all_starts.append(starts + count)
        advantages.append(gains[periods, rows[starts, SEAT].astype(int)])
        count += len(rows)
    return np.concatenate(all_rows), np.concatenate(all_starts), np.concatenate(advantages)
