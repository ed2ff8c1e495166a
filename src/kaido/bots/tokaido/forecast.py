"""Who will get the free spaces before the next inn, guessed in two ways.

Dividing each space among those behind it is smooth, but blind to the order of play. Walking the
leg by rules of thumb sees the order, but one different step would change it all. The network has
both. Each traveller's guesses are written into a row, which already holds what each stop is worth.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kaido.bots.tokaido import columns, standing
from kaido.games.tokaido.components import FARM, FARM_COINS, INN, TEMPLE, VILLAGE
from kaido.games.tokaido.state import State

CLOSED: Final = -9.0  # the worth of a kind of space at which a traveller may not stop
_LOOKS: Final = 3  # open spaces that a walker chooses among
_HASTE: Final = 1.2  # what each of them that is passed costs
_NEAREST: Final = 4  # open spaces that are described one by one
_TURNS: Final = 1024  # more than a game has


def write(state: State, rows: vec[float], at: i64) -> None:
    inn: i64 = standing.next_inn(state)
    kinds, room = vec[i64]([0] * inn), vec[i64]([0] * inn)
    # The lowest moves first: a distance, and then the later arrival.
    places = vec[i64](
        [t.space.distance * _TURNS + _TURNS - 9 - t.arrival for t in state.travellers]
    )
    rear = inn
    for place in places:
        rear = min(rear, place // _TURNS)
    for distance in range(rear + 1, inn):
        space = state.journey.road[distance]
        kinds[distance] = space.kind
        if not state.full & space.bit:
            double = space.double and state.journey.doubles and not state.entered & space.bit
            room[distance] = 2 if double else 1
            _divide(state, rows, at, places, distance, kinds[distance], room[distance])
    _write_order(state, rows, at, places, columns.ORDER)
    _walk(state, rows, at, places, kinds, room)
    _write_order(state, rows, at, places, columns.NEXT_ORDER)


def _divide(
    state: State, rows: vec[float], at: i64, places: vec[i64], distance: i64, kind: i64, room: i64
) -> None:
    players: i64 = state.journey.players
    size: i64 = columns.SIZE
    takers: i64 = 0
    for seat in range(len(places)):
        if places[seat] // _TURNS < distance and (
            seat == players or rows[at + seat * size + columns.WORTH + kind] > CLOSED
        ):
            takers += 1
    for seat in range(players):
        row = at + seat * size
        worth = rows[row + columns.WORTH + kind]
        if places[seat] // _TURNS >= distance:
            rows[row + columns.OPEN_BEHIND] += float(room)
        elif worth > CLOSED:
            nearer = i64(rows[row + columns.OPEN_AHEAD])
            if nearer < _NEAREST:
                rows[row + columns.NEAREST + nearer] = worth
            rows[row + columns.OPEN_AHEAD] += 1.0
            share = min(1.0, float(room) / float(takers))
            rows[row + columns.SHARE + kind] += share
            rows[row + columns.SHARED_STOPS] += share
            rows[row + columns.SHARED_WORTH] += share * max(worth, 0.0)
            if takers == 1:
                rows[row + columns.OWN_STOPS] += 1.0


def _write_order(state: State, rows: vec[float], at: i64, places: vec[i64], column: i64) -> None:
    """How many move earlier, and whether the traveller is first or last of all."""
    players: i64 = state.journey.players
    size: i64 = columns.SIZE
    for seat in range(players):
        earlier: i64 = 0
        for place in places:
            if place < places[seat]:
                earlier += 1
        row = at + seat * size + column
        rows[row] = float(earlier)
        rows[row + 1] = 1.0 if earlier == 0 else 0.0
        rows[row + 2] = 1.0 if earlier == len(places) - 1 else 0.0


def _walk(
    state: State, rows: vec[float], at: i64, places: vec[i64], kinds: vec[i64], room: vec[i64]
) -> None:
    players: i64 = state.journey.players
    size: i64 = columns.SIZE
    turn: i64 = state.turn
    inn = len(room)
    while True:
        seat: i64 = 0
        for other in range(len(places)):
            if places[other] < places[seat]:
                seat = other
        if places[seat] // _TURNS >= inn:
            return
        row = at + seat * size
        goal: i64 = inn
        passed: i64 = 0
        best = -1.0
        for distance in range(places[seat] // _TURNS + 1, inn):
            if room[distance] == 0:
                continue
            worth = 1.0 if seat == players else _worth(rows, row, kinds[distance])
            if worth > CLOSED:
                if max(worth, 0.0) - _HASTE * float(passed) > best:
                    goal, best = distance, max(worth, 0.0) - _HASTE * float(passed)
                passed += 1
                if passed == _LOOKS:
                    break
        turn += 1
        places[seat] = goal * _TURNS + _TURNS - 9 - turn
        if goal < inn:
            room[goal] -= 1
        if seat < players:
            _stop(rows, row, kinds[goal] if goal < inn else INN)


def _worth(rows: vec[float], row: i64, kind: i64) -> float:
    if kind in (TEMPLE, VILLAGE) and rows[row + columns.WALKED_COINS] < 1.0:
        return CLOSED
    return rows[row + columns.WORTH + kind]


def _stop(rows: vec[float], row: i64, kind: i64) -> None:
    if kind == INN:
        return
    rows[row + columns.WALKED_STOPS] += 1.0
    rows[row + columns.WALKED_KINDS + kind] += 1.0
    rows[row + columns.WALKED_WORTH] += max(0.0, rows[row + columns.WORTH + kind])
    coins = rows[row + columns.WALKED_COINS]
    if kind == FARM:
        rows[row + columns.WALKED_COINS] = coins + FARM_COINS
    elif kind == TEMPLE:
        rows[row + columns.WALKED_COINS] = coins - 1.0
    elif kind == VILLAGE:
        rows[row + columns.WALKED_COINS] = min(coins, max(2.0, coins - 4.0))
