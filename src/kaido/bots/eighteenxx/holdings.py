"""What a player holds, what they can spare of it, and how they raise cash."""

from typing import Final, final

from kaido.bots.eighteenxx.estimates import prospect_of
from kaido.core.moves import Move
from kaido.games.eighteenxx.moves import BuyShare
from kaido.games.eighteenxx.state import STOCK, Corporation, Player, State
from kaido.games.eighteenxx.stock import stock_round
from kaido.games.eighteenxx.stock.shares import certificates, largest_rival_holding
from kaido.games.eighteenxx.title import HOLDING_LIMIT, MARKET_LIMIT, SHARES


@final
class Purse:
    """A player's means and duties at one decision."""

    def __init__(self, state: State, player: Player) -> None:
        self.player: Final = player
        self.room: Final = state.title.certificate_limit - certificates(state, player)
        self.float_money: Final = float_money(state)
        self.is_over_limit = False  # of one corporation's shares
        self.presidencies = 0
        self.unfloated: Corporation | None = None
        self.burden = 0.0  # what their corporations will soon lack for trains
        self.idle = 0.0  # what those treasuries hold beyond their needs
        for corporation in state.corporations:
            if corporation.president == player.seat:
                prospect = prospect_of(state, corporation)
                self.presidencies += 1
                self.burden += prospect.rust * prospect.lack
                self.idle += 0.0 if prospect.lack else prospect.funds
                if not corporation.floated:
                    self.unfloated = corporation
                if corporation.shares[player.seat] > HOLDING_LIMIT:
                    self.is_over_limit = True


def float_money(state: State) -> int:
    """The least with which a player floats a corporation alone."""
    return state.title.float_shares * next(iter(state.title.par_cells))


def shares_to_float(state: State, corporation: Corporation) -> int:
    return state.title.float_shares - (SHARES - corporation.ipo)


def rival_average(state: State, corporation: Corporation, seat: int) -> float:
    """How many of its shares each of the other players holds."""
    held = 0
    for shares in corporation.shares:
        held += shares
    return (held - corporation.shares[seat]) / (len(state.players) - 1)


def stake(state: State, corporation: Corporation, seat: int) -> float:
    """What one unit that it pays out adds to the seat's lead."""
    return (corporation.shares[seat] - rival_average(state, corporation, seat)) / SHARES


def sale(state: State, corporation: Corporation, shares: int) -> Move:
    return state.moves.sales[corporation.charter.index][shares]


def cheapest_share(state: State, corporation: Corporation) -> BuyShare | None:
    """From the market or the IPO, of which at least one holds a share."""
    market = corporation.market > 0 and (
        not corporation.ipo
        or (corporation.floated and corporation.cell.price <= corporation.par.price)
    )
    removes = state.title.outsider_purchase_removes_share and corporation.president != state.seat
    if market and removes and corporation.market == 1:
        return None  # the share would leave the game instead
    return state.moves.buys[corporation.charter.index][1 if market else 0]


def most_for_sale(state: State, player: Player, corporation: Corporation) -> int:
    shares = min(corporation.shares[player.seat], MARKET_LIMIT - corporation.market)
    while shares > 0 and stock_round.why_not_sell(state, player, corporation, shares) is not None:
        shares -= 1
    return max(shares, 0)


def is_committed(state: State, player: Player, corporation: Corporation) -> bool:
    """Whether a sale would only take back a decision of this round.

    Bots that may change their minds trade the same shares until every price is ruined. But a
    president may float a corporation and then sell down, and anyone may take a profit on the par.
    """
    if state.round == STOCK and state.just_sold >> corporation.charter.index & 1:
        return True  # a second sale in one turn would fetch less than one larger sale
    if not corporation.buyers >> player.seat & 1:
        return False
    if corporation.president == player.seat and corporation.floated and not corporation.stations:
        return False
    return not (corporation.ipo and corporation.cell.price > corporation.par.price)


def spare(state: State, player: Player, corporation: Corporation) -> int:
    """How many shares can be sold with little risk to a presidency, and no change of mind."""
    held = corporation.shares[player.seat]
    if not held or is_committed(state, player, corporation):
        return 0
    if corporation.president == player.seat:
        if not corporation.floated:
            return 0
        held -= max(3, largest_rival_holding(corporation) + 1)
    return max(0, min(held, most_for_sale(state, player, corporation)))


def loss_by_selling(state: State, player: Player, corporation: Corporation) -> float:
    """By rule of thumb, for each unit of cash raised."""
    loss = prospect_of(state, corporation).gain / corporation.cell.price
    return loss + (0.3 if corporation.president == player.seat else 0.0)


def funding(state: State, player: Player, cash: int, room: int) -> list[Move] | None:
    """The sales that best find this much more cash and room for certificates, if any do."""
    sales: list[Move] = []
    tried = 0
    while cash > 0 or room > 0:
        chosen: Corporation | None = None
        least = 0.0
        for corporation in state.corporations:
            useful = cash > 0 or corporation.cell.counts_certificates
            if useful and not tried >> corporation.charter.index & 1:
                if spare(state, player, corporation):
                    loss = loss_by_selling(state, player, corporation)
                    if chosen is None or loss < least:
                        chosen, least = corporation, loss
                else:
                    tried |= 1 << corporation.charter.index
        if chosen is None:
            return None
        tried |= 1 << chosen.charter.index
        counted = room if chosen.cell.counts_certificates else 0
        shares = min(spare(state, player, chosen), max(counted, -(-cash // chosen.cell.price)))
        cash -= shares * chosen.cell.price
        room -= shares if counted else 0
        sales.append(sale(state, chosen, shares))
    return sales
