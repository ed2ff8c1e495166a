"""What is printed on the map, the tiles, the market and the cards."""

from typing import cast

from kaido.games.eighteenxx.log.sentences import money
from kaido.games.eighteenxx.operating.building import layout_of
from kaido.games.eighteenxx.powers.port import Port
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
_POWERS: dict[str, RailPower] = {
    "terrain_discount": "mountain",
    "port": "port",
    "extra_station": "station",
    "city_bonus": "cities",
}


def components(state: State) -> RailComponents:
    title, atlas = state.title, layout_of(state).atlas
    ports = {hex for p in title.privates if isinstance(p.power, Port) for hex in p.power.hexes}
    zones = {_zone(cell) for cell in title.cells}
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
                "mountain": hex.printed.cost,
                "port": hex.id in ports,
            }
            for hex in atlas.hexes
        ],
        "tiles": [_tile(atlas, tile) for tile in atlas.tiles],
        "market": [
            [{"price": c.price if c else 0, "zone": _zone(c) if c else None} for c in row]
            for row in title.market
        ],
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
    if private.power is not None:
        return _POWERS.get(private.power.kind, "none"), private.power.text(state.title.currency)
    if private.blocks:
        return "block", f"No tile is laid on {' or '.join(private.blocks)} while a player owns it."
    return "none", "It pays its income, and has no other power."
