"""The planner's weights, which change with the number of turns that are left."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kaido.bots.network import Network
from kaido.bots.position import PHASE
from kaido.bots.yokohama.features import THUMB

_TURNS: Final = [0.0, 1.0, 3.0, 7.0, 15.0]  # left at the network's knots, from the last one back
_RIPENESS: Final = [0.45, 0.8, 1.0]  # at the last three, how far from late to early a thumb is


def _place(left: float) -> float:
    """Where so many turns lie among the knots, from 0 at the end of the game."""
    knot = 1
    while knot < len(_TURNS) - 1 and _TURNS[knot] < left:
        knot += 1
    return knot - 1 + min(1.0, (left - _TURNS[knot - 1]) / (_TURNS[knot] - _TURNS[knot - 1]))


def phase(left: float) -> float:
    return 1.0 - _place(left) / (len(_TURNS) - 1)


@final
class Weights:
    def __init__(self, by_feature: list[list[float]]) -> None:
        self.by_feature: Final = by_feature
        self.by_knot: Final = [
            vec[float]([row[knot] for row in by_feature]) for knot in range(len(_TURNS))
        ]

    def at(self, left: float) -> vec[float]:
        place = _place(left)
        knot = min(int(place), len(_TURNS) - 2)
        below, above, share = self.by_knot[knot], self.by_knot[knot + 1], place - knot
        weights = below[:]
        size: i64 = len(weights)
        for index in range(size):
            weights[index] += share * (above[index] - below[index])
        return weights


RULES_OF_THUMB: Final = Weights(
    [
        [row[0], row[1], *[row[1] + (row[2] - row[1]) * share for share in _RIPENESS]]
        for row in THUMB.values()
    ]
)


def learned(network: Network, share: float = 1.0) -> Weights:
    """The rules of thumb with this share of the network's linear part. At the end they're exact."""
    linear = network.linear_weights()[PHASE + 1 :]
    corrections = [[share * weight for weight in row] for row in linear]
    return Weights(
        [
            [row[0], *[row[knot] + corrections[index][-1 - knot] for knot in range(1, len(row))]]
            for index, row in enumerate(RULES_OF_THUMB.by_feature)
        ]
    )
