"""Gradient descent on the network of `kaido.bots.network`.

It is written for any array library: NumPy keeps up with a few cores of self-play and installs in
seconds, and PyTorch on a GPU keeps up with many.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from array_api_compat import array_namespace, to_device

from kaido.bots.network import KNOTS, Network
from kaido.bots.position import BASELINE, PHASE
from training.recipe import Recipe
from training.replay import Array, Games

CHANCE, MARGIN = 0, 1  # the kinds of value
_SWEEPS = 3  # in each of which the returns are worked out anew
_JUDGED_TOGETHER = 1024  # positions; more would overflow the processor's cache
_SMOOTH = 0.01  # the pull of a linear weight towards those at the next knots
_LINEAR_RATE = 0.25  # of the rate; these weights act on the score directly
_SLOWING = 30_000  # games, after which the rate falls as their square root
_KEPT = 0.25  # the least share of a generation's change that is kept
_DECAYING = ("first", "own", "table", "heads")

Mover = Callable[[Array], Any]  # it puts an array where the work is done


def mover(device: str | None) -> Mover:
    if device is None:
        return np.asarray
    import torch

    return partial(torch.as_tensor, device=device)


def _fetched(array: Any) -> Array:
    return np.asarray(to_device(array, "cpu"))


class Pass:
    """The network's workings on a batch of rows, by position, seat and feature."""

    def __init__(self, weights: dict[str, Any], scale: float, rows: Any) -> None:
        self.weights, self.scale = weights, scale
        self.xp = xp = array_namespace(rows)
        self.shape = count, players = rows.shape[:2]
        rows = xp.astype(rows, weights["first"].dtype).reshape(count * players, -1)
        self.x = (rows - weights["mean"]) / weights["deviation"]
        place = rows[:, PHASE, None].clip(0, 1) * (KNOTS - 1)
        knots = xp.arange(KNOTS, dtype=rows.dtype, device=rows.device)
        self.knots = (1 - abs(place - knots)).clip(0)
        linear = (self.x @ weights["linear"] * self.knots).sum(1)
        self.first = (self.x @ weights["first"] + weights["first_bias"]).clip(0)
        self.pooled = self._by_seat(self.first).mean(1)
        table = self.pooled @ weights["table"] + weights["second_bias"]
        self.second = self._with_table(self.first @ weights["own"], table).clip(0)
        heads = self._by_seat(self.second @ weights["heads"] + weights["heads_bias"])
        self.plain = _centred((rows[:, BASELINE] / scale + linear).reshape(self.shape))
        self.scores = self.plain + _centred(heads[..., 0])
        self.slope = xp.exp(heads[..., 2].mean(1, keepdims=True).clip(None, 10))
        logits = self.slope * self.scores + heads[..., 1]
        odds = xp.exp(logits - xp.max(logits, axis=1, keepdims=True))
        self.chances = odds / odds.sum(1, keepdims=True)
        self.to_margin = scale * players / (players - 1)

    def _by_seat(self, rows: Any) -> Any:
        return rows.reshape(*self.shape, -1)

    def _with_table(self, rows: Any, table: Any) -> Any:
        """Each seat's row, plus the one row of its position."""
        return (self._by_seat(rows) + table[:, None]).reshape(rows.shape)

    def values(self) -> Any:
        return self.xp.stack([self.chances, self.scores * self.to_margin], axis=2)

    def gradients(self, targets: Any) -> dict[str, Any]:
        """Of three losses, each of which trains its own part and takes the earlier ones as given.

        They are the squared error of the linear part's score, that of the whole score, and the
        cross-entropy of the chances.
        """
        xp, weights, (count, players) = self.xp, self.weights, self.shape
        aim, surprise = targets[..., MARGIN] / self.to_margin, self.chances - targets[..., CHANCE]
        sharpening = (surprise * self.scores).mean(1, keepdims=True) * self.slope
        heads = xp.stack(xp.broadcast_arrays(self.scores - aim, surprise, sharpening), axis=2)
        heads = heads.reshape(count * players, -1) / (count * players)
        second = heads @ weights["heads"].T * (self.second > 0)
        table = self._by_seat(second).sum(1)
        pooled = table @ weights["table"].T / players
        first = self._with_table(second @ weights["own"].T, pooled) * (self.first > 0)
        plain = (self.plain - aim).reshape(-1, 1) / (count * players)
        return {
            "linear": self.x.T @ (plain * self.knots),
            "first": self.x.T @ first,
            "first_bias": first.sum(0),
            "own": self.first.T @ second,
            "table": self.pooled.T @ table,
            "second_bias": table.sum(0),
            "heads": self.second.T @ heads,
            "heads_bias": heads.sum(0),
        }


def _centred(scores: Any) -> Any:
    return scores - scores.mean(1, keepdims=True)


def values_of(weights: dict[str, Any], scale: float, rows: Any) -> Array:
    batches = [rows[at : at + _JUDGED_TOGETHER] for at in range(0, len(rows), _JUDGED_TOGETHER)]
    values = [_fetched(Pass(weights, scale, batch).values()) for batch in batches]
    return np.concatenate([np.empty((0, rows.shape[1], 2), np.float32), *values])


@dataclass(frozen=True)
class Misses:
    """How far a network's margins are from the results of games that it has not learned from."""

    whole: float  # root mean square, in the game's unit
    baseline: float  # the same for the baseline alone


