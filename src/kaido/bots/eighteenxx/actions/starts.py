"""Starting a corporation: which one, at which par price, and with which sales to pay for it."""

from typing import Final

from kaido.bots.eighteenxx.estimates import clip, flag, prospect_of, set_scene
from kaido.bots.eighteenxx.forecast import one
from kaido.bots.eighteenxx.holdings import Purse, funding, loss_by_selling, spare
from kaido.bots.eighteenxx.model import Timetable, model_of
from kaido.bots.eighteenxx.policy import START, Menu
from kaido.core.moves import Move
from kaido.games.eighteenxx.moves import Par
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.stock import stock_round
from kaido.games.eighteenxx.title import SHARES, Charter, Train

HELP: Final = 2  # the most shares for which a start counts on the other players


def add_starts(state: State, menu: Menu, purse: Purse, times: Timetable) -> None:
    """The most promising corporation at each price; on a wide menu, the others too."""
    if not state.unstarted or purse.unfloated is not None:
        return
    player, shares = purse.player, state.title.float_shares
    means, slots, loss = player.cash, purse.room, 0.0
    for corporation in state.corporations:
        count = spare(state, player, corporation)
        if count:
            means += count * corporation.cell.price
            slots += count if corporation.cell.counts_certificates else 0
            loss += count * corporation.cell.price * loss_by_selling(state, player, corporation)
    hopes = not purse.presidencies and means < purse.float_money
    backing = _backing(state, purse) if hopes else 0
    if slots < shares - 1 or (means < purse.float_money and not hopes):
        return
    loss /= max(1, means - player.cash)
    best, most = state.unstarted[0], -1.0
    for charter in state.unstarted:
        promise = _promise(state, charter)
        if promise > most:
            best, most = charter, promise
    for charter in state.unstarted if menu.wide else (best,):
        pars = state.moves.pars[charter.index]
        for place, move in enumerate(pars):
            lacking = move.price * (shares - _given(state, charter)) - means
            if lacking > 0:
                legal = stock_round.why_not_par(state, player, charter, move.price) is None
                if not (
                    hopes and place == 0 and legal and lacking <= min(HELP * move.price, backing)
                ):
                    break
            highest = place + 1 == len(pars) or pars[place + 1].price * shares > means
            paid = move.price * shares <= player.cash and (
                highest or pars[place + 1].price * shares > player.cash
            )
            if place == 0 or highest or paid or (menu.wide and charter is best):
                _offer(state, menu, purse, charter, move, max(0, lacking), loss, times)


def _backing(state: State, purse: Purse) -> int:
    """What the others could put in, if they have no other shares to buy and cannot start alone."""
    total, price = 0, purse.float_money // state.title.float_shares
    for corporation in state.corporations:
        if corporation.ipo:
            return 0
    for other in state.players:
        if other.cash >= purse.float_money:
            return 0
        total += 0 if other is purse.player else other.cash // price * price
    return total


def add_pars(state: State, menu: Menu) -> None:
    """The prices for a corporation whose presidency came with a private."""
    times, charter = set_scene(state, menu), state.pending[-1].charter
    purse = Purse(state, state.players[state.pending[-1].seat])
    shares = state.title.float_shares - 2
    for move in state.moves.pars[charter.index]:
        lacking = max(0, move.price * shares - purse.player.cash)
        _offer(state, menu, purse, charter, move, lacking, 0.0, times)


def with_funding(state: State, move: Par) -> list[Move]:
    """In a stock turn, the start after the sales that pay for floating it."""
    player, title = state.players[state.seat], state.title
    shares = title.float_shares - _given(state, title.charter_named[move.corporation])
    room = shares - 1 - Purse(state, player).room
    return [*(funding(state, player, shares * move.price - player.cash, room) or []), move]


def _given(state: State, charter: Charter) -> int:
    """Its shares that privates have already taken from the IPO."""
    return len([seat for seat, each in state.early_shares if each is charter])


def _on_sale(state: State) -> Train:
    return depot.next_train(state) or state.title.trains[-1]


def _promise(state: State, charter: Charter) -> float:
    """How a corporation compares with a usual one, in its first runs and in its last."""
    model, train = model_of(state), _on_sale(state)
    growth, colour = model.forecast.growth, model.colours[state.phase.index]
    runs = model.forecast.runs(charter.index, one(train))
    soon = runs.usual[colour] + growth.fading[0][min(model.rounds + 3, 9)] * runs.excess
    return (
        soon / growth.trains[colour][train.index] + growth.homes[model.colours[-1]][charter.index]
    ) / 2


def _offer(
    state: State,
    menu: Menu,
    purse: Purse,
    charter: Charter,
    move: Par,
    lacking: int,
    loss: float,
    times: Timetable,
) -> None:
    """`lacking` must come from other players; `loss` is what each unit raised by sales gives up."""
    player, kinds, train = purse.player, state.title.trains, _on_sale(state)
    capital, cost = SHARES * move.price, state.title.float_shares * move.price
    raised = max(0, cost - player.cash - lacking)
    left = min(state.bank_trains[train.index], 6)
    after = kinds[min(train.index + 1, len(kinds) - 1)]
    opens = left <= 2 and left * train.price + after.price <= capital
    mine = theirs = waiting = spares = 0.0
    for corporation in state.corporations:
        prospect, own = prospect_of(state, corporation), corporation.president == player.seat
        mine += prospect.fragile if own else 0.0
        theirs += 0.0 if own else prospect.fragile
        waiting += flag(not corporation.trains)
        spares += flag(own and len(corporation.trains) > 1)
    promise, owned = _promise(state, charter) - 1.0, purse.presidencies
    menu.put(
        move.price / 30 - 2.7,
        min(capital / train.price, 4.0) / 2,
        flag(capital < train.price),
        promise * 4,
    )
    menu.put(flag(owned == 0), owned / 2, len(state.unstarted) / 4, flag(state.stock_round <= 1))
    menu.put(
        raised / 400, raised * loss / 200, flag(raised > 0), min(lacking / move.price, 4.0) / 2
    )
    menu.put(min(purse.burden, 1200.0) / 500, min(purse.idle, 1000.0) / 500, mine / 15, theirs / 30)
    menu.put(
        flag(train.rusted_by is None),
        flag(opens),
        flag(opens and after.rusted_by is None),
        left / 4,
    )
    menu.put(train.price / 500, waiting / 2, spares, min(purse.room, 10) / 6)
    menu.put(
        clip(player.cash - cost, 0, 600) / 300,
        flag(capital >= after.price),
        times.threats[train.index],
        flag(lacking > 0),
    )
    menu.put(len(player.privates) / 2, flag(left <= waiting), 0.0, 0.0)
    rule = (
        5.0 + 4 * promise + (move.price - 70) / 40 - owned * len(state.players) / 2.5 - raised / 150
    )
    rule += purse.burden / 200 - 6 * flag(capital < train.price) - 8 * (1.0 - times.more_sets)
    rule -= 2 * lacking / move.price
    subject = charter.index + 8 * (move.price // 8 % 4)
    menu.offer(START, subject, move, clip(rule, -6.0, 7.0))
