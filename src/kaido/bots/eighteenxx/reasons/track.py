"""Why a move on the map is good: the runs that it changes, as the engine finds them."""

from kaido.core.moves import Move
from kaido.core.wording import listed
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.moves import LayTile, LayWith, PlaceStation
from kaido.games.eighteenxx.operating import building, depot
from kaido.games.eighteenxx.state import HOME, OPERATING, Corporation, State
from kaido.games.eighteenxx.title import Train
from kaido.games.eighteenxx.track import routes
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.routes import Fleet
from kaido.games.eighteenxx.track.solver import best_routes


def money(state: State, amount: float) -> str:
    return f"{state.title.currency}{round(amount):,}"


def goes(state: State, before: int, after: int) -> str:
    return f"goes from {money(state, before)} to {money(state, after)}"


def played(state: State, moves: list[Move]) -> State:
    engine = RailEngine(state.copy())
    for move in moves:
        engine.play(move)
    return engine.state


def best_run(state: State, corporation: Corporation, trains: list[Train], layout: Layout) -> int:
    own = building.fleet_of(state, corporation)
    names = [train.name for train in trains]
    fleet = Fleet(own.corporation, names, own.colour, own.port_bonus, own.city_bonus)
    return routes.revenue(layout, fleet, best_routes(layout, fleet, []))


def _change(
    state: State, corporation: Corporation, trains: list[Train], layout: Layout
) -> tuple[int, int]:
    before = best_run(state, corporation, trains, building.layout_of(state))
    return before, best_run(state, corporation, trains, layout)


def _own_gain(state: State, layout: Layout) -> list[str]:
    """With the operating corporation's trains, or else with the first longer one that gains."""
    corporation, new = state.operating(), depot.cheapest_train(state)
    fleets = [("best run", list(corporation.trains))]
    for train in state.title.trains[new.index if new else -1 : -1]:
        fleets.append((f"run with a {train.name} train", [train]))
    for what, trains in fleets:
        before, after = _change(state, corporation, trains, layout)
        if after > before:
            return [f"{corporation.name}'s {what} {goes(state, before, after)}"]
    return []


def _effects(state: State, moves: list[Move]) -> list[str]:
    """The runs that rise for the corporation and for the player's others, or fall for rivals'."""
    layout, seat = building.layout_of(played(state, moves)), rounds.to_move(state)
    if state.round != OPERATING:
        return []
    effects = _own_gain(state, layout)
    for other in state.corporations:
        if other is not state.operating() and other.trains and other.stations:
            before, after = _change(state, other, list(other.trains), layout)
            holds = other.shares[seat] * len(state.players) > sum(other.shares)
            if after != before and (after > before) == holds:
                effects.append(f"{other.name}'s best run {goes(state, before, after)}")
    return effects


def tile_reason(state: State, move: LayTile | LayWith, moves: list[Move]) -> str:
    layout = building.layout_of(state)
    atlas = layout.atlas
    hex = atlas.hex_by_id[move.hex]
    # Where its new track points tells one rotation from another.
    exits = atlas.tile_by_name[move.tile].faces[move.rotation].exits
    added = exits & ~layout.lays[hex.index].face.exits
    beyond = [atlas.hexes[other] for side, other in enumerate(hex.neighbours) if added >> side & 1]
    heading = f", towards {listed([each.name or each.id for each in beyond])}" if beyond else ""
    verb = "Lay"
    if isinstance(move, LayWith):
        verb = f"Use {state.title.private_named[move.private].name} to lay"
    why = (
        listed(_effects(state, moves))
        or "it adds nothing to a run yet, but later tiles can build on it"
    )
    return f"{verb} tile {move.tile} on {state.map.hex_name(move.hex)}{heading}: {why}."


def station_reason(state: State, move: PlaceStation) -> str:
    city = state.map.hex_name(move.city) + (
        f", at side {move.city[-1]}" if "/" in move.city else ""
    )
    if state.step == HOME:
        return f"Put {state.pending[-1].charter.id}'s home station in {city}."
    why = (
        listed(_effects(state, [move]))
        or "it adds nothing to a run yet, but nobody can then shut it out"
    )
    return f"Place a station in {city}: {why}."
