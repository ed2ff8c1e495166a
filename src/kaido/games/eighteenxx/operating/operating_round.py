"""The operating round: each corporation's steps, and which of them are asked."""

from itertools import pairwise
from typing import Final

from kaido.core.rules import Rule
from kaido.games.eighteenxx import privates
from kaido.games.eighteenxx.log import private_log, round_log, turn_log
from kaido.games.eighteenxx.operating import dividends, trains
from kaido.games.eighteenxx.powers import using
from kaido.games.eighteenxx.state import (
    DIVIDEND,
    HOME,
    NO_SEAT,
    OPERATING,
    OPERATING_STEPS,
    PRIVATE_TILE,
    PRIVATES,
    RUN,
    STATION,
    TRACK,
    TRAINS,
    Corporation,
    Pending,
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
    if state.title.homes_at_round_start:
        for corporation in operating_order(state):
            if not corporation.stations and not state.map.has_choice_of_home(corporation):
                _place_home(state, corporation)
    _begin_turn(state, 0)


def is_over(state: State) -> bool:
    return state.place == len(state.queue)


def _begin_turn(state: State, place: int) -> None:
    state.place = place
    state.step = OPERATING_STEPS[0]
    state.revenue = state.last_sale_price = state.just_sold = 0
    state.has_moved = state.tile_is_laid = state.station_is_placed = state.tile_declined = False
    if is_over(state):
        return
    state.turns += 1
    # On 18xx.games every turn has an action, if only a pass that kaido skips.
    state.break_noticed = state.bank_broken
    corporation = state.operating()
    turn_log.operates(state, corporation)
    if corporation.stations:
        return
    if state.map.has_choice_of_home(corporation):
        _pay_for_station(state, corporation)
        state.interrupt(Pending(HOME, corporation.charter, None, NO_SEAT))
    else:
        _place_home(state, corporation)


def _place_home(state: State, corporation: Corporation) -> None:
    state.map.place_home(corporation)
    _pay_for_station(state, corporation)
    turn_log.placed_home(state, corporation)


def why_not_pay_for_station(corporation: Corporation) -> Rule | None:
    if not corporation.station_costs:
        return NO_STATION_LEFT
    return privates.TREASURY_IS_SHORT if corporation.station_costs[0] > corporation.cash else None


def _pay_for_station(state: State, corporation: Corporation) -> None:
    state.bank_takes(corporation, corporation.station_costs[0])
    _use_station(corporation)


def _use_station(corporation: Corporation) -> None:
    corporation.station_costs = corporation.station_costs[1:]
    corporation.stations += 1


def is_asked(state: State, corporation: Corporation) -> bool:
    """Whether the current step has a decision."""
    if _has_choice(state, corporation):
        return True
    return _site_asks(state, corporation) and using.can_any_player_use(state)


def _has_choice(state: State, corporation: Corporation) -> bool:
    step = state.step
    if step == TRACK:
        if state.tile_is_laid:
            return track_stays_open(state, corporation) and privates.has_choice(state, corporation)
        return privates.has_choice(state, corporation) or state.map.can_lay_tile(state, corporation)
    if step == STATION:
        may = not state.station_is_placed and why_not_pay_for_station(corporation) is None
        return may and state.map.has_city_for_station(corporation)
    if step == RUN:
        return bool(corporation.trains) and state.map.has_route(corporation)
    if step == DIVIDEND:
        return state.revenue > 0
    if step == TRAINS:
        return trains.has_choice(state, corporation)
    if step == PRIVATES:
        return privates.has_choice(state, corporation)
    private = state.pending_private()
    if step == PRIVATE_TILE and private is not None:
        return state.map.can_lay_for(state, corporation, private)
    return True


def _site_asks(state: State, corporation: Corporation) -> bool:
    """At a step with no choice: whether 18xx.games asks for a pass all the same."""
    step = state.step
    if step == TRACK:
        return not state.tile_is_laid or track_stays_open(state, corporation)
    if step == TRAINS:
        return state.last_sale_price > 0 and trains.only_least_price_forbids(state, corporation)
    if step == PRIVATES:
        return using.holds_open(state, corporation, PRIVATES)
    return step == PRIVATE_TILE


def track_stays_open(state: State, corporation: Corporation) -> bool:
    """After the turn's tile, for a power of the corporation's, its president's, or on sale."""
    if not state.title.has_tile_powers:
        return False
    if using.holds_open(state, corporation, TRACK):
        return True
    if using.holds_open(state, state.players[corporation.president], TRACK):
        return True
    for player in state.players:
        for private in player.privates:
            power = using.live_power(state, corporation, private)
            if (
                power is not None
                and power.holds_step == TRACK
                and privates.why_not_buy(state, corporation, private, private.least_price) is None
            ):
                return True
    return False


def skip_step(state: State, corporation: Corporation) -> None:
    if state.unasked is not None and _site_asks(state, corporation):
        private = state.pending_private()
        state.unasked.append(corporation if private is None else private)
    if state.pending:
        decline(state, False)
        return
    if state.step == DIVIDEND:
        dividends.withhold(state, corporation, 0)
    else:
        turn_log.skipped(state, corporation)
    end_step(state)


def decline(state: State, asked: bool) -> None:
    """Pass on what a power offers."""
    pending = state.pending[-1]
    private_log.declined(state, pending, asked)
    if pending.private is not None:
        state.spend(pending.private)
    if pending.step == PRIVATE_TILE:
        state.tile_declined = True
    state.resume()


def interrupt_after_purchase(state: State, corporation: Corporation, pending: Pending) -> None:
    """The steps that a private's purchase has left without a choice are played first."""
    while state.step in _NEXT_STEP and not (
        _has_choice(state, corporation) or _site_asks(state, corporation)
    ):
        skip_step(state, corporation)
    state.interrupt(pending)


def end_step(state: State) -> None:
    step = _NEXT_STEP.get(state.step)
    if step is None:
        _begin_turn(state, state.place + 1)
    else:
        state.step = step


# What a map's moves tell the money. `rounds.advance` follows each.


def tile_laid(state: State, corporation: Corporation, cost: int) -> None:
    state.bank_takes(corporation, cost)
    state.has_moved = state.tile_is_laid = True
    if not track_stays_open(state, corporation):
        end_step(state)


def station_placed(state: State, corporation: Corporation) -> None:
    _pay_for_station(state, corporation)
    end_step(state)


def free_station_placed(state: State, corporation: Corporation) -> None:
    """At the step PRIVATE_STATION. It is the turn's station."""
    _use_station(corporation)
    state.station_is_placed = True
    state.resume()


def trains_ran(state: State, revenue: int) -> None:
    state.revenue = revenue
    end_step(state)
