"""The log of shares bought and sold."""

from kaido.games.eighteenxx.log.sentences import money, price_moved, say
from kaido.games.eighteenxx.moves import IPO
from kaido.games.eighteenxx.state import (
    Corporation,
    Player,
    State,
)
from kaido.games.eighteenxx.title import Cell


def stock_turn_ended(state: State, asked: bool) -> None:
    if state.journal is not None:
        player = state.players[state.seat]
        if asked:
            say(state, "ends the turn" if state.has_traded else "passes", player)
        elif not state.has_traded:
            say(state, "can neither buy nor sell, so passes", player)
        elif not state.has_bought:
            say(state, "can neither buy nor sell more, so the turn ends", player)


def started(state: State, player: Player, corporation: Corporation) -> None:
    if state.journal is not None:
        id, par = corporation.name, corporation.par.price
        cost = money(state, par * corporation.shares[player.seat])
        text = f"starts {id} at {money(state, par)}, paying {cost} for its president's certificate"
        say(state, text, player, (id,))


def bought_share(
    state: State, player: Player, corporation: Corporation, source: str, price: int
) -> None:
    if state.journal is not None:
        id, where = corporation.name, "its IPO" if source == IPO else "the market"
        say(state, f"buys a share of {id} from {where} for {money(state, price)}", player, (id,))


def floated(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        percent, cash = 10 * state.title.float_shares, money(state, corporation.cash)
        say(state, f"floats with {cash}, since {percent}% has left its IPO", corporation)


def sold(state: State, player: Player, corporation: Corporation, shares: int, before: Cell) -> None:
    if state.journal is not None:
        id, what = corporation.name, "a share" if shares == 1 else f"{shares} shares"
        proceeds = money(state, shares * before.price)
        moved = price_moved(state, corporation, before)
        say(state, f"sells {what} of {id} for {proceeds}; {moved}", player, (id,))


def took_over(state: State, corporation: Corporation, old: Player) -> None:
    if state.journal is not None:
        id, new = corporation.name, state.players[corporation.president]
        say(state, f"holds more of {id} than {old.name}, so becomes its president", new, (id,))


def sold_out(state: State, corporation: Corporation, before: Cell) -> None:
    if state.journal is not None:
        moved = price_moved(state, corporation, before)
        say(state, f"is held wholly by players; {moved}", corporation)
