"""What a corporation may do on the map."""

from kaido.core.moves import Move
from kaido.core.view import Forbidding, forbidding
from kaido.games.eighteenxx.moves import RUN_BEST, RUN_NONE, LayTile, PlacePort, PlaceStation
from kaido.games.eighteenxx.operating import building
from kaido.games.eighteenxx.powers.port import Port
from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.timing import why_not_now
from kaido.games.eighteenxx.track import laying
from kaido.games.eighteenxx.track.atlas import Lay
from kaido.games.eighteenxx.view.drawing import slots
from kaido.games.eighteenxx.view.menu import Menu
from kaido.games.eighteenxx.view.types import (
    RailLay,
    RailPlainChoice,
    RailPortChoice,
    RailRunChoice,
    RailStationChoice,
    RailTrackChoice,
)

NOTHING_FITS: Forbidding = {
    "id": laying.NONE_LEFT.id,
    "text": "No tile in the supply fits on that hex.",
}


def drawn_lay(state: State, lay: Lay, move: Move) -> RailLay:
    return {
        "move": str(move),
        "tile": lay.face.name,
        "rotation": lay.face.rotation,
        "slots": slots(state, building.layout_of(state).with_tile(lay), lay.hex.index),
    }


def track(state: State, corporation: Corporation) -> list[RailTrackChoice]:
    """Every hex, with its legal tiles or the reason why it has none."""
    layout = building.layout_of(state)
    lays: list[list[RailLay]] = [[] for _ in layout.lays]
    for lay in building.legal_lays(state, corporation):
        move = building.map_of(state).survey.tile_move(lay)
        lays[lay.hex.index].append(drawn_lay(state, lay, move))
    reached = laying.hexes_in_reach(layout, corporation.charter.index)
    return [
        {
            "hex": old.hex.id,
            "cost": building.tile_cost(state, corporation, old),
            "lays": legal,
            "forbidden": None if legal else _why_no_tile(state, corporation, old, reached),
        }
        for old, legal in zip(layout.lays, lays, strict=True)
    ]


def _why_no_tile(
    state: State, corporation: Corporation, old: Lay, reached: list[int]
) -> Forbidding:
    layout, budget = building.layout_of(state), building.tile_budget(corporation)
    colour, closed = building.tile_colour(state), building.closed_hexes(state)
    if rule := why_not_now(state, LayTile(old.hex.id, "", 0)):
        return forbidding(rule)
    if rule := laying.why_not_hex(layout, old, colour, budget, closed):
        return forbidding(rule)
    if old.hex.index not in reached:
        return forbidding(laying.OUT_OF_REACH)
    fitting = laying.upgrades(layout.atlas, old)
    rules = [building.why_not_lay(state, corporation, lay) for lay in fitting]
    if rule := next((rule for rule in rules if rule is not laying.NONE_LEFT), None):
        return forbidding(rule)
    return NOTHING_FITS


def stations(state: State, corporation: Corporation) -> list[RailStationChoice]:
    """Every city. A station that interrupts a turn is free, and may be another corporation's."""
    layout = building.layout_of(state)
    owner = state.pending[-1].charter if state.pending else corporation.charter
    found: list[RailStationChoice] = []
    for lay in layout.lays:
        for index, stop in enumerate(lay.face.stops):
            if stop.is_city:
                place = lay.hex.index * 6 + index
                rule = building.why_not_place_station(state, place)
                found.append(
                    {
                        "move": None if rule else str(PlaceStation(layout.place_name(place))),
                        "forbidden": forbidding(rule) if rule else None,
                        "corporation": owner.id,
                        "hex": lay.hex.id,
                        "stop": index,
                        "cost": 0 if state.pending else corporation.station_costs[0],
                    }
                )
    return found


def ports(state: State, menu: Menu, corporation: Corporation) -> list[RailPortChoice]:
    return [
        {**menu.choice(PlacePort(hex)), "private": private.id, "hex": hex}
        for private in corporation.privates
        if isinstance(private.power, Port) and state.port is None
        for hex in private.power.hexes
    ]


def run(corporation: Corporation) -> RailRunChoice:
    warning = f"{corporation.name} would earn nothing, and its share price would fall."
    return {
        "best": _plain(RUN_BEST, "Run the best", None),
        "nothing": _plain(RUN_NONE, "Run nothing", warning),
        "stem": str(RUN_BEST),
    }


def _plain(move: Move, label: str, warning: str | None) -> RailPlainChoice:
    return {"move": str(move), "forbidden": None, "label": label, "warning": warning}
