"""The value network that all games share, and its file.

Each seat's row of features passes through the same weights, so one network serves every number of
players. With `x` the standardised row, and means taken over the seats:

    first  = relu(x @ first + first_bias)
    second = relu(first @ own + mean(first) @ table + second_bias)
    correction, edge, sharpness = second @ heads + heads_bias
    score  = baseline + scale * (x @ linear[phase] + correction)
    chance = softmax(exp(mean(sharpness)) * score / scale + edge)

`linear` has a column for each of `KNOTS` evenly spaced phases, and is interpolated between them.
A file is a NumPy archive of those arrays, with its description as JSON text under `about`.
"""

import json
from math import exp
from pathlib import Path
from typing import Any, Final, final

import numpy as np
from librt.vecs import vec

from kaido.bots.position import BASELINE, PHASE, Position
from kaido.core.engine import NOBODY

FORMAT: Final = "kaido-network/1"
KNOTS: Final = 5
HEADS: Final = 3
_BY_FEATURE: Final = ("mean", "deviation", "first", "linear")


@final
class Value:
    """How a game will end, by seat. A margin is a score less the mean of the others' scores."""

    def __init__(self, chances: list[float], margins: list[float]) -> None:
        self.chances: Final = chances
        self.margins: Final = margins

    def __reduce__(self) -> tuple[object, ...]:
        return Value, (self.chances, self.margins)


def margins_of(scores: list[float]) -> list[float]:
    total, rivals = sum(scores), len(scores) - 1
    return [score - (total - score) / rivals for score in scores]


def outcome(scores: list[float], winners: list[int]) -> Value:
    """The value of a game that is over. A shared win is split."""
    chances = [1.0 / len(winners) if seat in winners else 0.0 for seat in range(len(scores))]
    return Value(chances, margins_of(scores))


@final
class _Layers:
    """The same network in the fewest NumPy calls, since each costs more than its arithmetic.

    Standardising is folded into the weights. A bias becomes a floor, as `relu(x + b)` is
    `max(x, -b) + b`, and the `+ b` passes to the next layer through a unit that is always 1.
    The baseline, the phase and the linear part pass through units that have no floor.
    """

    def __init__(self, arrays: dict[str, Any]) -> None:
        features, hidden = arrays["first"].shape
        second, passing = len(arrays["second_bias"]), PHASE + 1 + KNOTS
        first, linear = (arrays[n] / arrays["deviation"][:, None] for n in ("first", "linear"))
        bias = arrays["first_bias"] - arrays["mean"] @ first
        second_bias = arrays["second_bias"] + bias @ (arrays["own"] + arrays["table"])
        entry = np.hstack([np.zeros((features, 1)), np.eye(features, PHASE + 1), linear, first])
        middle = np.zeros((1 + passing + hidden, 2, 1 + passing + second))
        middle[1 : 1 + passing, 0, 1 : 1 + passing] = np.eye(passing)
        middle[-hidden:, :, -second:] = np.stack([arrays["own"], arrays["table"]], 1)
        last = np.zeros((1 + passing + second, passing + HEADS))
        last[1 : 1 + passing, :passing], last[-second:, passing:] = np.eye(passing), arrays["heads"]
        last[0, PHASE + 1 : passing] = -arrays["mean"] @ linear
        last[0, passing:] = arrays["heads_bias"] + second_bias @ arrays["heads"]
        unfloored = [1.0] + [-np.inf] * passing
        self.entry: Final[Any] = _single(entry)
        self.first_floor: Final[Any] = _single(np.concatenate([unfloored, -bias]))
        self.middle: Final[Any] = _single(middle.reshape(len(middle), -1))
        self.second_floor: Final[Any] = _single(np.concatenate([unfloored, -second_bias]))
        self.last: Final[Any] = _single(last)

    def outputs(self, rows: Any, players: int) -> Any:
        """By position and seat: the baseline, the phase, the linear part by knot, and the heads."""
        # Stacked products are small enough that BLAS starts no threads, which would only contend.
        first = np.maximum(rows @ self.entry, self.first_floor)
        second = _POOLING[players] @ (first @ self.middle).reshape(len(rows), 2 * players, -1)
        return np.maximum(second, self.second_floor) @ self.last


def _single(array: Any) -> Any:
    return np.ascontiguousarray(array, np.float32)


def _pooling(players: int) -> Any:
    """From an own and a table row for each seat, to the own one plus the mean of the table ones."""
    both = np.stack([np.eye(players), np.full((players, players), 1 / players)], 2)
    return _single(both.reshape(players, -1))


_POOLING: Final = {players: _pooling(players) for players in range(2, 9)}


