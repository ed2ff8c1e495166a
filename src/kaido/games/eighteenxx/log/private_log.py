"""The log of the draft, the auction and the privates."""

from kaido.core.wording import listed
from kaido.games.eighteenxx.log.sentences import money, say
from kaido.games.eighteenxx.state import (
    Corporation,
    Holder,
    Player,
    StandingBid,
    State,
)
from kaido.games.eighteenxx.title import Private


def passed(state: State, asked: bool) -> None:
    if state.journal is not None:
        text = "passes" if asked else "can afford no private and no bid, so passes"
        say(state, text, state.players[state.seat])


def lost_second_pick(state: State) -> None:
    if state.journal is not None:
        text = "passed at the turn of the snake, so has no second pick"
        say(state, text, state.players[state.seat])


def bought_private(state: State, player: Player, private: Private, price: int) -> None:
    if state.journal is not None:
        if price:
            say(state, f"buys {private.name} for {money(state, price)}", player, (private.id,))
        else:
            say(state, f"is next, so takes {private.name} for nothing", player, (private.id,))


def bid(state: State, player: Player, private: Private, price: int) -> None:
    if state.journal is not None:
        say(state, f"bids {money(state, price)} on {private.name}", player, (private.id,))


def contest(state: State, bids: list[StandingBid]) -> None:
    if state.journal is not None:
        names = listed([state.players[bid.seat].name for bid in bids])
        say(state, f"{bids[0].private.name} is next, and its bidders {names} auction it")


def dropped_out(state: State, player: Player, private: Private, asked: bool) -> None:
    if state.journal is not None:
        why = "" if asked else "cannot raise, so "
        say(state, f"{why}drops out of the auction for {private.name}", player)


def won_private(state: State, player: Player, private: Private, price: int) -> None:
    if state.journal is not None:
        text = f"gets {private.name} for {money(state, price)}, as its only bidder"
        say(state, text, player, (private.id,))


def price_cut(state: State, private: Private, price: int) -> None:
    if state.journal is not None:
        say(state, f"Everyone has passed, so {private.name} falls to {money(state, price)}")


def auction_pause(state: State) -> None:
    if state.journal is not None:
        say(state, "Everyone has passed, so a round goes by before the auction resumes")


def auction_stuck(state: State) -> None:
    if state.journal is not None:
        say(state, "Nobody can ever buy or bid again, so the auction ends and its bids are void")


def privates_withdrawn(state: State) -> None:
    if state.journal is not None and state.unsold:
        say(state, f"Unsold, and so out of the game: {listed([p.name for p in state.unsold])}")


def income(state: State, owner: Holder, private: Private) -> None:
    if state.journal is not None:
        say(state, f"collects {money(state, private.income)} from {private.name}", owner)


def took_private(
    state: State, corporation: Corporation, private: Private, seller: Player, price: int
) -> None:
    if state.journal is not None:
        text = f"buys {private.name} from {seller.name} for {money(state, price)}"
        say(state, text, corporation, (private.id,))


def extra_station(state: State, corporation: Corporation, private: Private) -> None:
    if state.journal is not None:
        cost = money(state, corporation.station_costs[0])
        say(state, f"gains a station costing {cost}, and {private.name} closes", corporation)


def placed_port(state: State, corporation: Corporation, hex: str) -> None:
    if state.journal is not None:
        say(state, f"places its port marker on {state.map.hex_name(hex)}", corporation, (hex,))


def privates_closed(state: State, privates: list[Private]) -> None:
    if state.journal is not None and privates:
        say(state, f"Phase {state.phase.name} closes {listed([p.name for p in privates])}")
