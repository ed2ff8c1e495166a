"""What a player may buy and sell with their own cash."""

from kaido.games.eighteenxx.moves import IPO, MARKET, Bid, BuyPrivate, BuyShare, Par, Sell
from kaido.games.eighteenxx.state import AUCTION, Corporation, Player, State
from kaido.games.eighteenxx.stock import auction, stock_round
from kaido.games.eighteenxx.stock.market import below
from kaido.games.eighteenxx.stock.shares import president_of
from kaido.games.eighteenxx.title import PRESIDENTS_SHARES, SHARES, Private
from kaido.games.eighteenxx.view.menu import Menu
from kaido.games.eighteenxx.view.types import (
    RailParChoice,
    RailPrivateChoice,
    RailSaleChoice,
    RailShareChoice,
)


def pars(state: State, menu: Menu) -> list[RailParChoice]:
    return [
        {
            **menu.choice(Par(charter.id, price)),
            "corporation": charter.id,
            "price": price,
            "cell": [cell.row, cell.column],
            "cost": PRESIDENTS_SHARES * price,
        }
        for charter in state.unstarted
        for price, cell in state.title.par_cells.items()
    ]


def purchases(state: State, menu: Menu, player: Player) -> list[RailShareChoice]:
    last_to_float = SHARES - state.title.float_shares + 1
    return [
        {
            **menu.choice(BuyShare(corporation.name, source)),
            "corporation": corporation.name,
            "source": "ipo" if source == IPO else "market",
            "cost": stock_round.share_price(corporation, source),
            "floats": source == IPO and corporation.ipo == last_to_float,
            "takes_presidency": _new_president(state, corporation, player, 1) is not None,
        }
        for corporation in state.corporations
        for source in (IPO, MARKET)
    ]


def sales(state: State, menu: Menu, player: Player) -> list[RailSaleChoice]:
    """Of each holding: every legal sale, and the smallest that is not."""
    found: list[RailSaleChoice] = []
    for corporation in state.corporations:
        for shares in range(1, corporation.shares[player.seat] + 1):
            cell = below(state.title, corporation.cell, shares)
            sale: RailSaleChoice = {
                **menu.choice(Sell(corporation.name, shares)),
                "corporation": corporation.name,
                "shares": shares,
                "proceeds": shares * corporation.cell.price,
                "price": cell.price,
                "cell": [cell.row, cell.column],
                "new_president": _new_president(state, corporation, player, -shares),
            }
            found.append(sale)
            if sale["move"] is None:
                break
    return found


def _new_president(
    state: State, corporation: Corporation, player: Player, change: int
) -> int | None:
    shares = corporation.shares.copy()
    shares[player.seat] += change
    president = president_of(state, corporation, shares)
    return None if president == corporation.president else president


def privates(state: State, menu: Menu) -> list[RailPrivateChoice]:
    """The bank's, in a draft, an auction or a stock round."""
    found: list[RailPrivateChoice] = []
    for private in state.unsold:
        move = _way_to_get(state, private)
        found.append(
            {
                **menu.choice(move),
                "private": private.id,
                "kind": "bid" if isinstance(move, Bid) else "buy",
                "cost": move.price,
                "range": menu.range(move),
                "consent": None,
            }
        )
    return found


def _way_to_get(state: State, private: Private) -> Bid | BuyPrivate:
    if state.step != AUCTION:
        return BuyPrivate(private.id, private.price, private.price)
    if private is state.unsold[0] and not auction.contest(state):
        price = auction.asking_price(state, private)
        return BuyPrivate(private.id, price, price)
    least = auction.least_bid(state, private)
    return Bid(private.id, least, least)
