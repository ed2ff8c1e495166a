"""What is printed on the map, the tiles, the market and the cards."""

from typing import cast

from kaido.games.eighteenxx.log.sentences import money
from kaido.games.eighteenxx.operating.building import layout_of
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.title import Cell, Phase, Private
from kaido.games.eighteenxx.track.atlas import Atlas
from kaido.games.eighteenxx.track.laying import upgrades
from kaido.games.eighteenxx.track.tiles import COLOURS, GRAY, YELLOW, Face, Stop, Tile
from kaido.games.eighteenxx.view.types import (
    RailColour,
    RailComponents,
    RailFace,
    RailPhase,
    RailPower,
    RailPrivate,
    RailStop,
    RailStopKind,
    RailTile,
    RailZone,
)

_ZONES: dict[RailZone, str] = {
    "par": "A corporation may start at this price.",
    "yellow": "Shares do not count towards the certificate limit.",
    "orange": "Shares do not count, and a player may hold over 60%.",
    "brown": "As before, and a player may buy several shares in a turn.",
    "end": "A marker that gets here brings on the end of the game.",
}


def components(state: State) -> RailComponents:
    title, atlas = state.title, layout_of(state).atlas
    ports = {hex for private in title.privates for hex in private.ports}
    zones = {_zone(cell) for row in title.market for cell in row}
    homes = [atlas.hexes[place // 6] for place in atlas.homes]
    return {
        "currency": title.currency,
        "hexes": [
            {
                "id": hex.id,
                "column": hex.column,
                "row": hex.row,
                "name": hex.name or None,
                "face": _face(hex.printed),
                "mountain": hex.mountain,
                "port": hex.id in ports,
            }
            for hex in atlas.hexes
        ],
        "tiles": [_tile(atlas, tile) for tile in atlas.tiles],
        "market": [[{"price": c.price, "zone": _zone(c)} for c in row] for row in title.market],
        "zones": [{"zone": zone, "text": text} for zone, text in _ZONES.items() if zone in zones],
        "phases": [_phase(state, phase) for phase in title.phases],
        "trains": [{"name": t.name, "price": t.price, "count": t.count} for t in title.trains],
        "privates": [_private(state, private) for private in title.privates],
        "corporations": [
            {"id": c.id, "name": c.name, "colour": c.colour, "home": home.name or home.id}
            for c, home in zip(title.charters, homes, strict=True)
        ],
    }


def _face(face: Face) -> RailFace:
    return {
        "colour": COLOURS[face.colour],
        "label": face.label or None,
        "stops": [_stop(stop) for stop in face.stops],
        "track": [list(piece) for piece in face.track],
    }


def _stop(stop: Stop) -> RailStop:
    by_phase = range(YELLOW, GRAY + 1) if stop.is_offboard else ()
    return {
        "kind": cast(RailStopKind, stop.kind),
        "value": 0 if stop.is_offboard else stop.values[YELLOW],
        "values": {COLOURS[colour]: stop.values[colour] for colour in by_phase},
        "slots": stop.slots,
        "sides": list(stop.sides),
    }


def _tile(atlas: Atlas, tile: Tile) -> RailTile:
    # On a hex that is open all round, only the tiles themselves decide what fits.
    inland = max(atlas.hexes, key=lambda hex: hex.open_sides)
    later = upgrades(atlas, atlas.lay(inland, tile, 0))
    return {
        "name": tile.name,
        "face": _face(tile.faces[0]),
        "count": tile.count,
        "upgrades": list(dict.fromkeys(lay.face.name for lay in later)),
    }


def _zone(cell: Cell) -> RailZone | None:
    return "par" if cell.is_par else "end" if cell.ends_game else cast(RailZone | None, cell.zone)


def _phase(state: State, phase: Phase) -> RailPhase:
    trains = state.title.trains
    notes = [f"The {train.name} trains rust." for train in trains if train.rusted_by == phase.name]
    if phase.corporations_buy_privates:
        notes.append("Corporations may buy privates.")
    if phase.closes_privates:
        notes.append("Privates close.")
    for train in trains:
        if train.on_sale_from_phase == phase.index:
            notes.append(f"{train.name} trains go on sale.")
        if train.name == phase.name and train.trade_ins:
            discount = money(state, train.trade_discount)
            notes.append(f"{discount} off for a train in trade ({', '.join(train.trade_ins)}).")
    if phase.brings_last_set:
        notes.append("One more stock round and one set of operating rounds end the game.")
    return {
        "name": phase.name,
        "train_limit": phase.train_limit,
        "tile_colour": cast(RailColour, phase.tile_colour),
        "operating_rounds": phase.operating_rounds,
        "notes": notes,
    }


def _private(state: State, private: Private) -> RailPrivate:
    power, text = _power(state, private)
    if private.lasts_in_corporation:
        text += " In a corporation it pays no income, and never closes."
    return {
        "id": private.id,
        "name": private.name,
        "income": private.income,
        "power": power,
        "text": text,
    }


def _power(state: State, private: Private) -> tuple[RailPower, str]:
    owner = "A corporation that owns it"
    if private.blocks:
        return "block", f"No tile is laid on {private.blocks} while a player owns it."
    if private.mountain_discount:
        discount = money(state, private.mountain_discount)
        return "mountain", f"{owner} pays {discount} less for a mountain."
    if private.ports:
        bonus = money(state, private.port_bonus)
        return "port", f"{owner} marks one port, and earns {bonus} more for each route to it."
    if private.extra_station_cost is not None:
        cost = money(state, private.extra_station_cost)
        return "station", f"A corporation that buys it closes it, and gains a station for {cost}."
    if private.bonus_per_city:
        bonus = money(state, private.bonus_per_city)
        return "cities", f"{owner} earns {bonus} more for each city on one of its routes."
    return "none", "It pays its income, and has no other power."
