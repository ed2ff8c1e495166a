"""How the railway bots decide.

The map and the money are thought about apart. `track` weighs tiles and stations on the real map.
Money is decided on a `model` of it: `actions` proposes them, the `policy` scores
them, and the common search plays them out (`position`). One file for each title holds the policy,
the value network and the tables of the `forecast`.
"""

from math import exp, fsum
from pathlib import Path
from typing import Final, final

from kaido.bots import halving
from kaido.bots.eighteenxx import offers
from kaido.bots.eighteenxx.estimates import timetable
from kaido.bots.eighteenxx.features import NAMES
from kaido.bots.eighteenxx.forecast import Growth
from kaido.bots.eighteenxx.holdings import stake
from kaido.bots.eighteenxx.model import modelled
from kaido.bots.eighteenxx.policy import RULES_OF_THUMB, Policy
from kaido.bots.eighteenxx.position import RailPosition, position_of
from kaido.bots.eighteenxx.reasons.plans import reason
from kaido.bots.eighteenxx.track import Planner, port_move
from kaido.bots.learned import LearnedStrategy
from kaido.bots.lookahead import Evaluator, Settings
from kaido.bots.network import Network, Value, load
from kaido.bots.position import SEARCH, Action
from kaido.bots.strategy import Budget, Plan
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY, Engine
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.engine import RailEngine, state_in
from kaido.games.eighteenxx.moves import RUN_BEST, BuyPrivate, Exchange, LayWith, RunBest, RunRoutes
from kaido.games.eighteenxx.state import MAP_STEPS, OPERATING, RUN, TRACK, State

SETTINGS: Final = Settings(depth=0.75, deepening=0.12, prior=20.0, margin_weight=0.4)
UNGUIDED: Final = Settings(depth=0.75, deepening=0.12, prior=0.0, margin_weight=0.4)
ASIDE_EFFORT: Final = 10_000
GLANCE: Final = 8  # playouts that put a value on a position
# The power to which chances are raised. Real games turn more often than the model's do; this fits
# the bots' own games of 1889 and 18Chesapeake.
DOUBT: Final = 0.85
# Playouts assume that everyone follows the policy. When other policies play on instead, about this
# share of the gap between two actions is left.
CREDENCE: Final = 0.65
TASTES: Final = 0.15  # the noise in a bot that does not search, so that no two games are alike
MEDIUM_EFFORT: Final = 1200  # a playout or two of each action, to the end of the next round or set


def is_on_map(state: State) -> bool:
    """Whether the decision is one that the model leaves out."""
    return state.round == OPERATING and (state.step in MAP_STEPS or bool(state.pending))


