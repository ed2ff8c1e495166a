"""What a player may buy and sell with their own cash."""

from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.moves import IPO, MARKET, Bid, BuyPrivate, BuyShare, Par, Sell
from kaido.games.eighteenxx.state import AUCTION, STOCK, Corporation, Player, State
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
    """Of every corporation yet to start, or of the one whose presidency a private has given."""
    given = [pending.charter for pending in state.pending[-1:]]
    shares = PRESIDENTS_SHARES if given else state.title.president_shares
    return [
        {
            **menu.choice(Par(charter.id, price)),
            "corporation": charter.id,
            "price": price,
            "cell": [cell.row, cell.column],
            "shares": shares,
            "cost": 0 if given else shares * price,
        }
        for charter in given or state.unstarted
        for price, cell in state.title.par_cells.items()
    ]


def purchases(state: State, menu: Menu, player: Player) -> list[RailShareChoice]:
    found: list[RailShareChoice] = []
    for corporation in state.corporations:
        removes = stock_round.removes_share(state, player, corporation)
        for source in (IPO, MARKET):
            choice = menu.choice(BuyShare(corporation.name, source))
            share = share_taken(state, player, corporation.name, source)
            share["move"], share["forbidden"] = choice["move"], choice["forbidden"]
            share["cost"] = stock_round.share_price(corporation, source)
            share["removes_share"] = removes
            if removes and source == MARKET and corporation.market == 1:
                share["takes_presidency"] = False
                share["warning"] = (
                    f"The market's last share of {corporation.name} leaves the game first, so "
                    f"{player.name} gets nothing and pays nothing."
                )
            found.append(share)
    return found


def share_taken(state: State, player: Player, id: str, source: str) -> RailShareChoice:
    """What follows from one more share. The caller adds the move, and any price."""
    corporation, last_to_float = state.corporation(id), SHARES - state.title.float_shares + 1
    return {
        "move": None,
        "forbidden": None,
        "corporation": id,
        "source": "ipo" if source == IPO else "market",
        "cost": 0,
        "floats": corporation is not None and source == IPO and corporation.ipo == last_to_float,
        "takes_presidency": corporation is not None
        and _new_president(state, corporation, player, 1) is not None,
        "removes_share": False,
        "warning": None,
    }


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


def privates(state: State, menu: Menu, player: Player) -> list[RailPrivateChoice]:
    """The bank's, in a draft, an auction or a stock round; and other players', if they trade."""
    moves = [_way_to_get(state, private) for private in state.unsold]
    if state.step == STOCK and state.phase.players_trade_privates:
        others = [other for other in state.players if other is not player]
        moves += [BuyPrivate(private.id, 1, 1) for other in others for private in other.privates]
    return [private_choice(state, menu, move) for move in moves]


def private_choice(state: State, menu: Menu, move: Bid | BuyPrivate) -> RailPrivateChoice:
    return {
        **menu.choice(move),
        "private": move.private,
        "kind": "bid" if isinstance(move, Bid) else "buy",
        "cost": move.price,
        "range": menu.range(move),
        "consent": play.seller(state, move),
    }


def _way_to_get(state: State, private: Private) -> Bid | BuyPrivate:
    if state.step != AUCTION:
        return BuyPrivate(private.id, private.price, private.price)
    if private is state.unsold[0] and not auction.contest(state):
        price = auction.asking_price(state, private)
        return BuyPrivate(private.id, price, price)
    least = auction.least_bid(state, private)
    return Bid(private.id, least, least)
