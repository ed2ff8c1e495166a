"""Opponents of other styles, for the arena: `kaido.bots.yokohama.fitting.pool:Builder`.

Each plays the search's first turn, with rules of thumb bent to one way of scoring.
"""

from typing import ClassVar

from kaido.bots.strategy import Budget
from kaido.bots.yokohama.beam import Shape
from kaido.bots.yokohama.strategy import Planner
from kaido.bots.yokohama.weights import Weights, thumb
from kaido.core.chance import Dice
from kaido.core.game import Game, engine_of
from kaido.core.moves import Move


class Stylist:
    likes: ClassVar[dict[str, float]]  # points added to each feature whose name starts so

    def __init__(self) -> None:
        data = thumb()
        for name, row in data["features"].items():
            more = sum(points for start, points in self.likes.items() if name.startswith(start))
            row[2:] = [weight + more for weight in row[2:]]
        weights = Weights(data)
        shape = Shape(depth=0, firsts=4, children=1, answers=1)
        self.planner = Planner(dict.fromkeys((2, 3, 4), weights), shape)
        self.planned: list[Move] = []

    def choose(self, game: Game) -> Move:
        if not self.planned or self.planned[0] not in game.legal_moves():
            engine = engine_of(game).copy()
            self.planned = self.planner.search(engine, Budget(None, 1), Dice(0), [])[0].moves
        return self.planned.pop(0)


class Builder(Stylist):
    likes: ClassVar = {"shops": 2.0, "houses": 3.0, "posted by a site": 0.05}


class Merchant(Stylist):
    likes: ClassVar = {"orders": 1.0, "icons": 2.5, "held for orders": 0.3, "technology:": -3.0}


class Scholar(Stylist):
    likes: ClassVar = {"production": 0.8, "posted: lab": 0.5}


class Pilgrim(Stylist):
    """Hurries the end at the church and the customs."""

    likes: ClassVar = {"church prize": 2.0, "customs prize": 1.0, "posted: c": 0.7}