@final
class Network:
    def __init__(self, about: dict[str, Any], arrays: dict[str, Any]) -> None:
        self.about: Final = about  # the trainer adds `commands`, `games` and `curve`
        self.arrays: Final = arrays
        self.features: Final[list[str]] = about["features"]
        self.scale: Final = float(about["scale"])  # a typical final margin, in the game's unit

        self._layers: Final = _Layers(arrays)

    def __reduce__(self) -> tuple[object, ...]:
        return Network, (self.about, self.arrays)

    def rows(self, positions: list[Position]) -> Any:
        """The features, as an array by position, seat and feature."""
        players, size = positions[0].players(), len(self.features)
        rows = vec[float]([0.0] * (len(positions) * players * size))
        for index, position in enumerate(positions):
            position.write_features(rows, index * players * size)
        buffer: Any = rows
        return np.ndarray((len(positions), players, size), float, buffer).astype(np.float32)

    def values(self, positions: list[Position]) -> list[Value]:
        """Judge positions of one game together, which is far quicker than one by one."""
        values = self.values_of_rows(self.rows(positions))
        for index, position in enumerate(positions):
            if position.to_move() == NOBODY:
                values[index] = outcome(position.scores(), position.winners())
        return values

    def values_of_rows(self, rows: Any) -> list[Value]:
        players = int(rows.shape[1])
        numbers: list[float] = self._layers.outputs(rows, players).ravel().tolist()
        size = players * (PHASE + 1 + KNOTS + HEADS)
        return [self._value(numbers, at, players) for at in range(0, len(numbers), size)]

    def _value(self, numbers: list[float], at: int, players: int) -> Value:
        scores, odds, sharpness = [0.0] * players, [0.0] * players, 0.0
        for seat in range(players):
            place = min(max(numbers[at + PHASE], 0.0), 1.0) * (KNOTS - 1)
            knot = min(int(place), KNOTS - 2)
            below, above = numbers[at + PHASE + 1 + knot], numbers[at + PHASE + 2 + knot]
            heads = at + PHASE + 1 + KNOTS
            correction = below + (above - below) * (place - knot) + numbers[heads]
            scores[seat] = numbers[at + BASELINE] + self.scale * correction
            odds[seat] = numbers[heads + 1]
            sharpness += numbers[heads + 2] / players
            at = heads + HEADS
        slope = exp(min(sharpness, 10.0)) / self.scale
        logits = [slope * scores[seat] + odds[seat] for seat in range(players)]
        most, total = max(logits), 0.0
        for seat in range(players):
            each = exp(logits[seat] - most)
            odds[seat] = each
            total += each
        return Value([each / total for each in odds], margins_of(scores))

    def linear_weights(self) -> list[list[float]]:
        """By feature and knot, the score that one unit adds in the linear part alone.

        That part is trained to be the best that it can by itself, so a proposer may steer by it.
        """
        weights = self.scale * self.arrays["linear"] / self.arrays["deviation"][:, None]
        rows: list[list[float]] = weights.tolist()
        return rows

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez_compressed(file, about=json.dumps(self.about).encode(), **self.arrays)
        unfinished.replace(path)


def untrained(features: list[str], scale: float, hidden: int = 64, second: int = 32) -> Network:
    """A network that corrects nothing, so that its scores are the baseline's."""
    shapes = {
        "mean": [len(features)],
        "first": [len(features), hidden],
        "first_bias": [hidden],
        "linear": [len(features), KNOTS],
        "own": [hidden, second],
        "table": [hidden, second],
        "second_bias": [second],
        "heads": [second, HEADS],
        "heads_bias": [HEADS],
    }
    arrays: dict[str, Any] = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
    arrays["deviation"] = np.ones(len(features), np.float32)
    return Network({"format": FORMAT, "features": features, "scale": scale}, arrays)


def load(path: Path, features: list[str]) -> Network:
    """Features are matched by name, so one that is newer than the file starts with no weight."""
    with np.load(path, allow_pickle=False) as archive:
        arrays: dict[str, Any] = {name: archive[name] for name in archive.files}
    about: dict[str, Any] = json.loads(arrays.pop("about").item())
    if about["format"] != FORMAT:
        raise ValueError(f"{path} is in the format {about['format']}, not {FORMAT}.")
    known = {name: index for index, name in enumerate(about["features"])}
    places = [known.get(name, -1) for name in features]
    for name in _BY_FEATURE:
        blank = np.full_like(arrays[name][:1], name == "deviation")
        arrays[name] = np.concatenate([arrays[name], blank])[places]
    return Network({**about, "features": features}, arrays)
