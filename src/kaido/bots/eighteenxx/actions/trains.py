"""A corporation's dividend and trains, on the model. None is bought from another player."""

from kaido.bots.eighteenxx.estimates import (
    best_train,
    clip,
    flag,
    has_lasting_train,
    needed_price,
    set_scene,
    shortfall,
)
from kaido.bots.eighteenxx.forecast import one, roster_of
from kaido.bots.eighteenxx.holdings import loss_by_selling, sale, spare, stake
from kaido.bots.eighteenxx.model import Timetable, revenue
from kaido.bots.eighteenxx.policy import RETAIN, TRAIN, TRANSFER, Menu
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.moves import BANK, BANKRUPT, PAYOUT, POOL, WITHHOLD, BuyTrain
from kaido.games.eighteenxx.operating import depot, emergency, trains
from kaido.games.eighteenxx.operating.dividends import cell_after_dividend
from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.stock.market import left_of
from kaido.games.eighteenxx.stock.shares import largest_rival_holding, worth
from kaido.games.eighteenxx.title import SHARES, Train


def _sisters_cash(state: State, corporation: Corporation) -> int:
    """What its president's other corporations hold."""
    total = 0
    for other in state.corporations:
        if other.president == corporation.president and other is not corporation:
            total += other.cash
    return total


def _added_run(state: State, corporation: Corporation, new: Train, old: Train | None) -> float:
    """What a train adds to the next run, beside those that it leaves unrusted."""
    kept = 0
    for train in corporation.trains:
        kept += 0 if train.rusted_by == new.name else one(train)
    traded = 0 if old is None or old.rusted_by == new.name else one(old)
    return revenue(state, corporation, kept - traded + one(new), 1) - revenue(
        state, corporation, kept, 1
    )


def add_dividends(state: State, menu: Menu, corporation: Corporation) -> None:
    times, earned, cash = set_scene(state, menu), state.revenue, corporation.cash
    new, seat, cell = depot.next_train(state), corporation.president, corporation.cell
    # Withholding into a full treasury buys nothing, and keeps every player too poor to invest.
    if new is None or not times.left or cash >= 2 * new.price:
        menu.routine(PAYOUT)
        return
    menu.offer_idle(PAYOUT)
    best, edge, sisters = (
        best_train(corporation),
        stake(state, corporation, seat),
        _sisters_cash(state, corporation),
    )
    lower = left_of(state.title, cell)
    cost = edge * (
        earned + SHARES * (cell_after_dividend(state, corporation, earned).price - lower.price)
    )
    lack, eased = shortfall(state, best, cash), shortfall(state, best, cash + earned)
    room = len(corporation.trains) < state.phase.train_limit
    buys = room and cash < new.price <= cash + earned
    last = state.title.trains[-1]
    price = last.price - last.trade_discount
    trades = depot.bank_sells(state, last) and best is not last and cash < price <= cash + earned
    added = _added_run(state, corporation, new, None) * times.lives[new.index] if room else 0.0
    lasting, pocket = has_lasting_train(corporation), state.players[seat].cash
    menu.put(earned / 300, cost / 200, edge * 2, flag(lasting))
    menu.put(
        lack / 400,
        (lack - eased) / 200,
        flag(lack > 0.0 and not eased),
        clip(lack - pocket, 0.0, 800.0) / 400,
    )
    menu.put(
        flag(buys),
        flag(buys) * added / 1000,
        flag(buys and new.rusted_by is None),
        flag(buys and not lasting),
    )
    menu.put(flag(trades), flag(trades and not lasting), flag(room), added / 1000)
    menu.put(
        min(sisters, 1000) / 500,
        flag(cash + sisters < new.price <= cash + sisters + earned),
        clip((new.price - cash) / earned, 0.0, 6.0) / 3,
        flag(state.operating_round == state.set_length),
    )
    menu.put(
        flag(not lower.counts_certificates),
        flag(cell.counts_certificates and not lower.counts_certificates),
        cell.price / 100 - 1.0,
        corporation.market / 4,
    )
    menu.put(
        0.0 if best is None else times.threats[best.index],
        min(pocket, 1200) / 600,
        min(state.bank_trains[new.index], 4) / 3,
        flag(depot.phase_started_by(state, new) is not None),
    )
    rule = -3.0 - cost / 150 + times.more_sets * (lack - eased) / 100
    rule += flag(buys) * min(added, 1500.0) / 400 + flag(
        buys and not lasting and new.rusted_by is None
    )
    menu.offer(RETAIN, corporation.charter.index, WITHHOLD, clip(rule, -7.0, 5.0))


