"""The position as everyone sees it. An 18xx game has no secrets."""

from functools import cmp_to_key
from typing import cast

from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.operating.building import layout_of, map_of
from kaido.games.eighteenxx.powers.tiles import TilePower
from kaido.games.eighteenxx.privates import income, player_owning
from kaido.games.eighteenxx.state import AUCTION, OPERATING, OVER, STOCK, Corporation, Player, State
from kaido.games.eighteenxx.stock import auction, stock_round
from kaido.games.eighteenxx.stock.market import operates_before
from kaido.games.eighteenxx.stock.shares import certificates, holdings, in_ipo, worth
from kaido.games.eighteenxx.title import SHARES, Charter, Private
from kaido.games.eighteenxx.track.routes import revenues
from kaido.games.eighteenxx.view.drawing import drawn_route, slots
from kaido.games.eighteenxx.view.power_choices import out_of_turn
from kaido.games.eighteenxx.view.types import (
    RailCharter,
    RailColour,
    RailHexState,
    RailPlayer,
    RailPrivateState,
    RailRoundKind,
    RailRunShown,
    RailStack,
    RailView,
)


def view(state: State) -> RailView:
    title, layout = state.title, layout_of(state)
    seat, acting = rounds.to_move(state), rounds.acting_corporation(state)
    reached = {phase.name for phase in title.phases[: state.phase.index + 1]}
    left = {tile.name: layout.left(tile) for tile in layout.atlas.tiles}
    return {
        "round": {"kind": cast(RailRoundKind, state.round), "name": _round_name(state)},
        "step": None if state.step == OVER else state.step,
        "phase": state.phase.name,
        "tile_colour": cast(RailColour, state.phase.tile_colour),
        "certificate_limit": title.certificate_limit,
        "bank": None if title.bank is None else state.bank,
        "to_move": seat if seat >= 0 else None,
        "acting": None if acting is None else acting.name,
        "player_order": list(state.order),
        "priority": seat if (seat := stock_round.priority(state)) >= 0 else None,
        "operating_order": [charter.id for charter in state.queue],
        "players": [_player(state, player) for player in state.players],
        "corporations": [_charter(state, c) for c in title.charters if c is not state.removed],
        "privates": [_private(state, p) for p in title.privates if p not in state.closed],
        "stacks": _stacks(state),
        "bank_trains": {
            t.name: None if t.unlimited else state.bank_trains[t.index] for t in title.trains
        },
        "pool_trains": [train.name for train in state.pool_trains],
        "rusted": [train.name for train in title.trains if train.rusted_by in reached],
        "next_export": _next_export(state),
        "hexes": _hexes(state),
        "tiles_left": {name: count for name, count in left.items() if count is not None},
        "port": state.port,
        "run": _last_run(state),
        "outlook": _outlook(state),
        "out_of_turn": out_of_turn(state),
    }


def _round_name(state: State) -> str:
    if state.round == OPERATING:
        return f"{rounds.round_name(state)} of {state.set_length}"
    if state.round == STOCK:
        return f"Stock round {max(1, state.stock_round)}"
    return state.round.capitalize()


def _next_export(state: State) -> str | None:
    train = depot.next_export(state)
    return None if train is None else train.name


def _outlook(state: State) -> str:
    if state.step == OVER:
        return "game over"
    if rounds.last_set_is_coming(state):
        return "last set to come"
    if state.top_price_reached:
        return "last round"
    if state.bank_broken:
        return "bank broken: ending"
    if state.last_set:
        return "last set"
    export = _next_export(state)
    return f"next export: {export}" if export else ""


def _player(state: State, player: Player) -> RailPlayer:
    seat, trading = player.seat, state.round == STOCK
    return {
        "name": player.name,
        "cash": player.cash,
        "in_bids": sum(bid.price for bid in auction.tying_bids(state, player)),
        "worth": worth(state, player),
        "certificates": certificates(state, player),
        "shares": holdings(state, player),
        "sold": [c.name for c in state.corporations if trading and stock_round.has_sold(player, c)],
        "passed": state.round != OPERATING and seat in state.passed,
    }


