"""What is printed on the map, the tiles, the market and the cards."""

from collections.abc import Iterator
from typing import cast

from kaido.core.wording import listed
from kaido.games.eighteenxx.log.sentences import money
from kaido.games.eighteenxx.operating.building import layout_of
from kaido.games.eighteenxx.powers.port import Port
from kaido.games.eighteenxx.powers.tiles import TilePower
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.title import DRAWN, Cell, Phase, Private
from kaido.games.eighteenxx.track.atlas import Atlas, Hex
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
    "exchange": "share",
}


def components(state: State) -> RailComponents:
    title, atlas = state.title, layout_of(state).atlas
    ports = {hex for p in title.privates if isinstance(p.power, Port) for hex in p.power.hexes}
    zones = {_zone(cell) for cell in title.cells}
    homes = [atlas.hexes[place // 6] for place in atlas.homes]
    return {
        "currency": title.currency,
        "pointed": atlas.is_pointy,
        "hexes": [
            {
                "id": hex.id,
                "column": hex.column,
                "row": hex.row,
                "name": None if hex.drawn_with else hex.name or None,  # printed once an area
                "face": _face(hex.printed),
                "port": hex.id in ports,
                "impassable": list(hex.impassable),
                "joined": _joined(atlas, hex),
            }
            for hex in atlas.hexes
        ],
        "tiles": [_tile(atlas, tile) for tile in atlas.tiles],
        "market": [
            [{"price": c.price, "zone": _zone(c)} if c else None for c in row]
            for row in title.market
        ],
        "zones": [{"zone": zone, "text": text} for zone, text in _ZONES.items() if zone in zones],
        "phases": [_phase(state, phase) for phase in title.phases],
        "trains": [
            {"name": t.name, "price": t.price, "count": None if t.unlimited else t.count}
            for t in title.trains
        ],
        "privates": [_private(state, private) for private in title.privates],
        "corporations": [
            {"id": c.id, "name": c.name, "colour": c.colour, "home": home.name or home.id}
            for c, home in zip(title.charters, homes, strict=True)
        ],
    }


def _joined(atlas: Atlas, hex: Hex) -> int | None:
    if not hex.drawn_with:
        return None
    return hex.neighbours.index(atlas.hex_by_id[hex.drawn_with].index)


def _face(face: Face) -> RailFace:
    return {
        "colour": COLOURS[face.colour],
        "label": face.label or None,
        "stops": [_stop(stop) for stop in face.stops],
        "track": [list(piece) for piece in face.track],
        "cost": face.cost,
        "terrain": list(face.terrain),
    }


def _stop(stop: Stop) -> RailStop:
    by_phase = range(YELLOW, GRAY + 1) if stop.is_offboard or stop.printed_colours else ()
    return {
        "kind": cast(RailStopKind, stop.kind),
        "value": 0 if by_phase else stop.values[YELLOW],
        "values": {COLOURS[colour]: stop.values[colour] for colour in by_phase},
        "by_train": dict(stop.by_train),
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
    return {
        "id": private.id,
        "name": private.name,
        "income": private.income,
        "power": _emblem(private),
        "text": " ".join(_clauses(state, private)) or "It pays its income, and has no other power.",
    }


def _emblem(private: Private) -> RailPower:
    if isinstance(private.power, TilePower):
        return "tile"
    if private.power is not None:
        return _POWERS[private.power.kind]
    if private.gives_presidency:
        return "presidency"
    return "share" if private.gives_share else "block" if private.blocks else "none"


def _clauses(state: State, private: Private) -> Iterator[str]:
    if private.power is not None:
        yield private.power.text(state.title.currency)
    if private.gives_share:
        yield f"It comes with a share of {private.gives_share}."
    if given := private.gives_presidency:
        name = "a corporation drawn at random" if given == DRAWN else given
        yield f"It comes with the presidency of {name}, at any par price."
    if private.closes_on_first_train:
        yield "It closes when that corporation buys a train."
    if private.blocks:
        yield f"No tile is laid on {listed(private.blocks, 'or')} while a player owns it."
    if private.lasting_income is not None:
        income = money(state, private.lasting_income)
        yield f"A player keeps it when the others close, and it then pays {income}."
    if private.lasts_in_corporation:
        yield "In a corporation it pays no income, and never closes."
    if not private.corporations_may_buy:
        yield "No corporation may buy it."
