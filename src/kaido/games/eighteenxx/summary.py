"""A position summed up: as data, as a line that says what is asked, and as scores."""

from typing import Any

from kaido.games.eighteenxx import draws, privates, rounds
from kaido.games.eighteenxx.log.sentences import money
from kaido.games.eighteenxx.operating import depot, emergency, trains
from kaido.games.eighteenxx.operating.building import layout_of
from kaido.games.eighteenxx.powers import using
from kaido.games.eighteenxx.state import (
    AUCTION,
    DISCARD,
    DIVIDEND,
    DRAFT,
    DRAW,
    HOME,
    NO_SEAT,
    OVER,
    PAR,
    PRIVATE_STATION,
    RUN,
    STATION,
    TRACK,
    TRAINS,
    Corporation,
    Player,
    State,
)
from kaido.games.eighteenxx.stock import auction, stock_round
from kaido.games.eighteenxx.stock.shares import holdings, private_value, share_value, worth


def position(state: State) -> dict[str, Any]:
    title, seat, corporation = state.title, rounds.to_move(state), rounds.acting_corporation(state)
    acting = corporation or (state.players[seat] if seat >= 0 else None)
    left = zip(title.trains, state.bank_trains, strict=True)
    return {
        "round": rounds.round_name(state),
        "phase": state.phase.name,
        "acting": None if acting is None else acting.name,
        "step": None if state.step == OVER else state.step,
        "players": {player.name: _player(state, player) for player in state.players},
        "corporations": {c.name: _corporation(state, c) for c in state.corporations},
        "bank": None if title.bank is None else state.bank,
        "bank_broken": state.bank_broken,
        "bank_trains": {t.name: None if t.unlimited else count for t, count in left if count},
        "pool_trains": sorted([train.name for train in state.pool_trains]),
        "tiles": {
            lay.hex.id: [lay.face.name, lay.face.rotation] for lay in layout_of(state).laid()
        },
        "port": state.port,
        "removed": None if state.removed is None else state.removed.id,
        "drawn": None if state.drawn is None else state.drawn.id,
        "spent_powers": sorted([p.id for p in title.privates if state.is_spent(p)]),
        "player_order": [state.players[seat].name for seat in state.order],
        "has_traded": state.has_traded,
        "passed": [state.players[seat].name for seat in state.passed],
        "sold": [
            [p.name, c.name]
            for p in state.players
            for c in state.corporations
            if stock_round.has_sold(p, c)
        ],
        "operating_order": [charter.id for charter in state.queue],
        "unsold_privates": sorted([private.id for private in state.unsold]),
        "bids": [[bid.private.id, state.players[bid.seat].name, bid.price] for bid in state.bids],
        "revenue": state.revenue if state.step == DIVIDEND else None,
        "last_set": state.last_set,
        "ended_by": state.ended_by,
    }


def _player(state: State, player: Player) -> dict[str, Any]:
    return {
        "cash": player.cash,
        "shares": holdings(state, player),
        "privates": sorted([private.id for private in player.privates]),
        "worth": worth(state, player),
    }


def _corporation(state: State, corporation: Corporation) -> dict[str, Any]:
    layout = layout_of(state)
    places = layout.stations[corporation.charter.index]
    return {
        "president": state.players[corporation.president].name,
        "cash": corporation.cash,
        "par": corporation.par.price,
        "price": corporation.cell.price,
        "cell": [corporation.cell.row, corporation.cell.column],
        "floated": corporation.floated,
        "ipo": corporation.ipo,
        "market": corporation.market,
        "trains": sorted([train.name for train in corporation.trains]),
        "station_costs": list(corporation.station_costs),
        "stations": sorted([layout.place_name(place) for place in places]),
        "privates": sorted([private.id for private in corporation.privates]),
    }


def breakdown(state: State) -> list[tuple[str, list[int]]]:
    players = state.players
    return [
        ("Cash", [player.cash for player in players]),
        ("Shares", [share_value(state, player) for player in players]),
        ("Privates", [private_value(player) for player in players]),
    ]


