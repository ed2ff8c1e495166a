"""How the 18xx bots decide.

The map and the money are thought about apart. `surveying` weighs tiles and stations on the real
map. Money is decided on a sketch of it (`forecast`), by rules of thumb (`investing`, `managing`,
`opening`); a search races their move against other `options`, each played out many times (`trial`).
"""

from math import exp, sqrt
from typing import Final, final

from kaido.bots.eighteenxx import managing, reasons
from kaido.bots.eighteenxx.forecast import sketched
from kaido.bots.eighteenxx.options import options
from kaido.bots.eighteenxx.outlook import rounds_left
from kaido.bots.eighteenxx.playout import lead, money_move, worths
from kaido.bots.eighteenxx.surveying import Surveyor, port_move
from kaido.bots.eighteenxx.trial import PLAYOUT, Playout, state_in
from kaido.bots.eighteenxx.weights import STYLES, Style
from kaido.bots.search import race
from kaido.bots.strategy import Budget, Plan, Strategy
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.moves import RUN_BEST
from kaido.games.eighteenxx.state import RUN, STATION, TRACK, State

DOUBT: Final = 0.7  # standard errors by which a plan must beat the rules of thumb


@final
class RailStrategy(Strategy):
    def __init__(self, style: Style, trial: Playout) -> None:
        self.style: Final = style  # of `easy`
        self.trial: Final = trial

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        state = state_in(engine)
        standing = lead(worths(state), rounds.to_move(state))
        move = _routine(state)
        if move is None and state.step in (TRACK, STATION):
            weighed = Surveyor(state, Budget(None, None)).greedy()
            return [Plan(each.plan.moves, standing + each.plan.value) for each in weighed]
        return [Plan([move or money_move(sketched(state), self.style)], standing)]

    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        state = state_in(engine)
        move = _routine(state)
        if move is not None:
            return [Plan([move], 0.0)]
        if state.step in (TRACK, STATION):
            return Surveyor(state, budget).careful(rival[0] if rival else None)
        sketch = sketched(state)
        usual = Plan([money_move(sketch, self.trial.style)], 0.0)
        plans = [usual]
        for moves in options(sketch, self.trial.style):
            if moves != usual.moves:
                plans.append(Plan(moves, 0.0))
        if len(plans) == 1:
            return plans
        plans = race(RailEngine(sketch), plans, self.trial, budget, dice, staying=usual)
        if plans[0].value - usual.value <= DOUBT * usual.error:
            usual.value = plans[0].value
            plans.remove(usual)
            plans.insert(0, usual)
        return plans

    def chances(self, engine: Engine, dice: Dice) -> list[float]:
        state = state_in(engine)
        scores = self.trial.ending(sketched(state), -1, dice, Budget(None, None))
        spread = 50 + 100 * sqrt(rounds_left(state))
        odds = [exp((score - max(scores)) / spread) for score in scores]
        return [each / sum(odds) for each in odds]

    def reason(self, engine: Engine, plan: Plan) -> str:
        return reasons.reason(state_in(engine), plan.moves)


def _routine(state: State) -> Move | None:
    """A move that needs no thought."""
    if state.step == RUN:
        return port_move(state) or RUN_BEST
    return managing.private_move(state, state.operating()) if state.step == TRACK else None


STRATEGY: Final = RailStrategy(STYLES["easy"], PLAYOUT)
