"""Rules of thumb for the stock round, on a sketch."""

from typing import Final

from kaido.bots.eighteenxx.forecast import one, sketch_of
from kaido.bots.eighteenxx.outlook import burden, judged
from kaido.bots.eighteenxx.weights import Style
from kaido.core.moves import PASS, Move
from kaido.games.eighteenxx.moves import BuyPrivate, BuyShare, Par
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.powers.passive import city_bonus
from kaido.games.eighteenxx.state import Corporation, Player, State
from kaido.games.eighteenxx.stock import stock_round
from kaido.games.eighteenxx.stock.market import below
from kaido.games.eighteenxx.stock.shares import certificates, largest_rival_holding
from kaido.games.eighteenxx.title import HOLDING_LIMIT, MARKET_LIMIT, SHARES, Charter, Private

NEVER: Final = 1e9
RICH: Final = 130  # cash for each free certificate, from which the limit binds and not the cash
GUARD: Final = 40.0  # the worth of a share that keeps a presidency safe


def stock_move(state: State, style: Style) -> Move:
    player = state.players[state.seat]
    if stock_round.why_only_sell(state, player) is not None:
        return _forced_sale(state, player, style)
    if state.has_bought:
        return PASS
    room = state.title.certificate_limit - certificates(state, player)
    move = _escape(state, player, style)
    if move is None:
        move = _float(state, player, style, room)
    if move is None:
        move = _private(state, player, style)
    if move is None:
        move = _start(state, player, style, room)
    return _invest(state, player, style, room) if move is None else move


def sale(state: State, corporation: Corporation, shares: int) -> Move:
    return state.moves.sales[corporation.charter.index][shares]


def most_for_sale(state: State, player: Player, corporation: Corporation) -> int:
    shares = min(corporation.shares[player.seat], MARKET_LIMIT - corporation.market)
    while shares > 0 and stock_round.why_not_sell(state, player, corporation, shares) is not None:
        shares -= 1
    return shares


def is_committed(player: Player, corporation: Corporation) -> bool:
    """Whether a sale would only take back a purchase of this round, with no profit on the par.

    Bots that may change their minds trade the same shares until every price is ruined.
    """
    bought = corporation.buyers >> player.seat & 1
    return bought == 1 and not (corporation.ipo and corporation.cell.price > corporation.par.price)


def spare(state: State, player: Player, corporation: Corporation) -> int:
    """How many shares can be sold with no risk to a presidency, and no change of mind."""
    if state.stock_round == 1 or is_committed(player, corporation):
        return 0
    held = corporation.shares[player.seat]
    if corporation.president == player.seat:
        if not corporation.floated:
            return 0
        held -= max(4, largest_rival_holding(corporation) + 2)
    return max(0, min(held, MARKET_LIMIT - corporation.market))


def keeping(state: State, player: Player, corporation: Corporation, style: Style) -> float:
    """What the player gives up by selling one share: its gain, and the fall in its price."""
    cell, held = corporation.cell, corporation.shares[player.seat]
    rivals = (SHARES - corporation.ipo - corporation.market - held) / (len(state.players) - 1)
    fall = (cell.price - below(state.title, cell).price) * (held - 1 - style.raiding * rivals)
    loyalty = style.loyalty if corporation.president == player.seat else 0.0
    return judged(state, corporation).gain(style) + fall + loyalty


def _forced_sale(state: State, player: Player, style: Style) -> Move:
    chosen, least = state.corporations[0], NEVER
    for corporation in state.corporations:
        if stock_round.why_not_sell(state, player, corporation, 1) is None:
            loss = keeping(state, player, corporation, style)
            if corporation.shares[player.seat] > HOLDING_LIMIT and corporation.cell.limits_holding:
                loss -= 1e6
            elif not corporation.cell.counts_certificates:
                loss += 1e6
            elif not spare(state, player, corporation):
                loss += 1e3
            if loss < least:
                chosen, least = corporation, loss
    return sale(state, chosen, 1)


def _escape(state: State, player: Player, style: Style) -> Move | None:
    """Dump a doomed corporation, or get below the 20% on which one could be dumped."""
    for corporation in state.corporations:
        held = corporation.shares[player.seat]
        if held < 2:
            continue
        lack = judged(state, corporation).shortfall
        if corporation.president == player.seat:
            if lack > max(style.dump_from, 0.0) and not is_committed(player, corporation):
                shares = most_for_sale(state, player, corporation)
                if held - shares < largest_rival_holding(corporation):
                    return sale(state, corporation, shares)
        elif _could_be_dumped(corporation, lack, style):
            shares = min(held - 1, most_for_sale(state, player, corporation))
            if shares:
                return sale(state, corporation, shares)
    return None


