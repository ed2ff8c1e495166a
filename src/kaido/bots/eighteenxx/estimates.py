"""Looking ahead on the model: when the game ends, when trains rust, and what a share promises."""

from typing import Final

from kaido.bots.eighteenxx.forecast import one, roster_of
from kaido.bots.eighteenxx.model import Prospect, Timetable, model_of, revenue
from kaido.bots.eighteenxx.policy import Menu
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.operating.dividends import cell_after_dividend
from kaido.games.eighteenxx.state import OPERATING, Corporation, State
from kaido.games.eighteenxx.stock.market import left_of, right_of
from kaido.games.eighteenxx.title import SHARES, Train

PACE: Final = 1.5  # trains that leave the bank in an operating round


def clip(number: float, least: float, most: float) -> float:
    return least if number < least else most if number > most else number


def flag(fact: bool) -> float:
    return 1.0 if fact else 0.0


def set_scene(state: State, menu: Menu) -> Timetable:
    """Tell the menu what all of a decision's actions share."""
    times = timetable(state)
    phase = state.phase.index / (len(state.title.phases) - 1)
    menu.begin(min(times.left, 15.0) / 8, times.more_sets, phase, 4 / len(state.players) - 1.0)
    return times


def trains_before(state: State, name: str) -> int:
    """How many trains leave the bank before the first of this kind does."""
    count = 0
    for train in state.title.trains:
        if train.name == name:
            break
        count += state.bank_trains[train.index]
    return count


def timetable(state: State) -> Timetable:
    """It is worked out again for each round, and after each new train."""
    times, key = model_of(state).timetable, state.stock_round * 8 + state.operating_round
    for left in state.bank_trains:
        key = key * 16 + left % 16
    if times.key != key:
        times.key = key
        if state.title.bank is None:
            _time_by_trains(state, times)
        else:
            _time_by_bank(state, times)
        _time_rust(state, times)
    return times


def _rest_of_set(state: State) -> int:
    if state.round == OPERATING:
        return state.set_length - state.operating_round
    return state.phase.operating_rounds


def _time_by_trains(state: State, times: Timetable) -> None:
    """The last kind of train brings one more stock round and set."""
    last = state.title.phases[-1]
    if state.last_set or (state.phase is last and state.round != OPERATING):
        times.left, times.more_sets = float(_rest_of_set(state)), 0.0
    else:
        ahead = 0.0 if state.phase is last else 1 + trains_before(state, last.name) / PACE
        times.left, times.more_sets = last.operating_rounds + ahead, 1.0


