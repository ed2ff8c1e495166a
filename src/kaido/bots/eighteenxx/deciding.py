"""The search of `strong` and `master`, for each kind of decision."""

from typing import Final

from kaido.bots.eighteenxx.forecast import sketched
from kaido.bots.eighteenxx.investing import floating_purchase
from kaido.bots.eighteenxx.managing import private_move
from kaido.bots.eighteenxx.options import options
from kaido.bots.eighteenxx.outlook import rounds_left
from kaido.bots.eighteenxx.playout import lead, money_move
from kaido.bots.eighteenxx.surveying import Surveyor, port_move
from kaido.bots.eighteenxx.trial import Playout
from kaido.bots.search import race
from kaido.bots.strategy import Budget, Plan
from kaido.core.chance import Dice
from kaido.core.moves import Move
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.moves import RUN_BEST, BuyPrivate, PlacePort, RunRoutes, Sell
from kaido.games.eighteenxx.state import RUN, STATION, STOCK, TRACK, State
from kaido.games.eighteenxx.title import SHARES

# A plan must beat the rules of thumb by a standard error, and by one more for each so much of it.
NOISY: Final = 200.0
TRIFLE: Final = 8.0  # a gain that is no reason to leave the rules of thumb
TRIFLING_SALE: Final = 20.0  # more, or shares are bought and sold again for next to nothing
HAZE: Final = 1.5  # more for each round to come, in which the sketch may be wrong
CERTAINTY: Final = 3.0  # standard errors after which a short race has settled it
FEW_PLANS: Final = 4
FEW_FUTURES: Final = 32
GLANCE: Final = 2  # futures that put a figure on a move that needs no thought


def routine_move(state: State) -> Move | None:
    """A move that needs no thought."""
    if state.step == RUN:
        return port_move(state) or RUN_BEST
    if state.step == STOCK:
        return floating_purchase(state, state.players[state.seat])
    return private_move(state, state.operating()) if state.step == TRACK else None


def search(
    state: State, trial: Playout, budget: Budget, dice: Dice, rival: list[Move]
) -> list[Plan]:
    routine, first = routine_move(state), rival[0] if rival else None
    if routine is not None and (first is None or first == routine):
        return [Plan([routine], _lead(state, trial, GLANCE, budget, dice))]
    if state.step in (TRACK, STATION, RUN):
        return _map_plans(state, trial, budget, dice, first)
    return _money_plans(sketched(state), trial, budget, dice, _deal(state, rival))


def _deal(state: State, moves: list[Move]) -> list[Move]:
    """The first move; in a stock round, any sales together with the purchase that they pay for."""
    count = 0
    while state.step == STOCK and count < len(moves) and isinstance(moves[count], Sell):
        count += 1
    return moves[: count + 1]


def _lead(state: State, trial: Playout, futures: int, budget: Budget, dice: Dice) -> float:
    seat = rounds.to_move(state)
    return lead(trial.expected(sketched(state), seat, futures, dice, budget), seat)


def _map_plans(
    state: State, trial: Playout, budget: Budget, dice: Dice, rival: Move | None
) -> list[Plan]:
    if state.step == RUN:
        plans = _run_plans(state, rival)
    else:
        plans = Surveyor(state, budget).careful(rival)
    shift = _lead(state, trial, FEW_FUTURES, budget, dice) - plans[0].value
    for plan in plans:
        plan.value += shift
    if isinstance(rival, (BuyPrivate, PlacePort)):
        # It takes nothing from the step's own choice, which is still to come.
        gains = trial.gains(sketched(state), rounds.to_move(state), rival, FEW_FUTURES, dice)
        aside = Plan([rival], plans[0].value + sum(gains) / FEW_FUTURES)
        aside.error = (max(gains) - min(gains)) / 4 / FEW_FUTURES**0.5
        plans.append(aside)
    return sorted(plans, key=lambda plan: -plan.value)


def _run_plans(state: State, rival: Move | None) -> list[Plan]:
    if not isinstance(rival, RunRoutes):
        return [Plan([RUN_BEST], 0.0)]
    corporation = state.operating()
    stake = corporation.shares[corporation.president] / SHARES
    runs: list[Move] = [RUN_BEST, rival]
    return [Plan([run], stake * _earned(state, run)) for run in runs]


def _earned(state: State, run: Move) -> int:
    engine = RailEngine(state.copy())
    engine.play(run)
    return engine.state.revenue


def _money_plans(
    sketch: State, trial: Playout, budget: Budget, dice: Dice, rival: list[Move]
) -> list[Plan]:
    usual = Plan([money_move(sketch, trial.style)], 0.0)
    plans = [usual]
    if rival and rival != usual.moves:
        plans.append(Plan(rival, 0.0))
    staying = plans[-1]
    for moves in options(sketch, trial.style):
        if moves != usual.moves and moves != staying.moves:
            plans.append(Plan(moves, 0.0))
    if len(plans) == 1:
        seat = rounds.to_move(sketch)
        usual.value = lead(trial.expected(sketch, seat, GLANCE, dice, budget), seat)
        return plans
    engine = RailEngine(sketch)
    if len(plans) <= FEW_PLANS:
        ranked = race(engine, plans, trial, budget, dice, staying=staying, most_futures=FEW_FUTURES)
        if budget.used() > 0.5 or _is_settled(ranked):
            return _doubted(sketch, ranked, usual)
    return _doubted(sketch, race(engine, plans, trial, budget, dice, staying=staying), usual)


def _is_settled(ranked: list[Plan]) -> bool:
    return all(ranked[0].value - plan.value >= CERTAINTY * plan.error for plan in ranked[1:])


def _doubted(sketch: State, ranked: list[Plan], usual: Plan) -> list[Plan]:
    """Among many plans one wins by luck, so a near tie goes to the rules of thumb."""
    best = ranked[0]
    if usual is best or usual not in ranked:
        return ranked
    trifle = TRIFLING_SALE if isinstance(best.moves[-1], Sell) else TRIFLE
    doubt = HAZE * rounds_left(sketch) + usual.error * (1.0 + usual.error / NOISY)
    if best.value - usual.value > trifle + doubt:
        return ranked
    usual.value, best.error, usual.error = best.value, usual.error, 0.0
    return [usual, *[plan for plan in ranked if plan is not usual]]
