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
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.games.tokaido.engine import Tokaido, state_of

SCALE: Final = 8.0
# The network misjudges who will get which space by about 2 points, and it takes two rounds of play
# to show most of that. So even the first deal goes nearly so far. Going on to four rounds plays
# no better against rivals who search.
SETTINGS: Final = Settings(
    depth=1.7, deepening=0.15, widening=0.6, fade=0.1, prior=1.5, whim=0.02, foresight=0.7
)


@final
class TokaidoStrategy(LearnedStrategy):
    def __init__(self, trained: network.Network, settings: Settings = SETTINGS) -> None:
        super().__init__(trained, settings)

    def position(self, engine: Engine, budget: Budget) -> TokaidoPosition:
        return TokaidoPosition(Tokaido(state_of(engine).copy()))

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        return _UNTRAINED.greedy(engine, dice)

    def reason(self, engine: Engine, plan: Plan) -> str:
        from kaido.bots.tokaido.reasons import reason

        return reason(state_of(engine), plan.moves)


WEIGHTS: Final = Path(str(files("kaido.bots.tokaido") / "network.npz"))
# It goes by the first feature alone: each traveller's final score, by rule of thumb.
_UNTRAINED: Final = TokaidoStrategy(network.untrained(NAMES, SCALE, hidden=1, second=1))
STRATEGY: Final = TokaidoStrategy(network.load(WEIGHTS, NAMES))
