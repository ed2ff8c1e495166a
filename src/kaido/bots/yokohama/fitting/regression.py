"""Weights from played games: least squares on TD(lambda) returns, held near a prior."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kaido.bots.yokohama.features import THUMB
from kaido.bots.yokohama.fitting.selfplay import Played
from kaido.bots.yokohama.weights import KNOTS

Floats = NDArray[np.float64]

LAMBDA = 0.6
SHARED = 0.8  # how much is ignored of what a round brings to all seats alike
NOISE = 6.0  # points, by which a return strays from its forecast
SMOOTH = 8.0  # the pull of a weight's change towards that at the next knot, against the prior's
SWEEPS = 8
# Nothing else may count against its owner, or the search would learn to throw it away.
MAY_HARM = ("posted:", "orders", "kinds of goods", "technologies past", "president", "areas")


def _design(features: list[list[float]], lefts: Floats) -> Floats:
    """Each feature at each knot but the first, whose weights are the final scoring."""
    shares = np.stack([np.interp(lefts, KNOTS, row) for row in np.eye(len(KNOTS))[1:]], axis=1)
    design: Floats = np.array(features)[:, :, None] * shares[:, None, :]
    return design.reshape(len(features), -1)


def _unshared(values: Floats, players: int) -> Floats:
    rounds = values.reshape(-1, players, *values.shape[1:])
    unshared: Floats = rounds - SHARED * rounds.mean(axis=1, keepdims=True)
    return unshared.reshape(values.shape)


def _solved(normal: Floats, aim: Floats, floors: Floats) -> Floats:
    """Solve the normal equations, holding at 0 the weights that would sink below their floor."""
    free = np.ones(len(aim), dtype=bool)
    for _ in range(12):
        weights = np.zeros(len(aim))
        weights[free] = np.linalg.solve(normal[np.ix_(free, free)], aim[free])
        freed = np.where(free, weights >= floors, aim > normal @ weights)
        if np.array_equal(freed, free):
            break
        free = freed
    return np.maximum(weights, floors)


def feature_weights(games: list[Played], prior: dict[str, list[float]]) -> dict[str, list[float]]:
    players = len(games[0].scores)
    turns = [turn for game in games for turn in game.turns]
    lefts = np.array([turn.left for turn in turns])
    points = np.array([turn.points for turn in turns], dtype=float)
    finals = np.array([game.scores[turn.seat] for game in games for turn in game.turns], float)
    to_come = np.array([g.rounds - 1 - i // players for g in games for i in range(len(g.turns))])
    earned = _design([turn.earned for turn in turns], lefts)
    kept = _design([turn.kept for turn in turns], lefts)
    rows = _unshared(kept, players)
    steps = np.diff(np.eye(len(KNOTS) - 1), axis=0) * np.array([[0.3], [1.0], [1.0]])
    leeway = np.array([0.1 + 0.6 * np.sqrt(np.abs(row).max()) for row in THUMB.values()])
    pull = np.kron(np.diag((NOISE / leeway) ** 2), np.eye(len(steps.T)) + SMOOTH * steps.T @ steps)
    normal = rows.T @ rows + pull
    floors = np.repeat([-np.inf if n.startswith(MAY_HARM) else 0.0 for n in THUMB], len(steps.T))
    start = np.array([prior[name][1:] for name in THUMB]).ravel()
    weights = start
    for _ in range(SWEEPS):
        before, after = points + earned @ weights, points + kept @ weights
        before[to_come == 0] = after[to_come == 0] = finals[to_come == 0]
        returns = after.copy()
        for count in range(1, to_come.max() + 1):
            now = np.flatnonzero(to_come == count)
            then = now + players
            returns[now] = before[then] + LAMBDA * (returns[then] - after[then])
        targets = _unshared(np.where(to_come == 0, 0.0, returns - points), players)
        weights = _solved(normal, rows.T @ targets + pull @ start, floors)
    table = weights.reshape(len(THUMB), -1).round(3).tolist()
    return {name: [THUMB[name][0], *row] for name, row in zip(THUMB, table, strict=True)}


def pace(games: list[Played]) -> Any:
    """What turns `horizon.signs` into the rounds until the end is triggered."""
    signs = np.array([row for game in games for _, row in game.signs])
    rounds = np.array([game.rounds - 1 - now for game in games for now, _ in game.signs])
    care = 1.0 / np.sqrt(signs[:, 1] + 2.0)  # a round's error matters most near the end
    return np.linalg.lstsq(signs * care[:, None], rounds * care)[0].round(4).tolist()


def doubt(games: list[Played]) -> list[float]:
    """The scale at which forecasts of the scores best foretell the winners."""
    scores = np.array([row for game in games for _, row in game.forecasts])
    roots = np.sqrt([left for game in games for left, _ in game.forecasts])
    winners = [int(np.argmax(game.scores)) for game in games for _ in game.forecasts]
    behind = scores - scores[np.arange(len(scores)), winners][:, None]

    def surprise(scale: list[float]) -> float:
        return float(np.log(np.exp(behind / (scale[0] + scale[1] * roots)[:, None]).sum(1)).mean())

    return min(([a / 2, b / 4] for a in range(2, 14) for b in range(2, 20)), key=surprise)