@final
class RailStrategy(LearnedStrategy):
    def __init__(self, network: Network) -> None:
        super().__init__(network, SETTINGS)
        self.growth: Final = Growth(network.about["growth"])
        self.policy: Final = Policy(network.arrays["policy"].tolist())

    def position(self, engine: Engine, budget: Budget) -> RailPosition:
        return position_of(modelled(state_in(engine), self.growth), self.policy, budget)

    def rules_of_thumb(self, engine: Engine, dice: Dice) -> list[Plan]:
        # With no luck and no third player to even things out, the bare rules lose every game.
        policy = self.policy if len(state_in(engine).players) == 2 else RULES_OF_THUMB
        return self._valued(engine, self.unsearched(engine, policy, dice), dice, 0)

    def short_sighted(self, engine: Engine, dice: Dice) -> list[Plan]:
        if is_on_map(state_in(engine)):
            return self.greedy(engine, dice)
        return self.search(engine, Budget(None, MEDIUM_EFFORT), dice, [])

    def greedy(self, engine: Engine, dice: Dice) -> list[Plan]:
        return self._valued(engine, self.unsearched(engine, self.policy, dice), dice, 0)

    def unsearched(self, engine: Engine, policy: Policy, dice: Dice) -> list[Plan]:
        """The policy's plans, the best first, each valued only against the first."""
        state, budget = state_in(engine), Budget(None, None)
        position = position_of(modelled(state, self.growth), policy, budget)
        if is_on_map(state):
            return _map_plans(state, position, [], False)
        actions = position.with_tastes(TASTES, dice).actions(SEARCH, dice)
        return [Plan(action.moves, action.prior or 0.0) for action in actions]

    def search(self, engine: Engine, budget: Budget, dice: Dice, rival: list[Move]) -> list[Plan]:
        state, position = state_in(engine), self.position(engine, budget)
        if is_on_map(state):
            return self._search_map(state, position, rival[:1], dice)
        actions, staying = position.actions(SEARCH, dice), 0
        if rival and not isinstance(rival[0], LayWith):
            played, staying = position.action_of(rival), 1
            same = [each for each in actions if each.moves == played.moves]
            actions = (same or [played]) + [each for each in actions if each not in same]
        if len(actions) == 1:
            plans = self._valued(engine, [Plan(actions[0].moves, 0.0)], dice, GLANCE)
        else:
            plans = halving.search(position, actions, staying, self.evaluator(budget), dice)
            _discount(plans, position)
        if rival and not staying:  # a power's tile, which takes nothing from the step's own choice
            plans.insert(1, Plan(rival[:1], plans[0].value))
            plans[1].chance = plans[0].chance
        return plans

    def evaluate(
        self, engine: Engine, plans: list[list[Move]], budget: Budget, dice: Dice
    ) -> list[Plan]:
        state, position = state_in(engine), self.position(engine, budget)
        if is_on_map(state):
            found = self._search_map(state, position, [moves[0] for moves in plans], dice)
            return [next(plan for plan in found if plan.moves[0] == moves[0]) for moves in plans]
        actions = [
            Action([]) if isinstance(moves[0], LayWith) else position.action_of(moves)
            for moves in plans
        ]
        valued = halving.evaluate(position, actions, self._unguided(budget), dice)
        _discount(valued, position)
        for plan, moves in zip(valued, plans, strict=True):
            if not plan.moves:
                plan.moves.append(moves[0])
        return valued

    def _unguided(self, budget: Budget) -> Evaluator:
        """For actions that the policy has not scored: the network knows no position mid-round."""
        return Evaluator(self.network, UNGUIDED, budget)

    def _search_map(
        self, state: State, position: RailPosition, wanted: list[Move], dice: Dice
    ) -> list[Plan]:
        level, plans = (
            self._value(position, dice, GLANCE),
            _map_plans(state, position, wanted, True),
        )
        for move in wanted:
            if all(plan.moves[0] != move for plan in plans):
                plans.append(self._aside(state, position, move, dice))
        plans.sort(key=lambda plan: -plan.value)
        return self._at_level(plans, level, state)

    def _aside(self, state: State, position: RailPosition, move: Move, dice: Dice) -> Plan:
        """A move that the planner does not weigh, against the best of those that it does."""
        if isinstance(move, (RunRoutes, RunBest)):
            return Plan([move], _run_loss(state, move))
        if state.pending or not isinstance(move, (BuyPrivate, Exchange)):
            return Plan([move], 0.0)
        evaluator = self._unguided(Budget(None, ASIDE_EFFORT))
        aside = position_of(position.state, self.policy, evaluator.budget)
        made, unmade = halving.evaluate(aside, [Action([move]), Action([])], evaluator, dice)
        _discount([made, unmade], aside)
        plan = Plan([move], made.value - unmade.value)
        plan.error = max(made.error, unmade.error)
        return plan

    def value(self, engine: Engine, dice: Dice) -> Value:
        if engine.to_move() == NOBODY:
            return super().value(engine, dice)
        return self._value(self.position(engine, Budget(None, None)), dice, 2 * GLANCE)

    def reason(self, engine: Engine, plan: Plan) -> str:
        return reason(state_in(engine), self.position(engine, Budget(None, None)), plan.moves)

    def accepts(self, engine: Engine, move: Move, dice: Dice) -> bool:
        position = self.position(engine, Budget(None, None))
        return offers.accepts(position, move, self.network, dice)

    def _value(self, position: RailPosition, dice: Dice, playouts: int) -> Value:
        """The network's mean word on the start of the next period; with no playout, a guess."""
        ends = [position.played_on(dice) for _ in range(playouts)] or [position]
        values, seats = self.network.values(list(ends)), range(position.players())
        chances = [
            end.chances_since(position) if end.to_move() == NOBODY else value.chances
            for end, value in zip(ends, values, strict=True)
        ]
        odds: list[float] = [fsum([each[seat] for each in chances]) ** DOUBT for seat in seats]
        return Value(
            [each / fsum(odds) for each in odds],
            [sum([value.margins[seat] for value in values]) / len(ends) for seat in seats],
        )

    def _valued(self, engine: Engine, plans: list[Plan], dice: Dice, playouts: int) -> list[Plan]:
        level = self._value(self.position(engine, Budget(None, None)), dice, playouts)
        return self._at_level(plans, level, state_in(engine))

    def _at_level(self, plans: list[Plan], level: Value, state: State) -> list[Plan]:
        """From values against the best move, to margins and chances."""
        seat = rounds.to_move(state)
        chance = level.chances[seat]
        odds = chance / max(1.0 - chance, 1e-9)
        for plan in plans:
            shifted = odds * exp(min(2 * plan.value / self.network.scale, 20.0))
            plan.chance, plan.value = shifted / (1.0 + shifted), plan.value + level.margins[seat]
        return plans


def _discount(plans: list[Plan], position: RailPosition) -> None:
    """Shrink the gaps to the best plan by `CREDENCE`, but less so as the last set draws near."""
    kept = 1.0 - (1.0 - CREDENCE) * timetable(position.state).more_sets
    value, chance = max([plan.value for plan in plans]), max([plan.chance for plan in plans])
    for plan in plans:
        plan.value = value + kept * (plan.value - value)
        plan.chance = chance + kept * (plan.chance - chance)
        plan.error *= kept
        plan.chance_error *= kept


def _map_plans(
    state: State, position: RailPosition, wanted: list[Move], careful: bool
) -> list[Plan]:
    """Valued against the best, and one for each first move. Those `wanted` are among them."""
    if state.step == RUN:
        return [Plan([port_move(state) or RUN_BEST], 0.0)]
    if state.step == TRACK and not wanted:
        purchase = position.offers()[0].move
        if purchase is not PASS:
            return [Plan([purchase], 0.0)]
    planner, plans = Planner(state, timetable(position.state).left, position.budget), list[Plan]()
    options = planner.careful(wanted) if careful else planner.greedy(wanted)
    for option in options:
        if len(option.moves) == 1 or all(plan.moves[0] != option.moves[0] for plan in plans):
            plans.append(Plan(option.moves, option.gain - options[0].gain))
    return plans


def _run_loss(state: State, run: Move) -> float:
    """What this run costs its president's margin, against the best."""
    earned: list[int] = []
    for move in (run, RUN_BEST):
        engine = RailEngine(state.copy())
        engine.play(move)
        earned.append(engine.state.revenue)
    corporation = state.operating()
    return max(0.1, stake(state, corporation, corporation.president)) * (earned[0] - earned[1])


def weights_of(title: str) -> Path:
    return Path(__file__).with_name("weights") / f"{title}.npz"


def strategy_for(title: str) -> RailStrategy:
    return RailStrategy(load(weights_of(title), NAMES))
