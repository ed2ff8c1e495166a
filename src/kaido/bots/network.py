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


def margins_of(scores: list[float]) -> list[float]:
    total, rivals = sum(scores), len(scores) - 1
    return [score - (total - score) / rivals for score in scores]


def outcome(scores: list[float], winners: list[int]) -> Value:
    """The value of a game that is over. A shared win is split."""
    chances = [1.0 / len(winners) if seat in winners else 0.0 for seat in range(len(scores))]
    return Value(chances, margins_of(scores))


@final
class Network:
    def __init__(self, about: dict[str, Any], arrays: dict[str, Any]) -> None:
        self.about: Final = about  # the trainer adds `commands`, `games` and `curve`
        self.arrays: Final = arrays
        self.features: Final[list[str]] = about["features"]
        self.scale: Final = float(about["scale"])  # a typical final margin, in the game's unit

        # Standardising is folded into the weights, and layers with one input are joined.
        entry = np.hstack([arrays["first"], arrays["linear"]]) / arrays["deviation"][:, None]
        bias = np.concatenate([arrays["first_bias"], np.zeros(KNOTS)]) - arrays["mean"] @ entry
        hidden, second = arrays["own"].shape
        self._entry: Final[Any] = np.ascontiguousarray(entry, np.float32)
        self._entry_bias: Final[Any] = bias.astype(np.float32)
        self._floor: Final[Any] = np.array([0.0] * hidden + [-np.inf] * KNOTS, np.float32)
        self._hidden: Final[int] = hidden
        self._zeros: Final[Any] = np.zeros(second, np.float32)

    def __reduce__(self) -> tuple[object, ...]:
        return Network, (self.about, self.arrays)

    def rows(self, positions: list[Position]) -> Any:
        """The features, as an array by position, seat and feature."""
        players, size = positions[0].players(), len(self.features)
        rows = vec[float]([0.0] * (len(positions) * players * size))
        for index, position in enumerate(positions):
            position.write_features(rows, index * players * size)
        buffer: Any = rows
        return np.frombuffer(buffer).astype(np.float32).reshape(len(positions), players, size)

    def values(self, positions: list[Position]) -> list[Value]:
        """Judge positions of one game together, which is far quicker than one by one."""
        values = self.values_of_rows(self.rows(positions))
        for index, position in enumerate(positions):
            if position.to_move() == NOBODY:
                values[index] = outcome(position.scores(), position.winners())
        return values

    def values_of_rows(self, rows: Any) -> list[Value]:
        # Stacked products are small enough that BLAS starts no threads, which would only contend.
        arrays, players = self.arrays, int(rows.shape[1])
        entry = rows @ self._entry
        entry += self._entry_bias
        np.maximum(entry, self._floor, out=entry)
        first = entry[:, :, : self._hidden]
        table = (np.add.reduce(first, 1, keepdims=True) / players) @ arrays["table"]
        table += arrays["second_bias"]
        second = first @ arrays["own"]
        second += table
        heads = np.maximum(second, self._zeros, out=second) @ arrays["heads"]
        heads += arrays["heads_bias"]
        parts = (rows[:, :, : PHASE + 1], entry[:, :, self._hidden :], heads)
        numbers: list[float] = np.concatenate(parts, 2).ravel().tolist()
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
