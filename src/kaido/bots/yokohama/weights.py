"""The evaluation's weights, which change with the number of turns that are left."""

import json
from importlib.resources import files
from typing import Any, Final, final

from librt.vecs import vec

from kaido.bots.yokohama.features import THUMB

KNOTS: Final = [0.0, 1.0, 3.0, 7.0, 15.0]  # turns left; a weight is linear between these
_RIPENESS: Final = [0.45, 0.8, 1.0]  # at the last three, how far from late to early a thumb is


@final
class Weights:
    def __init__(self, data: dict[str, Any]) -> None:
        self.rows: Final[list[list[float]]] = [data["features"][name] for name in THUMB]
        self.pace: Final[list[float]] = data["pace"]  # see `horizon.signs`
        self.doubt: Final[list[float]] = data["doubt"]  # see `horizon.doubt`

    def at(self, left: float) -> vec[float]:
        knot = 1
        while knot < len(KNOTS) - 1 and KNOTS[knot] < left:
            knot += 1
        share = min(1.0, (left - KNOTS[knot - 1]) / (KNOTS[knot] - KNOTS[knot - 1]))
        return vec[float]([row[knot - 1] * (1.0 - share) + row[knot] * share for row in self.rows])


def thumb() -> dict[str, Any]:
    """The rules of thumb, in the form of fitted weights."""
    features = {
        name: [row[0], row[1], *[row[1] + (row[2] - row[1]) * share for share in _RIPENESS]]
        for name, row in THUMB.items()
    }
    return {"features": features, "pace": [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0], "doubt": [2.0, 3.0]}


def fitted(players: int) -> dict[str, Any]:
    file = files("kaido.bots.yokohama").joinpath(f"weights{players}.json")
    data: dict[str, Any] = json.loads(file.read_text(encoding="utf-8"))
    return data