def _time_by_bank(state: State, times: Timetable) -> None:
    """The game ends with the set in which the runs have emptied the bank."""
    rest, income, due, unsold, cash = _rest_of_set(state), 1.0, 0, 0, 0
    cheapest = depot.cheapest_train(state)
    for corporation in state.corporations:
        roster = roster_of(corporation)
        if not roster and cheapest is not None:
            roster, due = one(cheapest), due + cheapest.price
        income += revenue(state, corporation, roster, 1)
        unsold += corporation.ipo * corporation.par.price
        unsold += corporation.market * corporation.cell.price
    for player in state.players:
        cash += player.cash
    if state.round == OPERATING:
        rounds = (state.bank + due) / income - 1.0 + state.place / max(1, len(state.queue))
    else:
        rounds = (state.bank + due + min(cash, unsold) // 2) / income
    if state.bank_broken or rounds <= rest:
        times.left, times.more_sets = float(rest), 0.0
        return
    times.more_sets = min(1.0, (rounds - rest) / 2)
    if rounds > rest + 3:  # meanwhile runs grow, and the trains and shares still on sale are bought
        growth, kinds, later = model_of(state).forecast.growth, state.title.trains, unsold
        for train in kinds:
            later += train.price * (1 if train.unlimited else state.bank_trains[train.index])
        late = len(state.title.charters) * growth.trains[model_of(state).colours[-1]][-2]
        rounds = (state.bank + later) / max(income * 1.1, (income + late) / 2)
    times.left = rest + max(3.0, rounds - rest + 1.5)


def _time_rust(state: State, times: Timetable) -> None:
    """Trains rust the sooner, the fewer the bank holds and the more the treasuries can buy."""
    spending = 100 + 300 * len(state.unstarted) // 2
    for corporation in state.corporations:
        if len(corporation.trains) < state.phase.train_limit:
            spending += funds(corporation) + (0 if corporation.trains else 300)
    for train in state.title.trains:
        rusted_by = train.rusted_by
        if rusted_by is None:
            times.lives[train.index], times.threats[train.index] = times.left, 0.0
            continue
        count = cost = 0
        for kind in state.title.trains:
            if kind.name == rusted_by:
                cost += kind.price
                break
            count += state.bank_trains[kind.index]
            cost += state.bank_trains[kind.index] * kind.price
        pressure = min(1.5, spending / cost)
        life = (count + 1.0) / PACE / (0.6 + 0.6 * pressure)
        times.lives[train.index] = min(times.left, life)
        times.threats[train.index] = clip(1.2 - life / 5, 0.0, 1.0)


def has_lasting_train(corporation: Corporation) -> bool:
    return len(corporation.trains) > 0 and corporation.trains[-1].rusted_by is None


def funds(corporation: Corporation) -> int:
    return corporation.cash if corporation.floated else SHARES * corporation.par.price


def needed_price(state: State, best: Train | None) -> int:
    """What the next train that it must buy will cost a corporation with this best train."""
    if best is None:
        cheapest = depot.cheapest_train(state)
        return 0 if cheapest is None else cheapest.price
    rusted_by = best.rusted_by
    return 0 if rusted_by is None else state.title.train_named[rusted_by].price


def best_train(corporation: Corporation) -> Train | None:
    return corporation.trains[-1] if corporation.trains else None


def shortfall(state: State, best: Train | None, cash: int) -> float:
    """What a president must find for such a corporation; less, the further off the rust is."""
    lack = max(0, needed_price(state, best) - cash)
    return lack * (1.0 if best is None else model_of(state).timetable.threats[best.index])


def prospect_of(state: State, corporation: Corporation) -> Prospect:
    """What a share promises. In a stock round it is worked out once for each price."""
    prospect = model_of(state).prospects[corporation.charter.index]
    if prospect.judged_in != state.stock_round or prospect.judged_at is not corporation.cell:
        times = timetable(state)
        if prospect.judged_in != state.stock_round:
            _judge_trains(state, corporation, prospect, times)
        prospect.judged_in = -1 if state.round == OPERATING else state.stock_round
        prospect.judged_at = corporation.cell
        _judge_price(state, corporation, prospect, times)
    return prospect


def _judge_trains(
    state: State, corporation: Corporation, prospect: Prospect, times: Timetable
) -> None:
    roster, best, runs = (
        roster_of(corporation),
        best_train(corporation),
        state.phase.operating_rounds,
    )
    prospect.funds = float(funds(corporation))
    if best is None:
        best, runs = depot.cheapest_train(state), runs - 1
        if best is not None:
            roster = one(best)
            prospect.funds -= best.price
    prospect.run = revenue(state, corporation, roster, 2) / SHARES
    prospect.dividends = runs * prospect.run
    total = lasting = fragile = 0.0
    for train in corporation.trains if corporation.trains or best is None else (best,):
        total += train.index + 2
        lasting += train.index + 2 if train.rusted_by is None else 0
        fragile += (train.index + 2) * times.threats[train.index]
    prospect.lasting = prospect.run * lasting / max(total, 1.0)
    prospect.fragile = prospect.run * fragile / max(total, 1.0)
    prospect.rust = 0.0 if best is None else times.threats[best.index]
    if prospect.funds < 0.0:
        prospect.rust, prospect.lack, prospect.funds = 1.0, -prospect.funds, 0.0
    else:
        prospect.lack = max(0.0, needed_price(state, best) - prospect.funds)


def _judge_price(
    state: State, corporation: Corporation, prospect: Prospect, times: Timetable
) -> None:
    title, cell, runs = state.title, corporation.cell, state.phase.operating_rounds
    if not corporation.trains:
        cell, runs = left_of(title, cell), runs - 1
    paid, price = int(prospect.run * SHARES), corporation.cell.price
    if title.dividend_rule is None or cell_after_dividend(state, corporation, paid).price > price:
        for _ in range(runs):
            cell = right_of(title, cell)
    prospect.rise = float(cell.price - price)
    later = prospect.funds / 50 + prospect.lasting / 2 - prospect.rust * prospect.lack / 40
    prospect.gain = prospect.dividends - prospect.fragile + prospect.rise + times.more_sets * later