def add_trains(state: State, menu: Menu, corporation: Corporation) -> None:
    times, must = set_scene(state, menu), trains.must_buy(state, corporation)
    if not must:
        if not times.left:
            menu.routine(PASS)
            return
        menu.offer_idle(PASS)
    room = len(corporation.trains) < state.phase.train_limit
    for train in state.title.trains:
        if train.price - train.trade_discount > corporation.cash:
            break
        banked = depot.bank_sells(state, train)
        if room and train.price <= corporation.cash and (banked or train in state.pool_trains):
            move = BuyTrain(train.name, POOL if train in state.pool_trains else BANK)
            _offer_new(state, menu, corporation, train, None, move, times)
        if banked and train.trade_ins:
            for old in depot.kinds(corporation.trains):
                if old.name in train.trade_ins:
                    _offer_new(
                        state, menu, corporation, train, old, state.moves.trades[old.index], times
                    )
    is_short = must and not menu.count
    if room and (corporation.cash or must):
        for seller in state.corporations:
            if seller.president == corporation.president and seller is not corporation:
                for train in depot.kinds(seller.trains):
                    _add_transfers(state, menu, corporation, seller, train, times)
    if is_short:
        _add_emergency(state, menu, corporation, times)


def _add_emergency(state: State, menu: Menu, buyer: Corporation, times: Timetable) -> None:
    """The president pays, after any sales that are needed. Bankruptcy is the last resort."""
    train, gap = depot.cheapest_train(state), emergency.gap(state, buyer)
    assert train is not None
    if gap <= 0:
        source = BANK if depot.bank_sells(state, train) else POOL
        _offer_new(state, menu, buyer, train, None, BuyTrain(train.name, source), times)
        return
    if emergency.why_not_go_bankrupt(state, buyer) is None:
        if not menu.count:
            menu.routine(BANKRUPT)
        elif menu.wide and _wins_by_bankruptcy(state, buyer.president):
            menu.offer_unscored(BANKRUPT, -3.0)
        return
    player = state.players[buyer.president]
    ranked: list[tuple[float, int, Move]] = []
    for sold in state.corporations:
        shares = min(emergency.largest_sale(state, buyer, sold), -(-gap // sold.cell.price))
        if shares:
            loss = loss_by_selling(state, player, sold) + flag(shares > spare(state, player, sold))
            ranked.append((loss, len(ranked), sale(state, sold, shares)))
    ranked.sort()
    _offer_new(state, menu, buyer, train, None, ranked[0][2], times)
    if menu.wide:
        score = menu.offers[-1].score
        for loss, _, move in ranked[1:]:
            menu.offer_unscored(move, score - 0.5 - 2 * (loss - ranked[0][0]))


def _wins_by_bankruptcy(state: State, seat: int) -> bool:
    ended = state.copy()
    play.play(ended, BANKRUPT)
    worths = [worth(ended, player) for player in ended.players]
    return worths[seat] == max(worths)


def _offer_new(
    state: State,
    menu: Menu,
    corporation: Corporation,
    new: Train,
    old: Train | None,
    move: Move,
    times: Timetable,
) -> None:
    seat, kinds, count = corporation.president, state.title.trains, len(corporation.trains)
    price = new.price if old is None else new.price - new.trade_discount
    cash, pocket = corporation.cash - price, state.players[seat].cash
    banked = depot.bank_sells(state, new)
    starts = banked and depot.phase_started_by(state, new) is not None
    left = state.bank_trains[new.index] - 1 if banked else 3
    after = kinds[min(new.index + 1, len(kinds) - 1)]
    # What rusts now, or once the next kind comes, by the president's stake; and who must then buy.
    rusts = nears = own_bill = their_bill = 0.0
    for other in state.corporations:
        best = best_train(other)
        for train in other.trains:
            if train.rusted_by == new.name or train.rusted_by == after.name:
                run = stake(state, other, seat) * other.last_revenue / len(other.trains)
                rusts += run if train.rusted_by == new.name else 0.0
                nears += run if train.rusted_by == after.name else 0.0
        if starts and best is not None and best.rusted_by == new.name and other is not corporation:
            bill = max(0, new.price - other.cash)
            own_bill += bill if other.president == seat else 0
            their_bill += 0 if other.president == seat else bill
    added, life = _added_run(state, corporation, new, old), times.lives[new.index]
    edge, lasting = stake(state, corporation, seat), has_lasting_train(corporation)
    best = best_train(corporation)
    saved = shortfall(state, best, corporation.cash)
    saved -= shortfall(state, new if best is None or new.index > best.index else best, max(0, cash))
    slots = state.phase.train_limit - count - (1 if old is None else 0)
    privates = 0
    for private in state.players[seat].privates:
        privates += private.most_price if private.corporations_may_buy else 0
    more = times.more_sets
    menu.put(
        added / 100,
        added * life / price / 2 if added * life < 6 * price else 3.0,
        edge * added * life / 400,
        life / 5,
    )
    menu.put(
        flag(new.rusted_by is None),
        flag(new.rusted_by is None and not lasting),
        count / 2,
        flag(slots < 1),
    )
    menu.put(price / 500, clip(cash, 0, 1000) / 500, saved / 300, flag(count == 0))
    menu.put(flag(starts), rusts / 60, own_bill / 400, min(their_bill, 1500.0) / 600)
    menu.put(
        min(left, 6) / 4,
        flag(left == 0 and slots > 0 and cash >= after.price),
        nears / 30 / (1.0 + left),
        flag(cash < after.price <= corporation.cash),
    )
    menu.put(
        max(0, -cash) / 400,
        clip(-cash - pocket, 0, 900) / 300,
        flag(old is not None),
        flag(state.operating_round == state.set_length),
    )
    menu.put(
        clip(privates - cash, 0, price) / 150,
        min(_sisters_cash(state, corporation), 1000) / 500,
        edge * 2,
        0.0 if best is None else times.threats[best.index],
    )
    menu.put(
        flag(new.index == 0),
        flag(new.index == 1),
        flag(new is kinds[-1]),
        flag(starts and new is kinds[-1]),
    )
    menu.put(
        flag(left == 0),
        flag(added < 20.0),
        state.place / len(state.queue),
        len(state.unstarted) / 4,
    )
    rule = (
        2 * min(added * life / price, 3.0) - 3.0 * more + rusts / -60 - own_bill / 200 + saved / 150
    )
    rule += (
        3 * flag(count == 0) + 2 * flag(new.rusted_by is None and not lasting) - max(0, -cash) / 150
    )
    rule -= 0.6 * count * flag(new.rusted_by is not None) + 3 * flag(added < 10.0)
    menu.offer(
        TRAIN, new.index + (0 if old is None else 8) + 16 * (count & 1), move, clip(rule, -6.0, 6.0)
    )


def _add_transfers(
    state: State,
    menu: Menu,
    buyer: Corporation,
    seller: Corporation,
    train: Train,
    times: Timetable,
) -> None:
    """At each price that has a point: the least, the most, or just enough for either's next."""
    least, most = trains.least_price(state, buyer, train), max(1, buyer.cash)
    if least > most:
        most = least
    new, prices = depot.next_train(state), [least]
    if new is not None:
        for price in (new.price - seller.cash, buyer.cash - new.price):
            if least + 20 < price < most - 20:
                prices.append(price)
    if most > least + 20:
        prices.append(most)
    if not buyer.trains and menu.wide and trains.most_price(state, buyer, train) > most:
        prices.append(trains.most_price(state, buyer, train))
    for place, price in enumerate(prices):
        if trains.why_not_buy_used(state, buyer, train, seller, price) is None:
            _offer_transfer(state, menu, buyer, seller, train, price, place, times)


def _offer_transfer(
    state: State,
    menu: Menu,
    buyer: Corporation,
    seller: Corporation,
    train: Train,
    price: int,
    place: int,
    times: Timetable,
) -> None:
    seat, new = buyer.president, depot.next_train(state) or train
    mine, theirs = roster_of(buyer), roster_of(seller)
    won = revenue(state, buyer, mine + one(train), 1) - revenue(state, buyer, mine, 1)
    lost = revenue(state, seller, theirs, 1) - revenue(state, seller, theirs - one(train), 1)
    buyer_edge, seller_edge = stake(state, buyer, seat), stake(state, seller, seat)
    gain = won * buyer_edge - lost * seller_edge
    waits = seller.charter in state.queue[state.place :]  # it has yet to run in this round
    kept = depot.without_train(seller.trains, train)
    had, seller_best = best_train(buyer), kept[-1] if kept else None
    buyer_best = train if had is None or train.index > had.index else had
    buyer_cash, seller_cash = max(0, buyer.cash - price), seller.cash + price
    buyer_lack, seller_lack = (
        shortfall(state, buyer_best, buyer_cash),
        shortfall(state, seller_best, seller_cash),
    )
    eased = shortfall(state, had, buyer.cash) + shortfall(state, seller.trains[-1], seller.cash)
    eased -= buyer_lack + seller_lack
    funds = seller.cash < new.price <= seller_cash
    slot = len(buyer.trains) + 1 < state.phase.train_limit
    spends = buyer.cash >= new.price and not (slot and buyer_cash >= new.price)
    frees = len(seller.trains) >= state.phase.train_limit and seller_cash >= new.price
    ends_set = state.operating_round == state.set_length
    buyer_heir = largest_rival_holding(buyer) >= buyer.president_shares
    seller_heir = largest_rival_holding(seller) >= seller.president_shares
    menu.put(
        gain / 50,
        gain * times.lives[train.index] / 200,
        flag(waits) * lost * seller_edge / 60,
        flag(not kept),
    )
    menu.put(eased / 300, buyer_lack / 400, seller_lack / 400, flag(had is None))
    menu.put(flag(funds), flag(funds and new.rusted_by is None), flag(spends), flag(frees))
    menu.put(
        price / 400,
        flag(price == 1),
        max(0, price - buyer.cash) / 300,
        price * (seller_edge - buyer_edge) / 100,
    )
    menu.put(
        flag(train.rusted_by is None),
        times.threats[train.index],
        flag(train.rusted_by is None and not has_lasting_train(buyer)),
        flag(seller_best is not None and seller_best.rusted_by is None),
    )
    menu.put(
        flag(ends_set and buyer_heir) * buyer_lack / 400,
        flag(ends_set and seller_heir) * seller_lack / 400,
        flag(waits),
        flag(not kept) * seller.cell.price / 100,
    )
    menu.put(
        flag(slot and buyer_cash >= new.price),
        flag(not slot),
        flag(funds and waits),
        flag(funds and depot.phase_started_by(state, new) is not None),
    )
    menu.put(
        flag(had is None and buyer.cash < new.price),
        new.price / 500,
        flag(new.rusted_by is None),
        min(needed_price(state, seller_best), seller_cash) / 600,
    )
    rule = (
        -3.0 + gain / 25 + eased / 90 - flag(waits) * lost * seller_edge / 50 - 1.5 * flag(not kept)
    )
    rule += 2 * flag(had is None and buyer.cash < new.price) + flag(funds) - flag(spends)
    move = BuyTrain(train.name, seller.name, price, price)
    menu.offer(TRANSFER, train.index + 8 * min(place, 3), move, clip(rule, -7.0, 5.0))


def add_discards(state: State, menu: Menu, corporation: Corporation) -> None:
    """The shortest train; a wide menu has the others too."""
    for place, train in enumerate(depot.kinds(corporation.trains)):
        if not place:
            menu.routine(state.moves.discards[train.index])
        elif menu.wide:
            menu.offer_unscored(state.moves.discards[train.index], -6.0)
