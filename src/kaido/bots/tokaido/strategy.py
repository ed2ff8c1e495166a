"""Tokaido's bots. One network serves every number of players and every option."""

from importlib.resources import files
from pathlib import Path
from typing import Final, final

from kaido.bots import network
from kaido.bots.learned import LearnedStrategy
from kaido.bots.lookahead import Settings
from kaido.bots.strategy import Budget, Plan
from kaido.bots.tokaido.columns import NAMES
from kaido.bots.tokaido.position import TokaidoPosition
from kaido.bots.tokaido.thumb import Thumb
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.games.tokaido.engine import Tokaido, state_of

SCALE: Final = 8.0
SETTINGS: Final = Settings(depth=1.0, deepening=0.3, fade=0.25, prior=2.0, whim=0.02, foresight=0.6)
_EASY: Final = Thumb()


def by_thumb(thumb: Thumb, engine: Engine, dice: Dice) -> list[Plan]:
    """Single moves by rules of thumb, the best first. Near ties fall either way."""
    state, moves = state_of(engine), engine.legal_moves()
    values = [
        thumb.value(state, move, place) + dice.below(100) / 200 for place, move in enumerate(moves)
    ]
    ahead = network.margins_of([float(score) for score in engine.scores()])[engine.to_move()]
    plans = [Plan([move], ahead + values[at] - max(values)) for at, move in enumerate(moves)]
    plans.sort(key=lambda plan: -plan.value)
    return plans


@final
class TokaidoStrategy(LearnedStrategy):
    def __init__(self, trained: network.Network, settings: Settings = SETTINGS) -> None:
        super().__init__(trained, settings)

    def position(self, engine: Engine, budget: Budget) -> TokaidoPosition:
        return TokaidoPosition(Tokaido(state_of(engine).copy()))

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        return by_thumb(_EASY, engine, dice)

    def reason(self, engine: Engine, plan: Plan) -> str:
        from kaido.bots.tokaido.reasons import reason

        return reason(state_of(engine), plan.moves)


WEIGHTS: Final = Path(str(files("kaido.bots.tokaido") / "network.npz"))
STRATEGY: Final = TokaidoStrategy(network.load(WEIGHTS, NAMES))
