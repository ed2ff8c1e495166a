"""The road and the travellers, for a notebook."""

from typing import cast
from xml.etree.ElementTree import Element

from kaido.core.game import Game, engine_of
from kaido.core.notebook import INK, add, add_drawing, add_marker, add_table
from kaido.games.tokaido.view.types import TokaidoComponents, TokaidoView

STEP, ROW = 50, 66
COLOURS = {
    "paddy": "#b7d68a",
    "mountain": "#c4c4bd",
    "sea": "#8fb8e0",
    "farm": "#f0d36b",
    "hot_spring": "#b5e3e6",
    "temple": "#e58a6e",
    "village": "#b49a7c",
    "encounter": "#e6b0cf",
    "inn": "#fffaf0",
}


def picture(game: Game, root: Element) -> None:
    """One line for each day's walk, which ends at its inn."""
    printed = cast(TokaidoComponents, engine_of(game).components())
    seen, places, day, step = cast(TokaidoView, game.view(None)), {}, 0, 0
    for distance, space in enumerate(printed["road"]):
        places[space["index"]] = (STEP * (step + 0.5), ROW * (day + 0.5))
        day, step = (day + 1, 1) if distance and space["kind"] == "inn" else (day, step + 1)
    drawing = add_drawing(root, 0, 0, max(x for x, _ in places.values()) + STEP, ROW * day)
    for space in printed["road"]:
        x, y = places[space["index"]]
        add(drawing, "circle", cx=x, cy=y, r=11, fill=COLOURS[space["kind"]], stroke=INK)
        add(drawing, "text", space["index"], x=x, y=y + 3.5)
        add(drawing, "text", space["kind"].replace("_", " "), x=x, y=y + 23, font_size=9)
    for pawn in seen["pawns"]:
        (x, y), seat = places[pawn["space"]], None if pawn["neutral"] else pawn["seat"]
        label = "N" if seat is None else seat + 1
        add_marker(drawing, x + 14 * pawn["place"], y - 19, seat, label)
    names = {id: tile["name"] for id, tile in printed["travellers"].items()}
    rows = (
        [player["name"], names.get(player["traveller"] or "", ""), player["coins"]]
        for player in seen["players"]
    )
    add_table(root, ["", "Traveller", "Coins"], rows)
