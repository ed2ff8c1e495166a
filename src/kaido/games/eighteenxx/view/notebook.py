"""The map and the corporations, for a notebook."""

from cmath import rect
from math import pi, sqrt
from xml.etree.ElementTree import Element

from kaido.core.game import Game, engine_of
from kaido.core.notebook import INK, add, add_drawing, add_table
from kaido.games.eighteenxx.engine import state_in
from kaido.games.eighteenxx.operating.building import layout_of
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.track.atlas import Lay
from kaido.games.eighteenxx.track.tiles import COLOURS

RADIUS = 27.0
APOTHEM = RADIUS * sqrt(3) / 2
FILLS = ("#efe9d6", "#f5dc5a", "#86c166", "#c88f5a", "#bdbdb8", "#e2766a", "#8fb8e0")  # by colour


def picture(game: Game, root: Element) -> None:
    state = state_in(engine_of(game))
    layout = layout_of(state)
    pointy = layout.atlas.is_pointy
    across, down = (APOTHEM, 1.5 * RADIUS) if pointy else (1.5 * RADIUS, APOTHEM)
    centres = [complex(hex.column * across, hex.row * down) for hex in layout.atlas.hexes]
    xs, ys = [each.real for each in centres], [each.imag for each in centres]
    size = max(xs) - min(xs) + 2 * RADIUS, max(ys) - min(ys) + 2 * RADIUS
    drawing = add_drawing(root, min(xs) - RADIUS, min(ys) - RADIUS, *size)
    first_side = pi * (2 / 3 if pointy else 1 / 2)
    for lay, centre in zip(layout.lays, centres, strict=True):
        _add_hex(drawing, state, lay, centre, first_side)
    headings = ["", "President", "Price", "Cash", "Trains", *(p.name for p in state.players)]
    rows = (
        [
            each.name,
            state.players[each.president].name,
            each.cell.price,
            each.cash,
            " ".join(train.name for train in each.trains),
            *(f"{10 * shares}%" if shares else "" for shares in each.shares),
        ]
        for each in state.corporations
    )
    add_table(root, headings, rows)


def _add_hex(drawing: Element, state: State, lay: Lay, centre: complex, first_side: float) -> None:
    def path(template: str, *points: complex, **style: object) -> None:
        spelled = (f"{point.real:.1f} {point.imag:.1f}" for point in points)
        add(drawing, "path", d=template.format(*spelled), **style)

    face = lay.face
    sides = [centre + rect(APOTHEM, first_side + side * pi / 3) for side in range(6)]
    corners = [centre + rect(RADIUS, first_side + (side + 0.5) * pi / 3) for side in range(6)]
    path("M{}L{} {} {} {} {}Z", *corners, fill=FILLS[face.colour], stroke="#8a7d65")
    rails = {"fill": "none", "stroke": INK, "stroke_width": 3}
    for one, other in face.track:
        path("M{}Q{} {}", sides[one], centre, sides[other], **rails)
    for index, stop in enumerate(face.stops):
        towards = sides[stop.sides[0] if stop.sides else 3 * index]
        at = centre + (towards - centre) * (0.45 if face.stops[1:] else 0)
        for side in stop.sides:
            path("M{}L{}", sides[side], at, **rails)
        radius, fill = (9, "white") if stop.is_city else (3.5, INK)
        add(drawing, "circle", cx=at.real, cy=at.imag, r=radius, fill=fill, stroke=INK)
        holders = layout_of(state).corporations_at(6 * lay.hex.index + index)
        for place, holder in enumerate(holders):
            y = at.imag + 2.5 + 7 * (place - (len(holders) - 1) / 2)
            id = state.title.charters[holder].id
            add(drawing, "text", id, x=at.real, y=y, font_size=7, font_weight="bold")
    # Outlined in the tile's colour, to be read over track.
    clear = {"stroke": FILLS[face.colour], "stroke_width": 2.5, "paint_order": "stroke"}
    add(drawing, "text", lay.hex.id, x=centre.real, y=centre.imag + 20, font_size=6, **clear)
    colour = COLOURS.index(state.phase.tile_colour)
    if value := max((stop.values[colour] for stop in face.stops), default=0):
        add(drawing, "text", value, x=centre.real + 13, y=centre.imag - 11, font_size=8, **clear)