def _could_be_dumped(corporation: Corporation, lack: float, style: Style) -> bool:
    return lack > max(style.wary_from, 0.0) and corporation.market < MARKET_LIMIT


def shares_to_float(state: State, corporation: Corporation) -> int:
    return state.title.float_shares - (SHARES - corporation.ipo)


def means(state: State, player: Player) -> int:
    """Cash, and what spare shares would fetch."""
    total = player.cash
    for corporation in state.corporations:
        total += spare(state, player, corporation) * corporation.cell.price
    return total


def _spare_certificates(state: State, player: Player) -> int:
    count = 0
    for corporation in state.corporations:
        if corporation.cell.counts_certificates:
            count += spare(state, player, corporation)
    return count


def raise_cash(state: State, player: Player, style: Style, cash: int, room: int) -> Move | None:
    """The sale that best begins to find this much more cash, and room for certificates."""
    chosen: Corporation | None = None
    least = NEVER
    for corporation in state.corporations:
        if spare(state, player, corporation) and (cash > 0 or corporation.cell.counts_certificates):
            loss = judged(state, corporation).gain(style) / corporation.cell.price
            if corporation.president == player.seat:
                loss += 1.0
            if loss < least:
                chosen, least = corporation, loss
    if chosen is None:
        return None
    needed = max(room, -(-cash // chosen.cell.price))
    return sale(state, chosen, min(needed, spare(state, player, chosen)))


def floating_purchase(state: State, player: Player) -> Move | None:
    """The next share of a corporation that the player has started, and has the cash to float."""
    for corporation in state.corporations:
        if not corporation.floated and corporation.president == player.seat:
            purchase = state.moves.buys[corporation.charter.index][0]
            funded = shares_to_float(state, corporation) * corporation.par.price <= player.cash
            if funded and purchase in stock_round.legal_moves(state):
                return purchase
    return None


def _float(state: State, player: Player, style: Style, room: int) -> Move | None:
    for corporation in state.corporations:
        if corporation.floated or corporation.president != player.seat:
            continue
        shares = shares_to_float(state, corporation)
        cost = shares * corporation.par.price
        if (cost > player.cash or room < 1) and cost <= means(state, player):
            return raise_cash(state, player, style, cost - player.cash, shares - room)
        purchase = state.moves.buys[corporation.charter.index][0]
        if stock_round.why_not_buy(state, player, corporation, purchase.source) is None:
            return purchase
    return None


def float_money(state: State) -> int:
    """The least with which a player floats a corporation alone."""
    return state.title.float_shares * min(state.title.par_cells)


def presidencies(state: State, seat: int) -> int:
    count = 0
    for corporation in state.corporations:
        if corporation.president == seat:
            count += 1
    return count


def private_worth(private: Private, style: Style) -> float:
    """Its income, and the price that the owner's corporation will pay for it."""
    resale = (private.price + private.most_price) / 2
    return resale + style.private_rounds * (private.income + city_bonus((private,)) / 2)


def _private(state: State, player: Player, style: Style) -> Move | None:
    if not state.unsold or state.phase.index > 1:
        return None
    free = player.cash
    if state.unstarted and free >= float_money(state) and not presidencies(state, player.seat):
        # A player who sets no store by privates starts a corporation first.
        free = free - float_money(state) if style.private_rounds > 0.0 else 0
    chosen: Private | None = None
    for private in state.unsold:
        if private.price <= free and (chosen is None or private.income > chosen.income):
            chosen = private
    return None if chosen is None else BuyPrivate(chosen.id, chosen.price, chosen.price)


def promise(state: State, charter: Charter) -> float:
    """How good a corporation is to start: its first runs, and its runs at the end."""
    sketch, train = sketch_of(state), depot.next_train(state) or state.title.trains[-1]
    late = sketch.forecast.growth.homes[-2][charter.index]
    first = sketch.run(state, charter.index, one(train), 3)
    return first * (1.0 + late)


def par(state: State, charter: Charter, price: int) -> Par:
    return state.moves.pars[charter.index][list(state.title.par_cells).index(price)]


def _start(state: State, player: Player, style: Style, room: int) -> Move | None:
    train = depot.next_train(state)
    if not state.unstarted or train is None or state.phase.brings_last_set:
        return None
    owned = presidencies(state, player.seat)
    wanted = max(1.0, style.presidencies[train.index] * 4 / len(state.players))
    if burden(state, player.seat) > 0.0:
        wanted += style.rescue
    if owned + 1 > wanted:
        return None
    for corporation in state.corporations:
        if not corporation.floated and corporation.president == player.seat:
            return None
    shares, funds, slots = state.title.float_shares, player.cash, room
    if train.index >= style.sells_to_start:
        funds, slots = means(state, player), room + _spare_certificates(state, player)
    price = 0
    for each in state.title.par_cells:
        modest = state.stock_round > 1 or not price or each <= style.top_par
        if each * shares <= funds and modest:
            price = each
    if slots < shares - 1 or SHARES * price < train.price:
        return None
    if price * shares > player.cash or room < shares - 1:
        return raise_cash(state, player, style, price * shares - player.cash, shares - 1 - room)
    best = state.unstarted[0]
    for charter in state.unstarted[1:]:
        if promise(state, charter) > promise(state, best):
            best = charter
    return par(state, best, price)


def cheapest_share(state: State, corporation: Corporation) -> BuyShare:
    """From the market or the IPO, of which at least one holds a share."""
    market = corporation.market > 0 and (
        not corporation.ipo or corporation.cell.price < corporation.par.price
    )
    return state.moves.buys[corporation.charter.index][1 if market else 0]


def appeal(state: State, player: Player, corporation: Corporation, style: Style) -> float:
    """What buying one more share gains; `-NEVER` for one that is not to be had or not safe."""
    held = corporation.shares[player.seat]
    if not corporation.ipo and not corporation.market:
        return -NEVER
    if held >= HOLDING_LIMIT and corporation.cell.limits_holding:
        return -NEVER
    if stock_round.has_sold(state, player, corporation):
        return -NEVER
    if not corporation.floated:
        cost = shares_to_float(state, corporation) * corporation.par.price
        if cost > state.players[corporation.president].cash + player.cash:
            return -NEVER
    prospect = judged(state, corporation)
    price = stock_round.share_price(corporation, cheapest_share(state, corporation).source)
    gain = prospect.gain(style) + corporation.cell.price - price
    if corporation.president == player.seat:
        rival = largest_rival_holding(corporation)
        threatened = rival + corporation.ipo + corporation.market > held and rival + 1 >= held
        return gain + style.loyalty + (GUARD if threatened else 0.0)
    if held and _could_be_dumped(corporation, prospect.shortfall, style):
        return -NEVER
    if held < corporation.shares[corporation.president]:
        return gain
    return gain - prospect.shortfall if prospect.shortfall <= player.cash - price else -NEVER


def _invest(state: State, player: Player, style: Style, room: int) -> Move:
    """Buy the best share within reach; failing that, sell a poor one to make way for a better."""
    # In the last set a train that is lacking is bought at once, so all its price is kept.
    reserve = 1.0 if state.phase.brings_last_set else max(0.0, style.reserve)
    cash = player.cash - int(reserve * burden(state, player.seat))
    rich = cash >= RICH * room
    chosen: Move | None = None
    best, missed, missed_price = -NEVER, -NEVER, 0
    for corporation in state.corporations:
        gain = appeal(state, player, corporation, style)
        if gain <= (0.0 if state.phase.brings_last_set else style.least_gain):
            continue
        purchase = cheapest_share(state, corporation)
        price = stock_round.share_price(corporation, purchase.source)
        if price <= cash and (room > 0 or not corporation.cell.counts_certificates):
            merit = gain if rich else gain / price
            if merit > best:
                chosen, best = purchase, merit
        elif gain > missed:
            missed, missed_price = gain, price
    if chosen is not None:
        return chosen
    chosen, least = PASS, missed - max(1.0, style.swap_margin)
    if missed > -NEVER and room >= 0 and not state.has_traded:
        for corporation in state.corporations:
            frees = room > 0 or corporation.cell.counts_certificates
            pays = cash + corporation.cell.price >= missed_price
            if frees and pays and spare(state, player, corporation):
                loss = keeping(state, player, corporation, style)
                if loss < least and appeal(state, player, corporation, style) < missed:
                    chosen, least = sale(state, corporation, 1), loss
    return chosen
