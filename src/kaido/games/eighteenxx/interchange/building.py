"""The actions on the map: tiles, stations and runs."""

from kaido.core.errors import BadRecord, quoted
from kaido.core.game import Game
from kaido.games.eighteenxx.interchange import fields
from kaido.games.eighteenxx.interchange.fields import Fields
from kaido.games.eighteenxx.interchange.pieces import Pieces
from kaido.games.eighteenxx.interchange.trading import owned_train
from kaido.games.eighteenxx.moves import RunRoutes
from kaido.games.eighteenxx.operating.building import layout_of, map_of
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.title import Private
from kaido.games.eighteenxx.track.atlas import Atlas, Hex
from kaido.games.eighteenxx.track.layout import NOWHERE, Layout
from kaido.games.eighteenxx.track.routes import side_towards


def lay_tile(game: Game, state: State, pieces: Pieces, action: Fields, by: Private | None) -> None:
    atlas = layout_of(state).atlas
    hex = _hex(atlas, action.get("hex"))
    name, copy = fields.numbered(fields.text(action, "tile"), "-", "57-0")
    tile, rotation = atlas.tile_by_name.get(name), fields.number(action, "rotation")
    if tile is None or copy >= pieces.tile_count(tile):
        raise BadRecord(f"This game has no tile {quoted(action['tile'])}.")
    if rotation > 5:
        raise fields.wrong("rotation", rotation, "0 to 5")
    if pieces.hex_with(tile, copy) is not None:
        raise BadRecord(f"The tile {name}-{copy} already lies on {pieces.hex_with(tile, copy)}.")
    survey, lay = map_of(state).survey, atlas.lay(hex, tile, rotation)
    game.play(survey.tile_move(lay) if by is None else survey.power_move(by, lay))
    pieces.tile_laid(hex, tile, copy, rotation)


def place_token(game: Game, state: State, pieces: Pieces, action: Fields) -> None:
    layout, city = layout_of(state), fields.text(action, "city")
    piece, stop = fields.numbered(city, "-", "57-0-0")
    name, copy = fields.numbered(piece, "-", "57-0")
    tile = layout.atlas.tile_by_name.get(name)
    printed = name if copy == 0 and name not in pieces.tiles else None
    id = printed if tile is None else pieces.hex_with(tile, copy)
    hex = layout.atlas.hex_by_id.get(id or "")
    if hex is None or stop >= len(layout.lays[hex.index].face.stops):
        raise BadRecord(f"The city {quoted(city)} is not on the map.")
    if tile is not None and len(tile.faces[0].stops) > 1:
        # The layout holds the lowest rotation, under which the cities may come in another order.
        side = (tile.faces[0].stops[stop].sides[0] + pieces.tiles[hex.id].rotation) % 6
        stop = layout.lays[hex.index].face.stop_at[side]
    game.play(map_of(state).survey.station_move(layout.place_name(hex.index * 6 + stop)))


def run_routes(game: Game, state: State, pieces: Pieces, action: Fields, corporation: str) -> None:
    layout = layout_of(state)
    routes: list[tuple[str, list[str]]] = []
    used: list[tuple[int, int]] = []
    for row in fields.items(action, "routes"):
        route = fields.as_fields(row, "A route")
        train, copy = owned_train(state, pieces, fields.text(route, "train"), corporation)
        if (train.index, copy) in used:
            raise BadRecord(f"The train {train.name}-{copy} runs twice.")
        used.append((train.index, copy))
        if route.get("connections") is None and route.get("hexes") is not None:
            raise BadRecord(
                "This file is from the earliest days of 18xx.games: it gives a route's stops in no "
                "order, and not the track between them, so the run cannot be checked."
            )
        legs = [_leg(layout.atlas, leg) for leg in fields.items(route, "connections")]
        around = _gone_around(layout, legs) if layout.atlas.has_bypass else None
        ids = [hex.id for hex in _joined(layout, legs)]
        routes.append(
            (train.name, [f"({id})" if id in around else id for id in ids] if around else ids)
        )
    game.play(RunRoutes(routes))


def _hex(atlas: Atlas, id: object) -> Hex:
    if isinstance(id, str):
        hex = atlas.hex_by_id.get(id) or atlas.hex_by_id.get(id.strip().upper())
        if hex is not None:
            return hex
    raise BadRecord(f"The map has no hex {quoted(id)}.")


def _leg(atlas: Atlas, ids: object) -> list[Hex]:
    if not isinstance(ids, list) or len(ids) < 2:
        raise BadRecord("Each of a route's connections should be a list of two or more hexes.")
    return [_hex(atlas, id) for id in ids]


def _gone_around(layout: Layout, legs: list[list[Hex]]) -> list[str]:
    """The hexes in the middle of a leg that have both a stop and plain track."""
    around: list[str] = []
    for leg in legs:
        for step in range(1, len(leg) - 1):
            face = layout.lays[leg[step].index].face
            if face.stops and face.track and _stop_towards(layout, leg[step], leg[step - 1]) >= 0:
                around.append(leg[step].id)
    return around


def _joined(layout: Layout, legs: list[list[Hex]]) -> list[Hex]:
    """The legs end to end. They meet at stops, not just at hexes, since a hex may have two."""
    if not legs:
        raise BadRecord("A route has no connections.")
    hexes = legs[0]
    if len(legs) > 1:
        joint = _end(layout, hexes)
        if joint != _start(layout, legs[1]) and joint != _end(layout, legs[1]):
            hexes.reverse()
    for leg in legs[1:]:
        place = _end(layout, hexes)
        if _start(layout, leg) != place:
            leg.reverse()
        if place == NOWHERE or _start(layout, leg) != place:
            raise BadRecord("A route's connections do not follow track from one stop to the next.")
        hexes.pop()
        hexes.extend(leg)
    return hexes


def _start(layout: Layout, leg: list[Hex]) -> int:
    return _stop_towards(layout, leg[0], leg[1])


def _end(layout: Layout, leg: list[Hex]) -> int:
    return _stop_towards(layout, leg[-1], leg[-2])


def _stop_towards(layout: Layout, hex: Hex, neighbour: Hex) -> int:
    side = side_towards(layout.atlas, hex.index, neighbour.index)
    return NOWHERE if side == NOWHERE else layout.place_at(hex, side)