def prompt(state: State) -> str:
    if state.step == OVER:
        return "The game is over."
    if state.step == DRAW:
        return draws.prompt(state)
    player, corporation = state.players[rounds.to_move(state)], rounds.acting_corporation(state)
    if corporation is None:
        return f"{player.name}: {_asked_of_player(state, player)}."
    return f"{player.name}, for {corporation.name}: {_asked_of_corporation(state, corporation)}."


def _asked_of_player(state: State, player: Player) -> str:
    if state.pending:
        return _asked_in_between(state)
    if state.step == DRAFT:
        return "pick a private, or pass"
    if state.step == AUCTION:
        first = state.unsold[0]
        if auction.contest(state):
            least = money(state, auction.least_bid(state, first))
            return f"bid {least} or more for {first.name}, or drop out"
        others = ", bid on another private" if len(state.unsold) > 1 else ""
        price = money(state, auction.asking_price(state, first))
        return f"buy {first.name} for {price}{others}, or pass"
    if stock_round.why_only_sell(state, player) is not None:
        return "sell shares to get within the limits"
    sells, buys = stock_round.can_sell(state, player), stock_round.can_buy(state, player)
    deal = "sell shares or buy" if sells and buys else "sell shares" if sells else "buy"
    if buys:
        deal += (
            " a share or a private" if stock_round.privates_on_offer(state, player) else " a share"
        )
    return f"{deal}, or {'end the turn' if state.has_traded else 'pass'}"


def _asked_of_corporation(state: State, corporation: Corporation) -> str:
    step = state.step
    if state.pending:
        return _asked_in_between(state)
    if step == TRACK:
        if state.tile_is_laid:
            return f"the turn's tile is laid; {_asked_about_privates(state)}"
        if state.map.can_lay_tile(state, corporation):
            return "lay a tile, or pass"
        return f"no tile can be laid; {_asked_about_privates(state)}"
    if step == STATION:
        return f"place a station for {money(state, corporation.station_costs[0])}, or pass"
    if step == RUN:
        return "run the trains"
    if step == DIVIDEND:
        return f"pay out or withhold {money(state, state.revenue)}"
    if step == DISCARD:
        return f"discard a train, since the limit is {state.phase.train_limit}"
    if step == TRAINS:
        return _asked_about_trains(state, corporation)
    return _asked_about_privates(state)


def _asked_in_between(state: State) -> str:
    pending = state.pending[-1]
    id, private = pending.charter.id, pending.private
    if pending.step == PAR:
        return f"set the par price of {id}"
    if pending.step == HOME or private is None or private.power is None:
        return f"choose a city of {state.map.hex_name(pending.charter.home)} as the home of {id}"
    if pending.step == PRIVATE_STATION:
        return f"place the free station of {private.name}, or pass"
    if pending.seat == NO_SEAT:
        return f"lay the second tile of {private.name}"
    return f"{private.power.label()} with {private.name}, or pass"


def _asked_about_privates(state: State) -> str:
    corporation = state.operating()
    deals = ["buy a private"] if privates.can_buy(state, corporation) else []
    for holder in (corporation, state.players[corporation.president]):
        for private in holder.privates:
            power = using.live_power(state, holder, private)
            if power is not None and power.can_use(state, holder, private):
                deals.append(power.label() if power.hexes else f"use {private.name}")
    return f"{', '.join(deals)}, or pass" if deals else "pass"


def _asked_about_trains(state: State, corporation: Corporation) -> str:
    cheapest = depot.cheapest_train(state)
    if cheapest is None or not trains.must_buy(state, corporation):
        at_limit = len(corporation.trains) >= state.phase.train_limit
        return "trade a train in, or pass" if at_limit else "buy a train, or pass"
    gap = emergency.gap(state, corporation)
    if gap > 0:
        return f"a train must be bought, and {money(state, gap)} is lacking for the cheapest"
    if cheapest.price > corporation.cash:
        return "a train must be bought, with the president's help if need be"
    return "a train must be bought"
