"""The bank's trains and the pool, and what a new kind of train brings: phases, rust, discards."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx import privates
from kaido.games.eighteenxx.log import round_log, train_log
from kaido.games.eighteenxx.state import AUCTION, Corporation, State
from kaido.games.eighteenxx.title import Phase, Train

NOT_ITS_TRAIN: Final = Rule("trains.not-owned", "The corporation has no such train.")


def next_train(state: State) -> Train | None:
    """The one that the bank sells in order, and exports."""
    for index, left in enumerate(state.bank_trains):
        if left:
            return state.title.trains[index]
    return None


def bank_sells(state: State, train: Train) -> bool:
    if not state.bank_trains[train.index]:
        return False
    early = train.on_sale_from_phase
    return (early is not None and state.phase.index >= early) or train is next_train(state)


def cheapest_train(state: State) -> Train | None:
    """Of the bank's and the pool's together."""
    cheapest = next_train(state)
    for train in state.pool_trains:
        if cheapest is None or train.price < cheapest.price:
            cheapest = train
    return cheapest


def with_train(trains: tuple[Train, ...], train: Train) -> tuple[Train, ...]:
    """Trains are kept in the bank's order."""
    place = len([other for other in trains if other.index <= train.index])
    return (*trains[:place], train, *trains[place:])


def without_train(trains: tuple[Train, ...], train: Train) -> tuple[Train, ...]:
    place = trains.index(train)
    return trains[:place] + trains[place + 1 :]


def kinds(trains: tuple[Train, ...]) -> list[Train]:
    found: list[Train] = []
    for train in trains:
        if not found or train is not found[-1]:
            found.append(train)
    return found


def phase_started_by(state: State, train: Train) -> Phase | None:
    """The phase that would begin if this train left the bank now."""
    for phase in state.title.phases:
        if phase.index > state.phase.index and phase.name == train.name:
            return phase
    return None


def release(state: State, train: Train) -> None:
    """A train leaves the bank. The first of its kind starts its phase at once."""
    state.bank_trains[train.index] -= 1
    phase = phase_started_by(state, train)
    if phase is None:
        return
    state.phase = phase
    train_log.phase(state)
    for corporation in state.corporations:
        corporation.trains = _rust(state, corporation.trains, train, corporation)
    state.pool_trains = _rust(state, state.pool_trains, train, None)
    if phase.closes_privates:
        privates.close(state, unsold_too=state.round != AUCTION)
    if phase.brings_last_set:
        round_log.last_set_comes(state, train)


def _rust(
    state: State, trains: tuple[Train, ...], new: Train, owner: Corporation | None
) -> tuple[Train, ...]:
    rusted = tuple([train for train in trains if train.rusted_by == new.name])
    if not rusted:
        return trains
    state.gone_trains += rusted
    train_log.rusted(state, rusted, new, owner)
    return tuple([train for train in trains if train.rusted_by != new.name])


def _exportable(state: State) -> Train | None:
    train = next_train(state)
    return train if train is not None and train.name in state.title.exported_trains else None


def next_export(state: State) -> Train | None:
    """The train that would leave at the end of the next set, if none were bought by then."""
    return None if state.phase.brings_last_set else _exportable(state)


def export(state: State) -> None:
    train = _exportable(state)
    if train is not None:
        state.gone_trains = (*state.gone_trains, train)
        train_log.exported(state, train)
        release(state, train)


def discarder(state: State) -> Corporation | None:
    """The first corporation that is over the train limit."""
    for corporation in state.corporations:
        if len(corporation.trains) > state.phase.train_limit:
            return corporation
    return None


def why_not_discard(corporation: Corporation, train: Train) -> Rule | None:
    return None if train in corporation.trains else NOT_ITS_TRAIN


def discards(state: State, corporation: Corporation) -> list[Move]:
    return [state.moves.discards[train.index] for train in kinds(corporation.trains)]


def return_to_pool(state: State, corporation: Corporation, train: Train) -> None:
    corporation.trains = without_train(corporation.trains, train)
    state.pool_trains = with_train(state.pool_trains, train)


def discard(state: State, corporation: Corporation, train: Train) -> None:
    return_to_pool(state, corporation, train)
    train_log.discarded(state, corporation, train)
