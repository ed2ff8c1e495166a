"""How the 18xx bots decide.

The map and the money are thought about apart. `surveying` weighs tiles and stations on the real
map. Money is decided on a sketch of it (`forecast`), by rules of thumb (`investing`, `managing`,
`opening`). `deciding` races their move against other `options`, each played out to the end of the
game many times (`trial`). `fitting` makes the numbers in `weights`.
"""

from math import exp
from typing import Final, final

from kaido.bots.eighteenxx import deciding, offers, reasons
from kaido.bots.eighteenxx.forecast import sketched
from kaido.bots.eighteenxx.outlook import rounds_left
from kaido.bots.eighteenxx.playout import lead, money_move, shake, worths
from kaido.bots.eighteenxx.surveying import Surveyor
from kaido.bots.eighteenxx.trial import PLAYOUTS, Playout, state_in
from kaido.bots.eighteenxx.weights import STYLES, Style, read
from kaido.bots.strategy import Budget, Plan, Strategy
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.state import NO_SEAT, STATION, TRACK, State

SPREAD: Final[dict[str, float]] = read("chances")
CHANCES_FUTURES: Final = 8


@final
class RailStrategy(Strategy):
    def __init__(self, style: Style, trials: dict[int, Playout]) -> None:
        self.style: Final = style  # of the rules of thumb
        self.trials: Final = trials  # by the number of players

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        state = state_in(engine)
        standing = lead(worths(state), rounds.to_move(state))
        move = deciding.routine_move(state)
        if move is None and state.step in (TRACK, STATION):
            weighed = Surveyor(state, Budget(None, None)).greedy()
            return [Plan(each.plan.moves, standing + each.plan.value) for each in weighed]
        sketch = sketched(state)
        shake(sketch, dice)  # a hunch about each corporation, so that no two games are alike
        return [Plan([move or money_move(sketch, self.style)], standing)]

    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        state = state_in(engine)
        trial = self.trials[len(state.players)]
        return deciding.search(state, trial, budget, dice, rival)

    def chances(self, engine: Engine, dice: Dice) -> list[float]:
        state = state_in(engine)
        return odds(self.expected(state, dice), rounds_left(state), SPREAD)

    def expected(self, state: State, dice: Dice) -> list[float]:
        """Each seat's worth at the end, over a few futures."""
        trial, budget = self.trials[len(state.players)], Budget(None, None)
        return trial.expected(sketched(state), NO_SEAT, CHANCES_FUTURES, dice, budget)

    def reason(self, engine: Engine, plan: Plan) -> str:
        return reasons.reason(state_in(engine), plan.moves)

    def accepts(self, engine: Engine, move: Move, dice: Dice) -> bool:
        state = state_in(engine)
        return offers.accepts(sketched(state), move, self.trials[len(state.players)], dice)


def odds(worths: list[float], rounds_left: float, spread: dict[str, float]) -> list[float]:
    """Chances to win, from expected worths. A lead counts for less the more rounds are left."""
    scale = spread["least"] + spread["per_round"] * rounds_left
    weights = [exp((worth - max(worths)) / scale) for worth in worths]
    return [weight / sum(weights) for weight in weights]


STRATEGY: Final = RailStrategy(STYLES["easy"], PLAYOUTS)
