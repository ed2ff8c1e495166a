"""The operating round: each corporation's steps, and which of them are asked."""

from itertools import pairwise
from typing import Final

from kaido.core.rules import Rule
from kaido.games.eighteenxx import privates
from kaido.games.eighteenxx.log import round_log, turn_log
from kaido.games.eighteenxx.operating import dividends, trains
from kaido.games.eighteenxx.state import (
    DIVIDEND,
    OPERATING,
    OPERATING_STEPS,
    RUN,
    STATION,
    TRACK,
    TRAINS,
    Corporation,
    State,
)
from kaido.games.eighteenxx.stock.market import operating_order

NO_STATION_LEFT: Final = Rule("station.none-left", "The corporation has placed all its stations.")

_NEXT_STEP: Final = dict(pairwise(OPERATING_STEPS))


def begin(state: State) -> None:
    state.round = OPERATING
    state.operating_round += 1
    state.queue = tuple([corporation.charter for corporation in operating_order(state)])
    round_log.opened(state)
    privates.pay_income(state)
    _begin_turn(state, 0)


def is_over(state: State) -> bool:
    return state.place == len(state.queue)


def _begin_turn(state: State, place: int) -> None:
    state.place = place
    state.step = OPERATING_STEPS[0]
    state.revenue = state.last_sale_price = 0
    if is_over(state):
        return
    state.turns += 1
    corporation = state.operating()
    turn_log.operates(state, corporation)
    if not corporation.stations:
        state.map.place_home(corporation)
        _pay_for_station(state, corporation)
        turn_log.placed_home(state, corporation)


def why_not_pay_for_station(corporation: Corporation) -> Rule | None:
    if not corporation.station_costs:
        return NO_STATION_LEFT
    return privates.TREASURY_IS_SHORT if corporation.station_costs[0] > corporation.cash else None


def _pay_for_station(state: State, corporation: Corporation) -> None:
    state.bank_takes(corporation, corporation.station_costs[0])
    corporation.station_costs = corporation.station_costs[1:]
    corporation.stations += 1


def is_asked(state: State, corporation: Corporation) -> bool:
    """Whether the current step has a decision."""
    step = state.step
    if step == TRACK:
        return privates.has_choice(state, corporation) or state.map.can_lay_tile(state, corporation)
    if step == STATION:
        affordable = why_not_pay_for_station(corporation) is None
        return affordable and state.map.has_city_for_station(corporation)
    if step == RUN:
        return bool(corporation.trains) and state.map.has_route(corporation)
    if step == DIVIDEND:
        return state.revenue > 0
    if step == TRAINS:
        return trains.has_choice(state, corporation)
    return privates.has_choice(state, corporation)


def skip_step(state: State, corporation: Corporation) -> None:
    step = state.step
    if step == DIVIDEND:
        dividends.withhold(state, corporation, 0)
    else:
        turn_log.skipped(state, corporation)
    if state.unasked is not None and (
        step == TRACK or (step == TRAINS and trains.only_least_price_forbids(state, corporation))
    ):
        state.unasked.append(corporation.name)
    end_step(state)


def end_step(state: State) -> None:
    step = _NEXT_STEP.get(state.step)
    if step is None:
        _begin_turn(state, state.place + 1)
    else:
        state.step = step


# What a map's moves tell the money. `rounds.advance` follows each.


def tile_laid(state: State, corporation: Corporation, cost: int) -> None:
    state.bank_takes(corporation, cost)
    end_step(state)


def station_placed(state: State, corporation: Corporation) -> None:
    _pay_for_station(state, corporation)
    end_step(state)


def trains_ran(state: State, revenue: int) -> None:
    state.revenue = revenue
    end_step(state)
