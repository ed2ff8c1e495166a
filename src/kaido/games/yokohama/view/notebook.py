"""The town and the firms, for a notebook."""

from typing import cast
from xml.etree.ElementTree import Element

from kaido.core.game import Game, engine_of
from kaido.core.notebook import INK, SEAT_COLOURS, add, add_drawing, add_marker, add_table
from kaido.games.yokohama.view.types import YokohamaComponents, YokohamaView

WIDTH, HEIGHT = 96, 66
COLOURS = {"production": "#dbe3c6", "commercial": "#d9e0e4", None: "#a9d3de"}


def picture(game: Game, root: Element) -> None:
    printed = cast(YokohamaComponents, engine_of(game).components())
    seen, rows = cast(YokohamaView, game.view(None)), printed["rows"]
    drawing = add_drawing(root, 0, 0, rows[0] * WIDTH, len(rows) * HEIGHT)
    corners = [
        ((place + row / 2) * WIDTH, row * HEIGHT)
        for row, count in enumerate(rows)
        for place in range(count)
    ]
    for id, (x, y) in zip(seen["layout"], corners, strict=False):
        tile, area = printed["tiles"][id], seen["areas"].get(id)
        size = {"width": WIDTH - 4, "height": HEIGHT - 4}
        add(drawing, "rect", x=x + 2, y=y + 2, **size, fill=COLOURS[tile["category"]], stroke=INK)
        add(drawing, "text", tile["short_name"], x=x + WIDTH / 2, y=y + 15, font_weight="bold")
        for seat, player in enumerate(seen["players"]):
            count, middle = area["assistants"][seat] if area else 0, x + 15 + 22 * seat
            if count or player["president"] == id:
                label = f"{'P' * (player['president'] == id)}{count or ''}"
                add_marker(drawing, middle, y + 32, seat, label)
        for plot, owner in enumerate([*area["shops"], area["house"]] if area else []):
            roof = "l6-7 6 7" if plot == len(printed["sites"]["s1"]["shops"]) else "h12"
            fill = "none" if owner is None else SEAT_COLOURS[owner]
            outline = f"M{x + 9 + 16 * plot} {y + 60}v-9{roof}v9Z"
            add(drawing, "path", d=outline, fill=fill, stroke=INK, stroke_width=0.5)
    key = add(root, "small", "A disc counts a firm's assistants, and P is its president:")
    for colour, player in zip(SEAT_COLOURS, seen["players"], strict=False):
        add(key, "b", f" ● {player['name']}", style=f"color:{colour}")
    kinds = list(seen["players"][0]["holdings"])
    add_table(root, ["", *kinds], ([p["name"], *p["holdings"].values()] for p in seen["players"]))