def misses(network: Network, sets: list[Games], move: Mover) -> Misses:
    weights = {name: move(array) for name, array in network.arrays.items()}
    whole, baseline = [], []
    for games in sets:
        values, intended = (
            values_of(weights, network.scale, move(rows))
            for rows in (games.reached, games.intended)
        )
        ends = games.returns(values, intended, 1.0)[..., MARGIN]
        whole.append(values[..., MARGIN] - ends)
        players = games.reached.shape[1]
        scores = _centred(games.reached[..., BASELINE].astype(np.float32))
        baseline.append(scores * players / (players - 1) - ends)
    return Misses(*(float(np.concatenate(each, None).std()) for each in (whole, baseline)))


def learn(
    network: Network,
    recipe: Recipe,
    replay: list[Games],
    fresh: int,
    random: np.random.Generator,
    move: Mover,
) -> Network:
    """A network that has learned from the replay, of which the last `fresh` sets are new.

    It is a running mean of the generations' fits, which plays better than any one of them: each
    follows the luck of its own games.
    """
    before = _started(network, replay[-fresh:], random)
    weights = {name: move(array.copy()) for name, array in before.items()}
    wanted = recipe.replays * sum(games.rows for games in replay[-fresh:]) / _SWEEPS
    new = sum(len(games.lengths) for games in replay[-fresh:])
    played = network.about.get("games", 0) + new
    optimiser = _Adam(weights, recipe, played, move)
    for sweep in range(_SWEEPS):
        batches: list[tuple[Any, Any, Any]] = []
        for games in _chosen(replay, fresh, wanted, random):
            rows = move(games.reached)
            values = [values_of(weights, network.scale, r) for r in (rows, move(games.intended))]
            targets = move(games.returns(values[0], values[1], recipe.trace))
            order = move(random.permutation(len(rows)))
            count = max(1, round(len(rows) / recipe.batch))
            batches += [(rows, targets, order[at::count]) for at in range(count)]
        for step, index in enumerate(random.permutation(len(batches))):
            rows, targets, part = batches[index]
            gradients = Pass(weights, network.scale, rows[part]).gradients(targets[part])
            optimiser.step(gradients, (sweep + step / len(batches)) / _SWEEPS)
    kept = min(1.0, max(_KEPT, 4 * new / played))  # a young network has little to lose
    means = {name: old + kept * (_fetched(weights[name]) - old) for name, old in before.items()}
    return Network(network.about, means)


def _chosen(
    replay: list[Games], fresh: int, rows: float, random: np.random.Generator
) -> list[Games]:
    """The new games, and older ones at random, up to about so many rows."""
    chosen = replay[-fresh:]
    for index in random.permutation(len(replay) - fresh):
        if sum(games.rows for games in chosen) < rows:
            chosen.append(replay[index])
    return chosen


def _started(network: Network, sets: list[Games], random: np.random.Generator) -> dict[str, Array]:
    """A copy of the weights, in which features and layers that have none yet are set up."""
    weights = {name: array.astype(np.float32) for name, array in network.arrays.items()}
    new = ~weights["first"].any(1)
    if new.any():
        rows = np.concatenate([games.reached[:20_000, :, new] for games in sets], None)
        rows = rows.astype(np.float32).reshape(-1, new.sum())
        deviation = rows.std(0, dtype=np.float64)
        weights["mean"][new] = rows.mean(0, dtype=np.float64)
        # A feature that is rare in these games must not become huge in later ones.
        least = np.where(deviation > 0, np.ptp(rows, axis=0) / 8, 1)
        weights["deviation"][new] = np.maximum(deviation, least)
    if new.all():
        for name in ("first", "own", "table"):
            shape = weights[name].shape
            weights[name][:] = random.normal(0, 0.5 / np.sqrt(shape[0]), shape)
    return weights


class _Adam:
    """AdamW, with a rate that warms up and then falls to nothing."""

    def __init__(self, weights: dict[str, Any], recipe: Recipe, games: int, move: Mover) -> None:
        self.weights, self.recipe, self.steps = weights, recipe, 0
        self.rate = recipe.rate / (1 + games / _SLOWING) ** 0.5
        self.penalties = dict.fromkeys(_DECAYING, recipe.hidden_penalty / games)
        self.penalties["linear"] = recipe.linear_penalty / games
        self.means = {name: 0 * array for name, array in weights.items()}
        self.squares = {name: 0 * array for name, array in weights.items()}
        used = np.zeros((len(weights["linear"]), 1), np.float32)
        used[PHASE + 1 : recipe.linear] = 1
        steps = np.diff(np.eye(KNOTS, dtype=np.float32), axis=0)
        self.used, self.roughness = move(used), move(_SMOOTH * steps.T @ steps)

    def step(self, gradients: dict[str, Any], done: float) -> None:
        self.steps += 1
        rate = self.rate * min(self.steps / 20, 1 - done)
        for name, penalty in self.penalties.items():
            gradients[name] += penalty * self.weights[name]
        gradients["linear"] += self.weights["linear"] @ self.roughness
        gradients["linear"] *= self.used
        unbias = (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for name, gradient in gradients.items():
            weights, mean, square = self.weights[name], self.means[name], self.squares[name]
            # The tiny terms keep an idle weight's averages from becoming denormal, which is slow.
            mean += 0.1 * (gradient + 1e-20 - mean)
            square += 0.01 * (gradient * gradient + 1e-20 - square)
            if name in _DECAYING:
                weights *= 1 - rate * self.recipe.decay
            size = rate * unbias * (_LINEAR_RATE if name == "linear" else 1)
            weights -= size * mean / (square**0.5 + 1e-6)
