"""Gradient descent on the network of `kaido.bots.network`.

It is so small that NumPy trains it as fast as a framework would, and installs in seconds.
"""

from dataclasses import dataclass

import numpy as np

from kaido.bots.network import KNOTS, Network
from kaido.bots.position import BASELINE, PHASE
from training.recipe import Recipe
from training.replay import Array, Games

CHANCE, MARGIN = 0, 1  # the kinds of value
_BATCH = 256  # positions
_SWEEPS = 3  # in each of which the returns are worked out anew
_SMOOTH = 0.01  # the pull of a linear weight towards those at the next knots
_LINEAR_RATE = 0.25  # of the rate; these weights act on the score directly
_DECAYING = ("first", "own", "table", "heads")


class Pass:
    """The network's workings on a batch of rows, by position, seat and feature."""

    def __init__(self, weights: dict[str, Array], scale: float, rows: Array) -> None:
        self.weights, self.scale = weights, scale
        rows = rows.astype(weights["first"].dtype)
        self.shape = count, players = rows.shape[:2]
        rows = rows.reshape(count * players, -1)
        self.x = (rows - weights["mean"]) / weights["deviation"]
        place = rows[:, PHASE, None].clip(0, 1) * (KNOTS - 1)
        self.knots = np.maximum(0, 1 - np.abs(place - np.arange(KNOTS, dtype=rows.dtype)))
        linear = (self.x @ weights["linear"] * self.knots).sum(1)
        self.first = np.maximum(self.x @ weights["first"] + weights["first_bias"], 0)
        self.pooled = self.first.reshape(count, players, -1).mean(1)
        table = self.pooled @ weights["table"] + weights["second_bias"]
        self.second = np.maximum(self.first @ weights["own"] + table.repeat(players, 0), 0)
        heads = (self.second @ weights["heads"] + weights["heads_bias"]).reshape(count, players, -1)
        self.plain = _centred((rows[:, BASELINE] / scale + linear).reshape(self.shape))
        self.scores = self.plain + _centred(heads[..., 0])
        self.slope = np.exp(np.minimum(heads[..., 2].mean(1, keepdims=True), 10))
        logits = self.slope * self.scores + heads[..., 1]
        odds = np.exp(logits - logits.max(1, keepdims=True))
        self.chances = odds / odds.sum(1, keepdims=True)
        self.to_margin = scale * players / (players - 1)

    def values(self) -> Array:
        return np.stack([self.chances, self.scores * self.to_margin], 2)

    def gradients(self, targets: Array) -> dict[str, Array]:
        """Of three losses, each of which trains its own part and takes the earlier ones as given.

        They are the squared error of the linear part's score, that of the whole score, and the
        cross-entropy of the chances.
        """
        weights, (count, players) = self.weights, self.shape
        aim, surprise = targets[..., MARGIN] / self.to_margin, self.chances - targets[..., CHANCE]
        sharpening = (surprise * self.scores).mean(1, keepdims=True) * self.slope
        heads = np.stack([self.scores - aim, surprise, sharpening.repeat(players, 1)], 2)
        heads = heads.reshape(count * players, -1) / (count * players)
        second = heads @ weights["heads"].T * (self.second > 0)
        table = second.reshape(count, players, -1).sum(1)
        pooled = (table @ weights["table"].T / players).repeat(players, 0)
        first = (second @ weights["own"].T + pooled) * (self.first > 0)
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


def _centred(scores: Array) -> Array:
    centred: Array = scores - scores.mean(1, keepdims=True)
    return centred


def values_of(weights: dict[str, Array], scale: float, rows: Array) -> Array:
    batches = [rows[at : at + 2 * _BATCH] for at in range(0, len(rows), 2 * _BATCH)]
    nothing = np.empty((0, rows.shape[1], 2), np.float32)
    return np.concatenate([nothing, *(Pass(weights, scale, batch).values() for batch in batches)])


def returns_of(weights: dict[str, Array], scale: float, games: Games, trace: float) -> Array:
    reached, intended = (values_of(weights, scale, r) for r in (games.reached, games.intended))
    return games.returns(reached, intended, trace)


@dataclass(frozen=True)
class Misses:
    """How far a network's margins are from the results of games that it has not learned from."""

    whole: float  # root mean square, in the game's unit
    baseline: float  # the same for the baseline alone


def misses(network: Network, sets: list[Games]) -> Misses:
    whole, baseline = [], []
    for games in sets:
        ends = returns_of(network.arrays, network.scale, games, 1.0)[..., MARGIN]
        whole.append(values_of(network.arrays, network.scale, games.reached)[..., MARGIN] - ends)
        players = games.reached.shape[1]
        scores = _centred(games.reached[..., BASELINE].astype(np.float32))
        baseline.append(scores * players / (players - 1) - ends)
    return Misses(*(float(np.concatenate(each, None).std()) for each in (whole, baseline)))


def learn(
    network: Network, recipe: Recipe, replay: list[Games], fresh: int, random: np.random.Generator
) -> Network:
    """A network that has learned from the replay, of which the last `fresh` sets are new."""
    weights = _started(network, replay[-fresh:], random)
    wanted = recipe.replays * sum(games.rows for games in replay[-fresh:]) / _SWEEPS
    played = network.about.get("games", 0) + sum(len(games.lengths) for games in replay[-fresh:])
    optimiser = _Adam(weights, recipe, played)
    for sweep in range(_SWEEPS):
        batches: list[tuple[Array, Array, Array]] = []
        for games in _chosen(replay, fresh, wanted, random):
            targets = returns_of(weights, network.scale, games, recipe.trace)
            order = random.permutation(len(targets))
            parts = np.array_split(order, max(1, round(len(order) / _BATCH)))
            batches += [(games.reached, targets, part) for part in parts]
        for step, index in enumerate(random.permutation(len(batches))):
            rows, targets, part = batches[index]
            gradients = Pass(weights, network.scale, rows[part]).gradients(targets[part])
            optimiser.step(gradients, (sweep + step / len(batches)) / _SWEEPS)
    return Network(network.about, weights)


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
    rows = np.concatenate([games.reached[..., new] for games in sets], None).astype(np.float32)
    if new.any():
        rows = rows.reshape(-1, new.sum())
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

    def __init__(self, weights: dict[str, Array], recipe: Recipe, games: int) -> None:
        self.weights, self.recipe, self.steps = weights, recipe, 0
        self.penalties = dict.fromkeys(_DECAYING, recipe.hidden_penalty / games)
        self.penalties["linear"] = recipe.linear_penalty / games
        self.means = {name: np.zeros_like(array) for name, array in weights.items()}
        self.squares = {name: np.zeros_like(array) for name, array in weights.items()}
        self.used = np.zeros((len(weights["linear"]), 1), np.float32)
        self.used[PHASE + 1 : recipe.linear] = 1
        steps = np.diff(np.eye(KNOTS, dtype=np.float32), axis=0)
        self.roughness = _SMOOTH * steps.T @ steps

    def step(self, gradients: dict[str, Array], done: float) -> None:
        self.steps += 1
        rate = self.recipe.rate * min(self.steps / 20, 1 - done)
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
            weights -= size * mean / (np.sqrt(square) + 1e-6)
