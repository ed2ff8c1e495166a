"""The banker's figures, set by hand when the table knows better.

What follows from a figure still follows: a presidency, a float, a new phase and its rust.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from kaido.games.eighteenxx.log.sentences import money
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.state import DIVIDEND, OPERATING, Corporation, Holder, State
from kaido.games.eighteenxx.stock.market import move_marker
from kaido.games.eighteenxx.stock.shares import float_if_due, settle_presidency
from kaido.games.eighteenxx.title import SHARES, Private, Train
from kaido.pads import fields
from kaido.pads.errors import BadPad
from kaido.pads.live.ledger import Touch
from kaido.pads.live.types import PadFigure

_GAME = "The bank"
_MOST_TRAINS = 20  # added at once, where the supply has no limit


@dataclass(frozen=True)
class _Figure:
    group: str
    label: str
    item: str
    amount: int
    put: Callable[[int], None]  # raises before it changes anything
    seat: int | None = None
    values: list[str] | None = None
    most: int = fields.LARGEST

    def shown(self, amount: int) -> str:
        return self.values[amount] if self.values else f"{amount:,}"


def figures(state: State) -> list[PadFigure]:
    return [
        {
            "group": figure.group,
            "label": figure.label,
            "item": figure.item,
            "seat": figure.seat,
            "amount": figure.amount,
            "values": figure.values,
        }
        for figure in _figures(state)
    ]


def override(state: State, touch: Touch) -> str:
    """Set the figure that the touch names, and give the trace that it leaves."""
    for figure in _figures(state):
        if (figure.item, figure.seat) == (touch.item, touch.seat):
            what = f"{figure.group}, {figure.label}"
            most = len(figure.values) - 1 if figure.values else figure.most
            figure.put(fields.number(touch.amount, what, most))
            return f"{what}, from {figure.shown(figure.amount)} to {figure.shown(touch.amount)}."
    raise touch.unknown()


def _figures(state: State) -> Iterator[_Figure]:
    for player in state.players:
        name, seat = player.name, player.seat
        yield _Figure(name, "cash", "cash", player.cash, partial(_cash, state, player), seat)
        for c in state.corporations:
            put = partial(_shares, state, c, seat)
            label, item = f"shares of {c.name}", f"shares {c.name}"
            yield _Figure(name, label, item, c.shares[seat], put, seat, most=SHARES)
    for corporation in state.corporations:
        yield from _corporations_figures(state, corporation)
    yield from _games_figures(state)


def _corporations_figures(state: State, c: Corporation) -> Iterator[_Figure]:
    id, names = c.name, [player.name for player in state.players]
    cells = state.title.cells
    places = [f"{money(state, cell.price)} in row {cell.row + 1}" for cell in cells]

    def move(index: int) -> None:
        move_marker(state, c, cells[index])
        state.top_price_reached = any(other.cell.ends_game for other in state.corporations)

    yield _Figure(id, "treasury", f"cash {id}", c.cash, partial(_cash, state, c))
    yield _Figure(id, "price", f"price {id}", cells.index(c.cell), move, values=places)
    yield _Figure(
        id, "president", f"president {id}", c.president, partial(_president, c), values=names
    )
    put = partial(_market, state, c)
    yield _Figure(id, "shares in the market", f"market {id}", c.market, put, most=c.market + c.ipo)
    if c.stations:
        most = c.stations + len(c.station_costs) - 1
        put = partial(_stations, c)
        yield _Figure(id, "stations left", f"stations {id}", len(c.station_costs), put, most=most)
    for train in state.title.trains:
        put, owned = partial(_trains, state, c, train), c.trains.count(train)
        yield _Figure(id, f"{train.name} trains", f"trains {id} {train.name}", owned, put)


def _games_figures(state: State) -> Iterator[_Figure]:
    title, names = state.title, [player.name for player in state.players]

    def phase(index: int) -> None:
        state.phase = title.phases[index]

    def first(seat: int) -> None:
        at = state.order.index(seat)
        state.order = state.order[at:] + state.order[:at]

    def broken(is_broken: int) -> None:
        state.bank_broken = state.break_noticed = bool(is_broken)
        state.break_is_told &= state.bank_broken

    if title.bank is not None:
        yield _Figure(_GAME, "cash", "bank", state.bank, partial(setattr, state, "bank"))
        yield _Figure(
            _GAME, "broken", "broken", int(state.bank_broken), broken, values=["no", "yes"]
        )
    phases = [each.name for each in title.phases]
    yield _Figure(_GAME, "phase", "phase", state.phase.index, phase, values=phases)
    if state.round == OPERATING:
        yield _Figure(_GAME, "priority", "priority", state.order[0], first, values=names)
    if state.step == DIVIDEND:
        put = partial(setattr, state, "revenue")
        yield _Figure(_GAME, "earnings of this run", "revenue", state.revenue, put)
    for train in (each for each in title.trains if not each.unlimited):
        left, put = state.bank_trains[train.index], partial(_bank_trains, state, train)
        yield _Figure(
            _GAME, f"{train.name} trains", f"trains {train.name}", left, put, most=train.count
        )
    holders: list[Holder] = [*state.players, *state.corporations]
    owners = ["nobody", *(holder.name for holder in holders)]
    for private in title.privates:
        if private not in state.unsold:
            at = next((n for n, holder in enumerate(holders, 1) if private in holder.privates), 0)
            put = partial(_owner, state, holders, private)
            yield _Figure(
                _GAME, f"owner of {private.name}", f"owner {private.id}", at, put, values=owners
            )


def _cash(state: State, holder: Holder, amount: int) -> None:
    state.bank_pays(holder, amount - holder.cash)


def _shares(state: State, corporation: Corporation, seat: int, count: int) -> None:
    """More come from the initial offering and then the market; fewer go back the same way."""
    more = count - corporation.shares[seat]
    if more > corporation.ipo + corporation.market:
        raise BadPad(
            f"The bank has too few shares of {corporation.name}. Lower another holding first."
        )
    after = [count if at == seat else held for at, held in enumerate(corporation.shares)]
    if max(after) < corporation.president_shares:
        raise BadPad(
            f"Some player must hold the president's {corporation.president_shares} shares."
        )
    from_ipo = min(more, corporation.ipo)
    corporation.ipo -= from_ipo
    corporation.market -= more - from_ipo
    corporation.shares[seat] = count
    settle_presidency(state, corporation)
    float_if_due(state, corporation)


def _market(state: State, corporation: Corporation, count: int) -> None:
    corporation.ipo += corporation.market - count
    corporation.market = count
    float_if_due(state, corporation)


def _president(corporation: Corporation, seat: int) -> None:
    if corporation.shares[seat] < max(corporation.shares):
        raise BadPad("No player holds more shares than the president. Set the shares first.")
    corporation.president = seat


def _stations(corporation: Corporation, left: int) -> None:
    more = left - len(corporation.station_costs)
    printed = corporation.charter.station_costs
    while len(corporation.station_costs) < left:
        cost = printed[max(1, len(printed) - len(corporation.station_costs) - 1)]
        corporation.station_costs = (cost, *corporation.station_costs)
    corporation.station_costs = corporation.station_costs[len(corporation.station_costs) - left :]
    corporation.stations -= more


def _trains(state: State, corporation: Corporation, train: Train, count: int) -> None:
    """More come from those out of play, then from the pool, and then from the bank."""
    spare = (*state.gone_trains, *state.pool_trains).count(train) + state.bank_trains[train.index]
    more = count - corporation.trains.count(train)
    if more > min(spare, _MOST_TRAINS):
        raise BadPad(f"There are too few {train.name} trains. Take one from its owner first.")
    for _ in range(-more):
        corporation.trains = depot.without_train(corporation.trains, train)
        state.gone_trains += (train,)
    for _ in range(more):
        corporation.trains = depot.with_train(corporation.trains, train)
        if train in state.gone_trains:
            state.gone_trains = depot.without_train(state.gone_trains, train)
        elif train in state.pool_trains:
            state.pool_trains = depot.without_train(state.pool_trains, train)
        else:
            depot.release(state, train)


def _bank_trains(state: State, train: Train, count: int) -> None:
    more = count - state.bank_trains[train.index]
    if more > state.gone_trains.count(train):
        raise BadPad(f"The other {train.name} trains are in play. Take one from its owner first.")
    for _ in range(-more):
        state.gone_trains += (train,)
        depot.release(state, train)
    for _ in range(more):
        state.gone_trains = depot.without_train(state.gone_trains, train)
        state.bank_trains[train.index] += 1


def _owner(state: State, holders: list[Holder], private: Private, index: int) -> None:
    for at, holder in enumerate(holders, 1):
        others = tuple(other for other in holder.privates if other is not private)
        holder.privates = (*others, private) if at == index else others
    closed = tuple(other for other in state.closed if other is not private)
    state.closed = closed if index else (*closed, private)
