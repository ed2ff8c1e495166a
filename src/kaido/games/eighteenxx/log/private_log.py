"""The log of the draft, the auction and the privates."""

from kaido.core.wording import listed
from kaido.games.eighteenxx.log.sentences import money, say
from kaido.games.eighteenxx.moves import IPO, LayWith
from kaido.games.eighteenxx.state import (
    NO_SEAT,
    PRIVATE_TILE,
    Corporation,
    Holder,
    Pending,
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


def income(state: State, owner: Holder, private: Private, amount: int) -> None:
    if state.journal is not None:
        say(state, f"collects {money(state, amount)} from {private.name}", owner)


def took_private(state: State, buyer: Holder, private: Private, seller: Player, price: int) -> None:
    if state.journal is not None:
        text = f"buys {private.name} from {seller.name} for {money(state, price)}"
        say(state, text, buyer, (private.id,))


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


def closed_by_train(state: State, buyer: Corporation, private: Private) -> None:
    if state.journal is not None:
        say(state, f"has its first train, so {private.name} closes", buyer, (private.id,))


def dealt(state: State, player: Player, private: Private) -> None:
    if state.journal is not None:
        text = f"is dealt {private.name}, and pays {money(state, private.price)} for it"
        say(state, text, player, (private.id,))


def gave_share(state: State, player: Player, private: Private, id: str) -> None:
    if state.journal is not None:
        say(state, f"gets a share of {id} with {private.name}", player, (id,))


def exchanged(state: State, player: Player, private: Private, id: str, source: str) -> None:
    if state.journal is not None:
        where = "its IPO" if source == IPO else "the market"
        text = f"exchanges {private.name} for a share of {id} from {where}"
        say(state, text, player, (private.id, id))


def laid_with(state: State, who: Holder, private: Private, move: LayWith, cost: int) -> None:
    if state.journal is not None:
        text = f"uses {private.name} to lay tile {move.tile} on {state.map.hex_name(move.hex)}"
        paying = f", paying {money(state, cost)}" if cost else ""
        say(state, text + paying, who, (private.id, move.hex))


def power_lost(state: State, private: Private) -> None:
    if state.journal is not None:
        say(state, f"That tile ends the power of {private.name}", None, (private.id,))


def free_station(state: State, corporation: Corporation, city: str) -> None:
    if state.journal is not None:
        hex = city.partition("/")[0]
        say(state, f"places a free station in {state.map.hex_name(hex)}", corporation, (hex,))


def declined(state: State, pending: Pending, asked: bool) -> None:
    if state.journal is not None and pending.private is not None:
        who: Holder = state.operating() if pending.seat == NO_SEAT else state.players[pending.seat]
        what = "lays no tile" if pending.step == PRIVATE_TILE else "places no station"
        why = "" if asked else ": none can be laid"
        say(state, f"{what} with {pending.private.name}{why}", who)