def _charter(state: State, charter: Charter) -> RailCharter:
    ipo = in_ipo(state, charter)
    unstarted: RailCharter = {
        "id": charter.id,
        "president": None,
        "cash": 0,
        "par": None,
        "price": None,
        "floated": False,
        "to_float": max(0, state.title.float_shares - (SHARES - ipo)),
        "ipo": ipo,
        "market": 0,
        "trains": [],
        "station_costs": list(charter.station_costs),
        "last_run": None,
    }
    corporation = state.corporation(charter.id)
    if corporation is None:
        return unstarted
    revenue = corporation.last_revenue
    return unstarted | {
        "president": corporation.president,
        "cash": corporation.cash,
        "par": corporation.par.price,
        "price": corporation.cell.price,
        "floated": corporation.floated,
        "market": corporation.market,
        "trains": [train.name for train in corporation.trains],
        "station_costs": list(corporation.station_costs),
        "last_run": {"revenue": revenue, "paid": corporation.last_paid} if revenue else None,
    }


def _private(state: State, private: Private) -> RailPrivateState:
    player = player_owning(state, private)
    corporation = next((c for c in state.corporations if private in c.privates), None)
    owner, charter = player or corporation, state.presidency_given_by(private)
    auctioned = state.round == AUCTION and private in state.unsold
    return {
        "id": private.id,
        "price": auction.asking_price(state, private) if auctioned else private.price,
        "player": None if player is None else player.seat,
        "corporation": None if corporation is None else corporation.name,
        "income": private.income if owner is None else income(state, owner, private),
        "presidency": None if charter is None else charter.id,
        "spent": state.is_spent(private),
        "sites": _sites(state, private, corporation),
        "bids": [{"seat": b.seat, "price": b.price} for b in auction.bids_on(state, private)],
    }


def _sites(state: State, private: Private, owner: Corporation | None) -> list[str]:
    power, layout = private.power, layout_of(state)
    if not isinstance(power, TilePower) or state.is_spent(private) or (owner and power.is_players):
        return []
    index = layout.atlas.hex_by_id
    return [hex for hex in power.hexes if layout.lays[index[hex].index].tile is None]


def _compare_markers(one: Corporation, other: Corporation) -> int:
    return -1 if operates_before(one, other) else 1


def _stacks(state: State) -> list[RailStack]:
    stacks: dict[tuple[int, int], list[str]] = {}
    for corporation in sorted(state.corporations, key=cmp_to_key(_compare_markers)):
        cell = corporation.cell
        stacks.setdefault((cell.row, cell.column), []).append(corporation.name)
    return [{"cell": list(cell), "corporations": ids} for cell, ids in stacks.items()]


def _hexes(state: State) -> dict[str, RailHexState]:
    layout = layout_of(state)
    closed = {hex: p.id for player in state.players for p in player.privates for hex in p.blocks}
    homes = {place // 6 for place in layout.reserved}
    return {
        lay.hex.id: {
            "tile": None if lay.tile is None else lay.tile.name,
            "rotation": lay.face.rotation,
            "slots": slots(state, layout, index),
            "closed_by": closed.get(lay.hex.id),
        }
        for index, lay in enumerate(layout.lays)
        if lay.tile is not None or layout.holders[index] or index in homes or lay.hex.id in closed
    }


def _last_run(state: State) -> RailRunShown | None:
    run = map_of(state).last_run
    if run is None or not run.routes:
        return None
    earned = revenues(run.layout, run.fleet, run.routes)
    return {
        "corporation": state.title.charters[run.fleet.corporation].id,
        "revenue": sum(earned),
        # An upgrade keeps all track, so the routes can be drawn on the map as it is now.
        "routes": [
            drawn_route(layout_of(state), route, revenue)
            for route, revenue in zip(run.routes, earned, strict=True)
        ],
    }
