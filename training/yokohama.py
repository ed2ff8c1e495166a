"""How Yokohama is trained, and its rivals of other styles.

The arena can seat those too, as in `kaido arena yokohama strong training.yokohama:Builder`.
"""

from typing import ClassVar

from kaido.bots.network import untrained
from kaido.bots.position import GREEDY
from kaido.bots.strategy import Budget
from kaido.bots.yokohama.features import THUMB
from kaido.bots.yokohama.rows import NAMES, PLANNED
from kaido.bots.yokohama.strategy import SCALE, STRATEGY, YokohamaStrategy
from kaido.bots.yokohama.weights import Weights
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.game import Game, engine_of
from kaido.core.moves import Move
from kaido.games.yokohama.components import GOODS, STATION, TECHNOLOGIES
from kaido.games.yokohama.engine import state_of
from kaido.games.yokohama.moves import GET_ASSISTANT, GET_HOUSE, GET_SHOP
from kaido.games.yokohama.turn.rewards import fetch
from training.recipe import BOTS, Recipe, Setup


class Stylist:
    """It takes the planner's first turn, with the weights bent to one way of scoring."""

    likes: ClassVar[dict[str, float]]  # points added to each feature whose name starts so

    def __init__(self, seed: int = 0) -> None:
        self.strategy, self.dice = YokohamaStrategy(STRATEGY.network), Dice(seed)
        rows = []
        for name, row in zip(THUMB, self.strategy.weights.by_feature, strict=True):
            more = sum(points for start, points in self.likes.items() if name.startswith(start))
            rows.append([*row[:2], *(weight + more for weight in row[2:])])
        self.strategy.weights = Weights(rows)
        self.planned: list[Move] = []

    def choose(self, game: Game) -> Move:
        if not self.planned or self.planned[0] not in game.legal_moves():
            position = self.strategy.position(engine_of(game), Budget(None, None))
            self.planned = position.actions(GREEDY, self.dice)[0].moves
        return self.planned.pop(0)


class Builder(Stylist):
    likes: ClassVar = {"shops": 2.0, "houses": 3.0, "posted by a site": 0.05}


class Merchant(Stylist):
    likes: ClassVar = {"orders": 1.0, "icons": 2.5, "held for orders": 0.3, "technology:": -3.0}


class Scholar(Stylist):
    likes: ClassVar = {"production": 0.8, "posted: lab": 0.5}


class Pilgrim(Stylist):
    """It hurries the end at the church and the customs."""

    likes: ClassVar = {"church prize": 2.0, "customs prize": 1.0, "posted: c": 0.7}


def windfall(engine: Engine, seat: int, dice: Dice) -> bool:
    """Now and then, give the seat something or take it away."""
    state, kind = state_of(engine), dice.below(400)
    player = state.players[seat]
    if kind >= 100 or not state.round:
        return False
    if kind < 45:
        what = (*GOODS, "yen", "yen", "imports")[dice.below(len(GOODS) + 3)]
        change = (1 if what == "imports" else 1 + dice.below(3)) * (1 if dice.below(5) < 2 else -1)
        setattr(player, what, max(0, getattr(player, what) + change))
    elif kind < 57:
        piece = (GET_ASSISTANT, GET_SHOP, GET_HOUSE)[dice.below(3)]
        if getattr(player.warehouse, piece.piece + "s"):
            fetch(player, piece)
    elif kind < 65:
        card = list(TECHNOLOGIES.values())[dice.below(len(TECHNOLOGIES))]
        if not player.owns(card) and card is not STATION:
            player.technologies = (*player.technologies, card)
            player.known |= card.bit
    else:
        area = state.town.areas[dice.below(len(state.town.areas))]
        staffed = [each for each in state.town.areas if each.bit & player.staffed]
        if staffed and dice.below(2):
            player.send(staffed[dice.below(len(staffed))], -1)
        if player.hand.assistants and dice.below(4):
            player.send(area, 1)
    return True


RECIPE = Recipe(
    strategy=YokohamaStrategy,
    untrained=untrained(NAMES, SCALE, hidden=128, second=48),
    weights=BOTS / "yokohama" / "network.npz",
    setups=[
        *[Setup("yokohama", 4)] * 6,
        *[Setup("yokohama", 3)] * 3,
        *[Setup("yokohama", 2)] * 2,
        Setup("yokohama", 2, ("passive_dummy",)),
    ],
    rivals=[Builder, Merchant, Scholar, Pilgrim],
    games=600,
    disturb=windfall,
    most_decisions=160,
    linear=PLANNED,
    trace=0.3,
    replays=8,
    linear_penalty=3.0,
    hidden_penalty=0.7,
)
