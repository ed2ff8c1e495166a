"""The log of shares bought and sold."""

from kaido.games.eighteenxx.log.sentences import money, price_moved, say
from kaido.games.eighteenxx.moves import IPO
from kaido.games.eighteenxx.state import (
    Corporation,
    Player,
    State,
)
from kaido.games.eighteenxx.title import Cell, Private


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
        cost = money(state, par * corporation.president_shares)
        text = f"starts {id} at {money(state, par)}, paying {cost} for its president's certificate"
        say(state, text, player, (id,))


def given_presidency(
    state: State, player: Player, corporation: Corporation, private: Private | None
) -> None:
    if state.journal is not None and private is not None:
        id, par = corporation.name, money(state, corporation.par.price)
        text = f"gets the presidency of {id} with {private.name}, and sets its par price at {par}"
        say(state, text, player, (id,))


def share_removed(state: State, player: Player, corporation: Corporation, last: bool) -> None:
    if state.journal is not None:
        id = corporation.name
        text = f"is not the president of {id}, so one of the market's shares first leaves the game"
        end = ". It was the one asked for, so nothing is bought or paid" if last else ""
        say(state, text + end, player, (id,))


def ipo_to_market(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        say(state, f"has its last {10 * corporation.ipo}% moved to the market", corporation)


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
        is_whole = not corporation.ipo and not corporation.removed
        why = "is held wholly by players" if is_whole else "has no shares in the market"
        say(state, f"{why}; {moved}", corporation)
